"""What someone probably meant to type."""

import difflib
from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), list(known), n=1, cutoff=cutoff)), None)


def spelling(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the right spelling, or else all the choices."""
    choices = list(known)
    if match := nearest(word, choices):
        return f"Did you mean {match}?"
    return f"Choose from {', '.join(choices[:40])}." if choices else "There is none to choose from."
