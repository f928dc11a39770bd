"""Observers watch a trial's sandboxes from the host, and leave raw output beside the trial's.

The observer NAME is the module NAME here, which sets `OBSERVER` to an `Observer`.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from isobench_model.codec import Json
from isobench_model.plan import Case

from ..sandbox.discovery import Discovered
from .base import Observer
from .observation import Observation

OBSERVERS: Discovered[Observer] = Discovered(__name__, "OBSERVER")


def of(case: Case) -> dict[str, Observer]:
    """By name, from the outermost in."""
    return {name: OBSERVERS[name] for name in sorted(case.observers, key=lambda name: OBSERVERS[name].order)}


@contextmanager
def watching(observation: Observation, observed: dict[str, Json], bare_start: bool) -> Iterator[None]:
    """Each adds its part to `observed`."""
    observers = of(observation.case)
    with observation.created():
        with ExitStack() as stack:
            for name, observer in observers.items():
                if bare_start == bool(observation.case.starts and observer.follows_a_start):
                    observed[name] = stack.enter_context(observer.watch(observation))
            yield
        for observer in observers.values():
            if observer.inspect and not bare_start:
                observer.inspect(observation)


def afterwards(observation: Observation, observed: dict[str, Json]) -> None:
    for observer in of(observation.case).values():
        if observer.afterwards:
            observer.afterwards(observation, observed)
