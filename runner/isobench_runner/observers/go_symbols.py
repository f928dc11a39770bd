"""The names of a Go program's functions, from the table that its runtime needs and so no stripping removes."""

from __future__ import annotations

import bisect
import contextlib
import mmap
import struct
from collections.abc import Iterable
from pathlib import Path

_SINCE_GO_1_18 = (b"\xf0\xff\xff\xff", b"\xf1\xff\xff\xff")
_RELOCATABLE = 3
Frame = tuple[str, int]
"""A file's name without its folder, and an address."""


def names(processes: Iterable[int], frames: set[Frame]) -> dict[Frame, str]:
    """Of those frames that lie in the Go programs which these processes run."""
    found: dict[Frame, str] = {}
    for pid in processes:
        # It may have ended, and a workload's own program may hold anything.
        with contextlib.suppress(OSError, ValueError, LookupError, struct.error):
            program = Path(f"/proc/{pid}/exe")
            name = program.readlink().name
            if addresses := [address for file, address in frames.difference(found) if file == name]:
                with program.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as elf:
                    shift = _loaded_at(pid, name) - _linked_at(elf) if elf[16] == _RELOCATABLE else 0
                    named = functions_at(elf, [address - shift for address in addresses])
                found |= {(name, address + shift): function for address, function in named.items()}
    return found


def functions_at(elf: bytes | mmap.mmap, addresses: list[int]) -> dict[int, str]:
    """The layout is that of pcHeader and functab in Go's runtime/symtab.go."""
    sections = _sections(elf)
    table = next((offset for name, (_, offset) in sections.items() if name.endswith(b".gopclntab")), None)
    if table is None or elf[table : table + 4] not in _SINCE_GO_1_18:
        return {}
    count, _, text, of_names, _, _, _, of_functions = struct.unpack_from("<8Q", elf, table + 8)
    text, functions = text or sections[b".text"][0], table + of_functions
    entries = struct.unpack_from(f"<{2 * count + 1}I", elf, functions)  # the last is where the code ends
    starts, found = entries[::2], {}
    for address in addresses:
        if 0 <= (index := bisect.bisect_right(starts, address - text) - 1) < count:
            (name,) = struct.unpack_from("<i", elf, functions + entries[2 * index + 1] + 4)
            found[address] = _text(elf, table + of_names + name).decode(errors="replace")
    return found


def _sections(elf: bytes | mmap.mmap) -> dict[bytes, tuple[int, int]]:
    """By name, the address and the offset of each."""
    first, (size, count, of_names) = struct.unpack_from("<Q", elf, 40)[0], struct.unpack_from("<3H", elf, 58)
    headers = [struct.unpack_from("<IIQQQ", elf, first + index * size) for index in range(count)]
    return {_text(elf, headers[of_names][4] + name): (address, offset) for name, _, _, address, offset in headers}


def _linked_at(elf: mmap.mmap) -> int:
    """The address of the file's first byte."""
    address, offset = _sections(elf)[b".text"]
    return address - offset


def _loaded_at(pid: int, name: str) -> int:
    mappings = Path(f"/proc/{pid}/maps").read_text(errors="replace").splitlines()
    return min(int(line.partition("-")[0], 16) for line in mappings if line.endswith(f"/{name}"))


def _text(elf: bytes | mmap.mmap, start: int) -> bytes:
    return elf[start : start + 1024].partition(b"\0")[0]
