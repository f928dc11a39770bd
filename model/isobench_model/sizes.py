"""Sizes as people type them."""

import re
from decimal import Decimal

PREFIXES = "kmgt"


def size(value: object) -> int:
    """In bytes. `k`, `kB` and `KiB` all mean 1024, as they do to container engines."""
    found = re.fullmatch(rf"(\d+(?:\.\d+)?) ?(?:([{PREFIXES}])i?)?b?", str(value).strip().lower())
    amount = found and int(Decimal(found[1]) * 1024 ** (PREFIXES.index(found[2]) + 1 if found[2] else 0))
    if not amount:
        raise ValueError("a size, such as 512MiB or 2GiB")
    return amount


def size_label(amount: int) -> str:
    power = max(power for power in range(len(PREFIXES) + 1) if amount % 1024**power == 0)
    return f"{amount // 1024**power}{PREFIXES[power - 1] if power else ''}"
