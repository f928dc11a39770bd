"""The tables for a paper: platforms as columns, and a row for each headline metric, in one unit."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import NamedTuple

from isobench.reading.series import grouped
from isobench.reporting.findings import Findings, Quantity, bound_sign
from isobench.reporting.overview import Overview
from isobench.statistics.geometric_mean import Estimate
from isobench.statistics.summary import BOUND, NO_RATIO, OWN_TAIL, TOO_FEW_RUNS, Summary
from isobench.text import joined, metric_words, prefixed

_ARROWS = {"higher": "↑", "lower": "↓", "": ""}
_KEY = "Higher is better for ↑, and lower for ↓."
_ABSENT = "\N{EN DASH}"
_UNREMARKABLE = (TOO_FEW_RUNS, "trial medians", "copies")
_PRECISE = 0.005


class Cell(NamedTuple):
    value: str
    spread: str = ""
    letters: str = ""
    """Of the table's remarks."""


class Row(NamedTuple):
    metric: str
    unit: str
    """With the arrow for its direction."""
    cells: list[Cell]

    @property
    def name(self) -> str:
        return f"{self.metric} {self.unit}".strip()


@dataclass
class Table:
    platforms: list[str]
    notes: list[str]
    width: float | None
    """That of the figures, in inches."""
    sections: list[tuple[str, list[Row]]] = field(default_factory=list)
    """By workload."""
    letters: dict[str, str] = field(default_factory=dict)
    """By remark."""

    def cell(self, value: str, estimate: Estimate | None, remarks: Iterable[str]) -> Cell:
        for remark in (remarks := list(remarks)):
            laps, place = divmod(len(self.letters), len(ascii_lowercase))
            self.letters.setdefault(remark, ascii_lowercase[place] + (str(laps) if laps else ""))
        return Cell(
            value, _spread(estimate) if estimate else "", ",".join(sorted(map(self.letters.__getitem__, remarks)))
        )


def medians(findings: Findings) -> Table:
    names = _platforms(findings)
    runs = sorted({len(each.series.values) for own in findings.presented.leading for each in own.summaries}) or [0]
    count = " to ".join(dict.fromkeys(f"{each:,}" for each in (runs[0], runs[-1])))
    note = f"Medians of {count} run{'s' * (runs[-1] != 1)}, ± the farther end of the 95% interval."
    table = Table([*map(findings.presentation.label, names)], [note, _KEY], findings.presentation.width)

    def row(quantity: Quantity) -> Row:
        shown = {name: quantity.foremost(name) for name in names}
        estimates = {name: Estimate(each.median, each.low, each.high) for name, each in shown.items() if each}
        divisor, unit = _unit([each.value for each in estimates.values()], quantity.unit)
        digits = _digits(estimates.values())
        cells = [
            table.cell(figure(each.median / divisor, digits), estimates[name], _remarks(each, of_a_ratio=False))
            if each
            else _absent(table, quantity, name, findings)
            for name, each in shown.items()
        ]
        return Row(metric_words(quantity.metric), (f"({unit}) " * bool(unit) + _ARROWS[quantity.better]).strip(), cells)

    table.sections += _sections(findings, findings.presented.leading, row)
    return table


