"""Numbers and unit prefixes as tools print them."""

import re
from decimal import Decimal

# Bounded, so that no text can overflow a conversion. The look-behind keeps a search from starting inside a number.
NUMBER = r"(?<![\d.])\d{1,30}(?:\.\d{1,30})?(?:[eE][-+]?\d{1,3})?"
INTEGER = r"\d{1,30}"

SECONDS = {"s": 1, "ms": 1e-3, "us": 1e-6, "ns": 1e-9, "sec": 1, "msec": 1e-3, "usec": 1e-6, "nsec": 1e-9}
PREFIX = "[kKMGTP]?"


def scaled(number: str | float, factor: float) -> float:
    """Multiplies in decimal, so that 3.29 ms is 0.00329 s and not 0.0032900000000000004."""
    return float(Decimal(str(number)) * Decimal(str(factor)))


def prefixed(number: str, prefix: str, base: int) -> float:
    """The caller names the base, since tools disagree on whether K is 1000 or 1024."""
    return scaled(number, base ** ("KMGTP".index(prefix.upper()) + 1) if prefix else 1)


def percentile_name(percent: str | float) -> str:
    return f"p{float(percent):.10g}"


def snake_case(label: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", label.lower()).strip("_")
