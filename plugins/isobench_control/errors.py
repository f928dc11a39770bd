"""How the controller says no."""

import difflib
from collections.abc import Iterable


class Refusal(Exception):
    """The message names what was wrong and what to do about it."""


class AbsentPlatforms(Refusal):
    """Platforms that must run cannot."""

    def __init__(self, reasons: dict[str, str]) -> None:
        super().__init__("\n".join(f"{name} cannot run on this node. {why}" for name, why in reasons.items()))
        self.reasons = reasons


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), list(known), n=1, cutoff=cutoff)), None)


class Unavailable(Exception):
    """A platform cannot run on this node. The arguments are the cause and the remedy."""


def spelling(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the right spelling, or else all the choices."""
    choices = list(known)
    if match := nearest(word, choices):
        return f"Did you mean {match}?"
    return f"Choose from {', '.join(choices[:40])}." if choices else "There is none to choose from."
