"""Comparing versions as makers and Debian write them."""

from __future__ import annotations

import re

# Debian puts an epoch first, and 0.0~ ahead of a date.
_NUMBERS = re.compile(r"(?:\d+:)?(?:0\.0~|v|release-)?(\d+(?:\.\d+)+|\d{8}$)")


def numbers(version: str) -> tuple[int, ...] | None:
    """None for a version that has no order, such as a commit or `own`."""
    found = _NUMBERS.match(version)
    return tuple(map(int, found[1].split("."))) if found else None


def older(version: str, than: str) -> bool:
    """A version that has no order counts as current."""
    own, other = numbers(version), numbers(than)
    return own is not None and other is not None and own < other
