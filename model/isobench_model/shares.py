"""Shares of a whole, as people type them."""

import re

_SHARE = re.compile(r"((?:\d+[.,]?\d*|[.,]\d+)(?:[eE]-\d+)?)\s*(%?)")


def share(value: object) -> float:
    """From `0.05`, `5%` or `2,5 %`. A bare 5 is refused, as it could mean 5% or 500%. `0` and `150%` are taken."""
    if found := _SHARE.fullmatch(str(value).strip()):
        amount = float(found[1].replace(",", "."))
        if found[2]:
            return amount / 100
        if amount < 1:
            return amount
    raise ValueError("a fraction below 1, such as 0.05, or a percentage, such as 5%")


def proper_share(value: object) -> float:
    """One that is more than nothing and less than the whole."""
    try:
        amount = share(value)
    except ValueError:
        amount = 0
    if not 0 < amount < 1:
        raise ValueError("a share between 0 and 1, such as 0.02 or 2%")
    return amount
