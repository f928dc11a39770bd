"""A paper's figures, as charts of the new measurements."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import reduce
from operator import or_

from isobench.claims.judging import measured
from isobench.claims.replication import Replication
from isobench.claims.results import Results, Unmeasured
from isobench.claims.study import Axis, Cell, PaperFigure
from isobench.reading.observers.profile import KERNEL_MARK
from isobench.reading.observers.reached_code import ReachedCode
from isobench.reading.series import grouped
from isobench.reporting import charts, curves
from isobench.reporting.charts import Chart
from isobench.reporting.findings import Findings, Quantity
from isobench.reporting.flames import Box, boxes
from isobench.reporting.palette import Style, platform_styles
from isobench.reporting.paper_values import Value, values_of
from isobench.reporting.sweeps import setting_in
from isobench.text import amount, joined

_PERCENTILE = re.compile(r"p(\d\d?(?:[._]\d+)?)$")


@dataclass(frozen=True)
class PaperChart:
    kind: str
    title: str
    figure: PaperFigure
    labels: dict[str, str]
    """By platform, what the paper calls it."""
    styles: dict[str, Style]
    notes: list[str]
    values: list[Value] = field(default_factory=list)
    sets: dict[str, ReachedCode] = field(default_factory=dict)
    """By platform."""
    frames: list[Box] = field(default_factory=list)


AnyChart = Chart | PaperChart


@dataclass(frozen=True)
class Redrawn:
    drawing: PaperFigure
    charts: list[AnyChart]
    why_absent: str


def redraw(replication: Replication, findings: Findings) -> list[Redrawn]:
    found, results = [], replication.results
    place = findings.place(results.campaigns[0], results.node)
    labels, styles, chosen = _platforms(results, findings)
    for figure in replication.study.figures:
        figure = _of_the_chosen(figure, chosen) if findings.presentation.chosen else figure
        title, values = f"{figure.name}: {figure.title}", values_of(figure, results, labels)
        drawn: list[AnyChart] = []
        if figure.kind == "ramp":
            drawn += _ramps(title, figure, results, findings)
        elif values:
            blank = PaperChart(figure.kind, joined(place, title), figure, labels, styles, [])
            drawn += [replace(each, notes=_notes(each, results)) for each in _charts(blank, values, results)]
        found.append(Redrawn(figure, drawn, "" if drawn else _why_absent(figure, values, results)))
    return found


def paper_charts(findings: Findings) -> dict[str, AnyChart]:
    """By a name that is safe for a file."""
    drawn = [chart for each in findings.replications for figure in redraw(each, findings) for chart in figure.charts]
    titles = (
        (charts.placed_title(each, findings) if isinstance(each, Chart) else each.title, each.kind) for each in drawn
    )
    return dict(zip(charts.file_names(titles), drawn, strict=True))


def _platforms(results: Results, findings: Findings) -> tuple[dict[str, str], dict[str, Style], list[str]]:
    """By the study's names, the labels and looks of the platforms that ran under them; and the chosen ones."""
    platforms, shown = results.study.platforms, findings.presentation
    ran = {name: next(filter(findings.styles.__contains__, each.words), name) for name, each in platforms.items()}
    styles = platform_styles(ran.values()) | findings.styles
    labels = {name: shown.names.get(word, platforms[name].label) for name, word in ran.items()}
    chosen = [name for wanted in shown.chosen for name, word in ran.items() if word == wanted]
    return labels, {name: styles[word] for name, word in ran.items()}, chosen


def _of_the_chosen(figure: PaperFigure, chosen: list[str]) -> PaperFigure:
    def own(cell: Cell) -> Cell:
        return replace(cell, selectors=[each for name in chosen for each in cell.selectors if each.platform == name])

    return replace(figure, cells=[each for each in map(own, figure.cells) if each.selectors])


def _why_absent(figure: PaperFigure, values: list[Value], results: Results) -> str:
    if len(figure.selectors) < (3 if figure.kind == "venn" else 1):
        return "Its platforms were not chosen."
    measured_ones = {each.selector.platform for each in values if not each.is_published}
    if lacking := [each for each in figure.selectors if each.platform not in measured_ones]:
        return results.why_absent(lacking[0])
    return "It has too few points." if results.sources else "It needs the campaign's folder, not a CSV."


def _ramps(title: str, figure: PaperFigure, results: Results, findings: Findings) -> list[Chart]:
    summaries = {id(each.series): each for each in findings.summaries}
    chosen = (
        series
        for selector in figure.selectors
        for metric in results.metrics(selector)
        for alike in results.series(selector, metric).values()
        for series in alike
    )
    by_quantity = grouped((each.key[:5], summaries[id(each)]) for each in chosen if id(each) in summaries)
    drawn = list(curves.ramps([Quantity(each, *key) for key, each in by_quantity.items()]))
    return [replace(each, title=f"{title}, {each.first.case}" if len(drawn) > 1 else title) for each in drawn]


