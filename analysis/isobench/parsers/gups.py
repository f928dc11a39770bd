"""RandomAccess (GUPS), built on its own."""

from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.quantities import NUMBER, scaled
from isobench.parsers.tool_output import ToolOutput

_OPENING = r"^(?:Total )?Main table size"
_RATE = rf"({NUMBER}) Billion ?\(10\^9\) Updates +per second"


def _read(output: ToolOutput) -> Iterator[Reading]:
    for run in output.runs(_OPENING, _RATE):
        rate = run.require(_RATE, "its update rate")[1]
        if run.find(_OPENING):
            run.require(r"Found \d+ errors in \d+ locations \(passed\)", "a passed verification")
        case = case_name(words=run.value(rf"{_OPENING}.* (\d+) words"))
        yield Reading(case, "update_rate", scaled(rate, 10**9), "op/s", "higher")


PARSER = Parser(
    signature=rf"{_OPENING}|\[GUP/s\]",
    failure=r"errors in \d+ locations \((?i:failed)\)|Failed to allocate memory",
    read=_read,
    metrics=("update_rate",),
    headline=frozenset({"update_rate"}),
)
