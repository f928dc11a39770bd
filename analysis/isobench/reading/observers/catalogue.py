"""Every observer, as its reader declares it."""

from collections.abc import Mapping
from functools import cache

from isobench.discovery import discover
from isobench.reading.observers.observer import Observer


@cache
def observer_catalogue() -> Mapping[str, Observer]:
    """By name, in the order of their rows in measurements.csv."""
    found = discover("isobench.reading.observers", "OBSERVER", Observer)
    return dict(sorted(found.items(), key=lambda item: (not item[1].on_request, item[1].slows_the_trial)))


@cache
def slowing_observers() -> frozenset[str]:
    return frozenset(name for name, observer in observer_catalogue().items() if observer.slows_the_trial)
