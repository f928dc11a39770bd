"""The horizontal attack profile: the host kernel's functions that a sandbox reached."""

import fnmatch
import math
import re
from collections import Counter
from typing import NamedTuple

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import Reading
from isobench.reading.documents import Record
from isobench.reading.observers.observer import Observation, ObservedTrial, Observer, Tally
from isobench.reading.observers.reach import ReachedCode

OTHER = "other"
_OUTPUT = "observer-hap.txt"
_FUNCTION = re.compile(r"function: \d+ ([0-9a-f]+) \S (\S+)(?:\s+\[(\w+)\])?")
_LOSS = re.compile(r"lost:.*|(overrun|commit overrun|dropped events): *[1-9]\d*")


class Function(NamedTuple):
    address: int
    name: str
    module: str


def read(observed: ObservedTrial) -> Observation:
    functions, settings = _functions(read_text(observed.output(_OUTPUT))), observed.plan.child("observing")
    table, names = settings.child("subsystems"), {each.name for each in functions}
    homes = Counter(subsystems(functions, table).values())
    readings = [Reading("", "hap_functions", len(names), "count", "lower")]
    readings += [Reading("", f"hap_in_{name}", homes[name], "count", "lower") for name in (*table.content, OTHER)]
    if (epss := settings.child("epss")).content:
        scored = [epss.get(name, float) for name in map(str.lower, names) if name in epss.content]
        readings += [Reading("", "hap_epss", math.fsum(scored), "ratio", "lower")]
        readings += [Reading("", "hap_epss_functions", len(scored), "count", "lower")]
    tally = Tally(reach=ReachedCode(dict.fromkeys(names, 1)))
    return Observation(readings, frozenset({"hap_functions", "hap_epss"}), tallies={"functions": tally})


def subsystems(functions: list[Function], table: Record) -> dict[str, str]:
    """By the table; or else, as the linker keeps a folder's code together, by neighbours that agree."""
    patterns = {
        name: re.compile("|".join(fnmatch.translate(str(glob)) for glob in table.get(name, list)))
        for name in table.content
    }

    def listed(function: Function) -> str:
        words = (function.name.lstrip("_"), f"module:{function.module}")
        return next((name for name, pattern in patterns.items() if any(map(pattern.match, words))), "")

    homes: dict[str, str] = {}
    unlisted, previous = list[Function](), ("", "")
    for function in sorted(functions):
        if not (home := listed(function)):
            unlisted.append(function)
            continue
        agreed = previous == (home, function.module)
        homes |= {each.name: home if agreed and each.module == function.module else OTHER for each in unlisted}
        homes[function.name], unlisted, previous = home, [], (home, function.module)
    return {each.name: OTHER for each in unlisted} | homes


def _functions(text: str) -> list[Function]:
    lines = text.splitlines()
    if lines[-1:] != ["end"]:
        raise InputError(f"{_OUTPUT}: it is cut off")
    if loss := next(filter(_LOSS.fullmatch, lines), None):
        raise InputError(f"ftrace lost events, so functions may be missing ({loss[:80]})")
    if unread := next((line for line in lines if line.startswith("unread:")), None):
        raise InputError(f"{_OUTPUT}: trace-cmd printed what is no call ({unread[:120]})")
    # The compiler's copies of a function, such as f.isra.0 and f.part.1, are one function in the source.
    found = [
        Function(int(each[1], 16), each[2].partition(".")[0], each[3] or "")
        for each in map(_FUNCTION.fullmatch, lines)
        if each
    ]
    if not found:
        raise InputError("ftrace saw no function of the sandbox, which cannot have run without any")
    return found


OBSERVER = Observer(
    read=read,
    metrics=("hap_functions", "hap_epss", "hap_epss_functions", "hap_in_*"),
    slows_the_trial=True,
    needs=("ftrace",),
    needs_tools_image=True,
)
