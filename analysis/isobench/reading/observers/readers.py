"""Readings from what the observers of a trial left."""

from collections.abc import Callable

from isobench.reading.observers import coverage, cpu, hap, profile, syscalls, tenants
from isobench.reading.observers.model import Observation, Watched

_READERS: dict[str, Callable[[Watched], Observation]] = {
    "cpu": cpu.read,
    "profile": profile.read,
    "syscalls": syscalls.read,
    "hap": hap.read,
    "coverage": coverage.read,
    "tenants": tenants.read,
}


def read_observers(watched: Watched) -> dict[str, Observation]:
    names = watched.case.get("observers", list, [])
    return {name: read(watched) for name, read in _READERS.items() if name in names}
