"""What a workload's declaration says about its output: how to read metrics and facts, and what shows a failure."""

import math
import re
from typing import cast

from isobench.errors import InputError
from isobench.parsers import Reading
from isobench.parsers.model import Better
from isobench.parsers.quantities import NUMBER, scaled
from isobench.parsers.tool_output import ToolOutput
from isobench.reading.documents import Record
from isobench_model.units import unprefixed, usual_direction


def check(case: Record, output: ToolOutput) -> None:
    """A tool may exit 0 after an error, or with a wrong result."""
    if (pattern := case.get("fails_on", str, "")) and (found := _matches(pattern, output)):
        raise InputError(f"the output shows a failure: {output.excerpt(found[0].start())}")
    for text in case.get("expect", list, []):
        if str(text) not in output.text:
            raise InputError(f"the output lacks {text!r}, so the result is wrong or unchecked")


def readings(case: Record, output: ToolOutput) -> list[Reading]:
    metrics = case.child("metrics")
    return [_reading(name, metrics.child(name), output) for name in metrics.content]


def headline(case: Record) -> set[str]:
    metrics = case.child("metrics")
    return {name for name in metrics.content if metrics.child(name).get("headline", bool, True)}


def facts(case: Record, output: ToolOutput) -> dict[str, str]:
    patterns = case.child("record")
    found = {name: _matches(patterns.get(name, str), output) for name in patterns.content}
    return {
        name: " ".join(each or "" for each in matches[0].groups())[:200] for name, matches in found.items() if matches
    }


def _reading(name: str, metric: Record, output: ToolOutput) -> Reading:
    pattern = metric.get("pattern", str)
    found = _matches(pattern, output)
    if len(found) != 1:
        remedy = "make it match once" if found else "the tool failed, or prints something else"
        raise InputError(f"the pattern for {name}, {pattern!r}, matches the output {len(found)} times; {remedy}")
    try:
        unit, factor = unprefixed(metric.get("unit", str))
        text, (start, end) = found[0][1] or "", found[0].span(1)
    except (ValueError, IndexError) as error:
        raise InputError(f"{metric.place}: its unit or its pattern is damaged") from error
    # Of 1,234.5 or 2e6 or -3, a pattern that is too narrow would take a plausible part.
    cut = re.search(r"(?:\d[.,]?|(?<!\w)[-.])\Z", output.text[max(0, start - 2) : start])
    cut = cut or re.match(r"[.,]?\d|[eE][-+]?\d", output.text[end : end + 3])
    if not re.fullmatch(NUMBER, text.strip()) or cut:
        problem = "only a part of a number" if cut else "no plain number from 0 up"
        raise InputError(f"the pattern for {name} takes {text[:40]!r}, {problem}, from {output.excerpt(start)}")
    value, better = scaled(text.strip(), factor), metric.get("better", str, usual_direction(unit))
    if value == math.inf or (not value and better == "higher"):
        raise InputError(f"the tool failed: it reports {text.strip()} for {name}")
    return Reading("", name, value, unit, cast(Better, better))


def _matches(pattern: str, output: ToolOutput) -> list[re.Match[str]]:
    try:
        return list(output.find_all(pattern))
    except re.error as error:
        raise InputError(f"{pattern!r} is no regular expression: {error}") from error