def _charts(blank: PaperChart, values: list[Value], results: Results) -> Iterator[PaperChart]:
    figure = blank.figure
    if figure.kind == "venn":
        reaches = {each.platform: results.reaches(each) for each in figure.selectors}
        if len(reaches) == 3 and (cases := set.intersection(*map(set, reaches.values()))):
            sets = {name: reduce(or_, (own[case] for case in cases)) for name, own in reaches.items()}
            sets = {name: each.within(figure.within) if figure.within else each for name, each in sets.items()}
            yield replace(blank, values=values, sets=sets)
    elif figure.kind == "flames":
        for selector in figure.selectors:
            stacks = sum((each.amounts for each in results.tallies(selector, "stacks").values()), Counter[str]())
            if stacks := _from_the_function(stacks, figure.within) or stacks:
                own = [each for each in values if each.selector.platform == selector.platform]
                yield replace(blank, values=own, frames=boxes(stacks))
    elif figure.kind == "scatter":
        if len({each.selector.metric for each in values if not each.is_published}) == 2:
            yield replace(blank, values=[replace(each, x=_setting(each, figure)) for each in values])
    else:
        for alike in grouped((each.unit, each) for each in values).values():
            yield _placed(blank, alike, results)


def _placed(blank: PaperChart, values: list[Value], results: Results) -> PaperChart:
    if blank.kind == "percentiles":
        found = ((each, _PERCENTILE.search(each.selector.metric)) for each in values)
        return replace(blank, values=[replace(each, x=float(at[1].replace("_", "."))) for each, at in found if at])
    if blank.kind != "sweep":
        return replace(blank, values=values)
    placed = [each if each.is_a_mean else replace(each, x=_setting(each, blank.figure)) for each in values]
    points = [(each.series, each.x) for each in placed if not each.is_published]
    if len(set(points)) == len(points) and not any(math.isnan(x) for _, x in points):
        return replace(blank, values=placed)
    # Its cases do not differ in a number, as under the smoke profile.
    as_bars = replace(blank.figure, kind="bars", x=Axis())
    units = {each.unit for each in values}
    return replace(
        blank,
        kind="bars",
        figure=as_bars,
        values=[each for each in values_of(as_bars, results, blank.labels) if each.unit in units],
    )


def _setting(value: Value, figure: PaperFigure) -> float:
    name = value.selector.case.partition(figure.x.after)[2] if figure.x.after else value.group
    return math.nan if (setting := setting_in(name)) is None else setting


def _from_the_function(stacks: Counter[str], pattern: str) -> Counter[str]:
    kept = Counter[str]()
    for stack, weight in stacks.items() if pattern else ():
        frames = stack.split("\n")
        fitting = (at for at, frame in enumerate(frames) if fnmatchcase(frame.removesuffix(KERNEL_MARK), pattern))
        if (first := next(fitting, None)) is not None:
            kept["\n".join(frames[first:])] += weight
    return kept


def _notes(chart: PaperChart, results: Results) -> list[str]:
    """They stand under the figure, so that it keeps them when it is pasted into a paper."""
    here = [each for each in chart.values if not each.is_published]
    flagged = grouped((flag, chart.labels[each.selector.platform]) for each in here for flag in sorted(each.flags))
    unlike = next(filter(None, (results.why_unlike_the_paper(each.selector) for each in here)), "")
    has_marks = chart.kind not in ("stack", "venn", "flames")
    unmarked = [each for each in chart.values if each.is_published and (each.is_a_mean or not has_marks)]
    beside = "; ".join(_beside(each, chart, results) for each in unmarked if not chart.figure.within)
    notes = [
        beside and f"Published: {beside}.",
        chart.figure.note,
        " ".join(f"{flag.capitalize()}: {', '.join(dict.fromkeys(names))}." for flag, names in flagged.items()),
        unlike,
    ]
    return list(filter(None, notes))


def _beside(published: Value, chart: PaperChart, results: Results) -> str:
    try:
        here = measured(published.selector, results).median
    except Unmeasured:
        here = math.nan
    names = [chart.labels[published.selector.platform], published.series, "mean" if published.is_a_mean else ""]
    name = " ".join(dict.fromkeys(filter(None, [*names, published.group * (chart.kind == "stack")])))
    unit = "" if published.unit in ("count", "ratio") else published.unit
    return f"{name} {amount(published.median, unit)} (here {amount(here, unit)})"
