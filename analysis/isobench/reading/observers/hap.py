"""The horizontal attack profile: the host kernel's functions that a sandbox reached."""

import fnmatch
import math
import re
from collections import Counter
from typing import NamedTuple

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import Reading
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers.observer import Breakdown, Observation, Observer, Tally
from isobench.reading.observers.reached_code import ReachedCode

OTHER = "other"
_OUTPUT = "observer-hap.txt"
_FUNCTION = re.compile(r"function: \d+ ([0-9a-f]+) \S (\S+)(?:\s+\[(\w+)\])?")
_LOSS = re.compile(r"lost:.*|(overrun|commit overrun|dropped events): *[1-9]\d*")


class Function(NamedTuple):
    address: int
    name: str
    module: str


def read(trial: Trial, outcome: Outcome) -> Observation:
    functions = _functions(read_text(trial.output(_OUTPUT)))
    table, names = trial.plan.observing.subsystems or {}, {each.name for each in functions}
    homes = Counter(subsystems(functions, table).values())
    readings = [Reading("", "hap_functions", len(names), "count", "lower")]
    readings += [Reading("", f"hap_in_{name}", homes[name], "count", "lower") for name in (*table, OTHER)]
    if epss := trial.plan.observing.epss:
        scored = [epss[name] for name in map(str.lower, names) if name in epss]
        readings += [Reading("", "hap_epss", math.fsum(scored), "ratio", "lower")]
        readings += [Reading("", "hap_epss_functions", len(scored), "count", "lower")]
    tally = Tally(reach=ReachedCode(dict.fromkeys(names, 1)))
    return Observation(readings, frozenset({"hap_functions", "hap_epss"}), tallies={"functions": tally})


def subsystems(functions: list[Function], table: dict[str, list[str]]) -> dict[str, str]:
    """By the table; or else, as the linker keeps a folder's code together, by neighbours that agree."""
    patterns = {name: re.compile("|".join(map(fnmatch.translate, globs))) for name, globs in table.items()}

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
        raise InputError(f"{_OUTPUT}: trace-cmd printed a line that is not a function call ({unread[:120]})")
    # The compiler's copies of a function, such as f.isra.0 and f.part.1, are one function in the source.
    found = [
        Function(int(each[1], 16), each[2].partition(".")[0], each[3] or "")
        for each in map(_FUNCTION.fullmatch, lines)
        if each
    ]
    if not found:
        raise InputError("ftrace recorded no kernel function for the sandbox, so the tracing did not work")
    return found


OBSERVER = Observer(
    read=read,
    metrics=("hap_functions", "hap_epss", "hap_epss_functions", "hap_in_*"),
    slows_the_trial=True,
    needs=("ftrace",),
    needs_tools_image=True,
    breakdowns=(
        Breakdown(
            "hap_in_", "count", "host kernel functions reached", "functions, by isobench's mapping to subsystems"
        ),
    ),
)
