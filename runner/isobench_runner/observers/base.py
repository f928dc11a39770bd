"""What an observer tells the runner about itself."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from isobench_model.codec import Json

from .observation import Observation


@dataclass(frozen=True, kw_only=True)
class Observer:
    # Encloses the timed work. What it gives is stored in the journal, under `observed` and the observer's name.
    watch: Callable[[Observation], AbstractContextManager[Json]]
    # The lower starts earlier and stops later. One that would count the others' work needs a high number.
    order: int
    # Runs once all have stopped watching, while the sandboxes are still there.
    inspect: Callable[[Observation], None] | None = None
    # Runs once the sandboxes are gone. It is given all of `observed`, and may add to it.
    afterwards: Callable[[Observation, dict[str, Json]], None] | None = None
    # In a case that times starts, whether it watches one more start from launch to exit, or else a sandbox that lasts.
    follows_a_start: bool = False
    # Whether it works through its records for seconds as it stops, in which what a command left running may end unseen.
    slow_to_stop: bool = False
    needs_guest_symbols: bool = False
    # Whether it makes the run's ftrace instance, which has to be removed if the runner is killed.
    uses_ftrace: bool = False
