"""Reads a share of a whole, as users write it."""

import re

from isobench.errors import InputError


def parse_share(text: str) -> float:
    """`0.05` or `5%`. A bare 5 is refused: read as 500%, it would let every regression pass."""
    match = re.fullmatch(r"\s*((?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE]-[0-9]+)?)\s*(%?)\s*", text)
    if match:
        share = float(match[1].replace(",", "."))
        if match[2]:
            return share / 100
        if share < 1:
            return share
    raise InputError(f"{text[:40]!r} is neither a fraction below 1, such as 0.05, nor a percentage, such as 5%")
