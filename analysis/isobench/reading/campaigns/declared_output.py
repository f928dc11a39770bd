"""What a workload's declaration says about its output: how to read metrics and facts, and what shows a failure."""

import math
import re
from typing import cast

from isobench.errors import InputError
from isobench.parsers import Reading
from isobench.parsers.model import Better
from isobench.parsers.quantities import NUMBER, scaled
from isobench.parsers.tool_output import ToolOutput
from isobench_model.plan import Case, Metric
from isobench_model.units import unprefixed, usual_direction


def check(case: Case, output: ToolOutput) -> None:
    """A tool may exit 0 after an error, or with a wrong result."""
    if case.fails_on and (found := _matches(case.fails_on, output)):
        raise InputError(f"the output shows a failure: {output.excerpt(found[0].start())}")
    for text in case.expect:
        if text not in output.text:
            raise InputError(f"the output lacks {text!r}, which the workload expects of a correct run")


def readings(case: Case, output: ToolOutput) -> list[Reading]:
    return [_reading(name, metric, output) for name, metric in case.metrics.items()]


def headline(case: Case) -> set[str]:
    return {name for name, metric in case.metrics.items() if metric.headline}


def facts(case: Case, output: ToolOutput) -> dict[str, str]:
    found = {name: _matches(pattern, output) for name, pattern in case.record.items()}
    return {
        name: " ".join(each or "" for each in matches[0].groups())[:200] for name, matches in found.items() if matches
    }


def _reading(name: str, metric: Metric, output: ToolOutput) -> Reading:
    pattern = metric.pattern
    found = _matches(pattern, output)
    if len(found) != 1:
        remedy = "make it match once" if found else "the tool failed, or prints something else"
        raise InputError(f"the pattern for {name}, {pattern!r}, matches the output {len(found)} times; {remedy}")
    try:
        unit, factor = unprefixed(metric.unit)
        text, (start, end) = found[0][1] or "", found[0].span(1)
    except (ValueError, IndexError) as error:
        raise InputError(f"in the plan, the metric {name} has an unknown unit or a pattern without a group") from error
    # Of 1,234.5 or 2e6 or -3, a pattern that is too narrow would take a plausible part.
    cut = re.search(r"(?:\d[.,]?|(?<!\w)[-.])\Z", output.text[max(0, start - 2) : start])
    cut = cut or re.match(r"[.,]?\d|[eE][-+]?\d", output.text[end : end + 3])
    if not re.fullmatch(NUMBER, text.strip()) or cut:
        problem = "only a part of a number" if cut else "no plain number from 0 up"
        raise InputError(f"the pattern for {name} takes {text[:40]!r}, {problem}, from {output.excerpt(start)}")
    value, better = scaled(text.strip(), factor), metric.better or usual_direction(unit)
    if value == math.inf or (not value and better == "higher"):
        raise InputError(f"the tool failed: it reports {text.strip()} for {name}")
    return Reading("", name, value, unit, cast(Better, better))


def _matches(pattern: str, output: ToolOutput) -> list[re.Match[str]]:
    try:
        return list(output.find_all(pattern))
    except re.error as error:
        raise InputError(f"{pattern!r} is not a valid regular expression: {error}") from error