def ratios(findings: Findings, overviews: list[Overview]) -> Table:
    names = [name for name in _platforms(findings) if name != findings.baseline]
    note = f"Ratios to {findings.presentation.label(findings.baseline or '')}, ± the farther end of the 95% interval."
    table = Table([*map(findings.presentation.label, names)], [note, _KEY], findings.presentation.width)

    def cell(quantity: Quantity, platform: str) -> Cell:
        if not (each := quantity.foremost(platform)):
            return _absent(table, quantity, platform, findings)
        sign = bound_sign(each)
        estimate = Estimate(each.ratio, each.ratio_low, each.ratio_high)
        value = _ABSENT if math.isnan(each.ratio) else sign + figure(each.ratio, 3)
        theirs = [f"the baseline had {remark}" for remark in _failures(each.baseline.failed if each.baseline else 0)]
        return table.cell(value, None if sign else estimate, [*_remarks(each, of_a_ratio=True), *theirs])

    def row(quantity: Quantity) -> Row:
        return Row(metric_words(quantity.metric), _ARROWS[quantity.better], [cell(quantity, name) for name in names])

    for overview in overviews:
        table.sections += _sections(findings, overview.quantities, row)
        if means := overview.means:
            cells = {name: table.cell(figure(each.value, 3), each, ()) for name, each in means.items()}
            table.sections.append(
                ("", [Row("Mean performance", "↑", [cells.get(name, Cell(_ABSENT)) for name in names])])
            )
    if any(each.means for each in overviews):
        table.notes.append("The mean is geometric, over the sound results that all share, with ↓ rows inverted.")
    return table


def figure(value: float, digits: int) -> str:
    """Rounded to so many significant digits, also before the decimal point."""
    if not value or not 1e-4 <= abs(rounded := float(f"{value:.{digits}g}")) < 1e9:
        return f"{value:.{digits}g}"
    return f"{rounded:,.{max(digits - 1 - math.floor(math.log10(abs(rounded))), 0)}f}"


def _platforms(findings: Findings) -> list[str]:
    return findings.presentation.ordered({*findings.platforms, *findings.failed_platforms}, findings.baseline)


def _sections(
    findings: Findings, quantities: list[Quantity], row: Callable[[Quantity], Row]
) -> Iterable[tuple[str, list[Row]]]:
    named = ((joined(findings.place(each.campaign, each.node), each.benchmark, each.case), each) for each in quantities)
    return [(name, [*map(row, own)]) for name, own in grouped(named).items()]


def _absent(table: Table, quantity: Quantity, platform: str, findings: Findings) -> Cell:
    return table.cell(_ABSENT, None, _failures(len(findings.failed_trials(quantity.key(platform)))))


def _failures(count: int) -> list[str]:
    return [f"{count} failed"] if count else []


def _remarks(summary: Summary, of_a_ratio: bool) -> list[str]:
    """Flags and warnings, without figures that would give each its own letter."""
    skipped = (*_UNREMARKABLE, BOUND) if of_a_ratio else (*_UNREMARKABLE, BOUND, NO_RATIO)
    warnings = (each for each in summary.warnings if not each.startswith(skipped))
    plain = (re.sub(rf"^(drift|retried) .*|^({OWN_TAIL}) .*", r"\1\2", each) for each in warnings)
    theirs = summary.baseline.flags if of_a_ratio and summary.baseline and not math.isnan(summary.ratio) else ()
    return list(dict.fromkeys([*summary.series.flags, *theirs, *plain]))


def _unit(values: list[float], unit: str) -> tuple[float, str]:
    """The divisor, and the unit with the prefix that suits the middle of the row."""
    sizes = [abs(each) for each in values if each] or [0]
    divisor, shown = prefixed(math.sqrt(min(sizes)) * math.sqrt(max(sizes)), unit)
    return divisor, "" if shown in ("count", "ratio") else shown


def _digits(estimates: Iterable[Estimate]) -> int:
    """A fourth one only where every interval is narrow enough to support it."""
    return 4 if all(_reach(each) < _PRECISE for each in estimates) else 3


def _reach(estimate: Estimate) -> float:
    value, low, high = estimate
    return max(value - low, high - value) / abs(value) if value else math.nan


def _spread(estimate: Estimate) -> str:
    """Rounded up, so that it holds the interval."""
    if not math.isfinite(reach := round(100 * _reach(estimate), 6)):
        return ""
    if reach > 100:
        return "±>100%"
    return f"±{math.ceil(10 * reach) / 10:g}%" if reach < 1 else f"±{math.ceil(reach)}%"
