"""Work that a command leaves running in the background, and that its time therefore lacks."""

from __future__ import annotations

import re
from collections.abc import Sequence

from . import console
from .console import Console

_PATIENCE = 120  # seconds
_NAMES_SHOWN = 5


def ask(consoles: Sequence[Console]) -> None:
    """Has each agent look for it, and end it. Their commands must have finished."""
    for each in consoles:
        each.ask_for_leftovers()
    console.expect(consoles, "left", _PATIENCE, "say what its command left running")


def complaint(agent: Console) -> str:
    """What to say of a command whose agent found some. Empty if it found none, or was not asked."""
    if agent.said.get("left", ["0"]) == ["0"]:
        return ""
    names = sorted(set(re.findall(r"^left running: ([^\r\n]+)", agent.log.decode(errors="replace"), re.MULTILINE)))
    return (
        f"left {', '.join(names[:_NAMES_SHOWN]) or 'work'} running in the background, so only a part was measured."
        " Keep the program in the foreground, or end a shell's script with `wait`."
        " A service that the command needs belongs in a workload file's `setup` or `server`"
    )
