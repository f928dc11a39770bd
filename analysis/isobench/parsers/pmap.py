"""A process's address space, as `pmap -x` lists it."""

from collections.abc import Iterable, Iterator

from isobench.parsers.model import Parser, Reading
from isobench.parsers.quantities import INTEGER
from isobench.parsers.tool_output import ToolOutput

_HEADER = r"^Address +Kbytes +RSS +Dirty +Mode"
_MAPPING = rf"^[0-9a-f]{{8,16}} +({INTEGER}) +\d+ +\d+ ([r-][w-][x-])[-sR]* "
_TOTAL = rf"^total kB +({INTEGER}) +\d+ +\d+\n"


def mapped(mappings: Iterable[tuple[int, str]], access: str) -> int:
    """The bytes of those whose permissions start so. Each is given by its size and its permissions."""
    return sum(size for size, permissions in mappings if permissions.startswith(access))


def _read(output: ToolOutput) -> Iterator[Reading]:
    for run in output.sections(_HEADER):
        mappings = [(int(each[1]) << 10, each[2]) for each in run.find_all(_MAPPING)]
        if mapped(mappings, "") != int((total := run.require(_TOTAL, "its total"))[1]) << 10:
            raise run.error("the mappings do not add up to this total, so some are missing", total.start())
        yield Reading("", "writable_mapped", mapped(mappings, "rw"), "B", "lower")
        yield Reading("", "executable_mapped", mapped(mappings, "r-x"), "B", "lower")


PARSER = Parser(
    signature=_HEADER,
    failure=None,
    read=_read,
    metrics=("writable_mapped", "executable_mapped"),
    headline=frozenset({"writable_mapped"}),
)
