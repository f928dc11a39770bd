"""Streams a compressed file of any size, one record at a time."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path

from isobench.errors import InputError

_LONGEST, _CHUNK = 1 << 25, 1 << 22  # characters


def records(path: Path, ending: str) -> Iterator[str]:
    """Each without its ending."""
    rest = ""
    try:
        with gzip.open(path, "rt", encoding="utf-8", errors="replace", newline="\n") as stream:
            while len(rest) < _LONGEST and (chunk := stream.read(_CHUNK)):
                *whole, rest = (rest + chunk).split(ending)
                yield from whole
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path.name}: {error}") from error
    if rest:
        raise InputError(f"{path.name}: it is cut off after {rest[:120]!r}")
