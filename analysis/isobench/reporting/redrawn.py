"""A paper's figures, as charts of the new measurements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from isobench.claims.replication import Replication
from isobench.claims.study import EACH, EVERY_CASE, PaperFigure, Selector, split_case
from isobench.reading.series import grouped
from isobench.reporting import charts
from isobench.reporting.charts import Chart, Mark, Point
from isobench.reporting.findings import Findings, Quantity


@dataclass(frozen=True)
class Redrawn:
    drawing: PaperFigure
    charts: list[Chart]
    why_absent: str


def redraw(replication: Replication, findings: Findings) -> list[Redrawn]:
    found = []
    for drawing in replication.study.figures:
        quantities = _quantities(drawing, replication, findings)
        drawn = [_marked(chart, replication) for chart in _charts(drawing, quantities)] if quantities else []
        why = "It has too few points." if quantities else replication.results.why_absent(drawing.lines[0][0])
        found.append(Redrawn(drawing, drawn, "" if drawn else why))
    return found


def paper_charts(findings: Findings) -> dict[str, Chart]:
    """By a name that is safe for a file."""
    drawn = (chart for each in findings.replications for figure in redraw(each, findings) for chart in figure.charts)
    return charts.named(drawn, findings)


def _quantities(drawing: PaperFigure, replication: Replication, findings: Findings) -> list[Quantity]:
    results, summaries = replication.results, {id(each.series): each for each in findings.summaries}
    chosen = (
        series
        for line in drawing.lines
        for selector in line
        for metric in results.metrics(selector)
        for alike in results.series(selector, metric).values()
        for series in alike
    )
    return [
        Quantity(each, *key) for key, each in grouped((each.key[:5], summaries[id(each)]) for each in chosen).items()
    ]


def _charts(drawing: PaperFigure, quantities: list[Quantity]) -> Iterator[Chart]:
    title = f"{drawing.name}: {drawing.title}"
    cases = _short_names([each.case for each in quantities])
    settings = {case: charts.setting_in(name) for case, name in cases.items()}
    if drawing.kind in ("ramp", "percentiles"):
        for chart in (charts.ramps if drawing.kind == "ramp" else charts.percentiles)(quantities):
            yield replace(chart, title=_with(title, cases[chart.first.case]))
    elif drawing.kind == "stack":
        parts = _short_names([each.metric for each in quantities])
        points = [Point(0, parts[each.metric] or each.metric, each) for each in quantities]
        yield Chart("stack", title, points, quantities[0].unit, row_names=cases)
    elif drawing.kind == "readings":
        for each in quantities:
            yield Chart("readings", _with(title, cases[each.case], each.metric), [Point(0, "", each)])
    elif drawing.kind == "scatter":
        if len({each.metric for each in quantities}) == 2:
            yield Chart("scatter", title, [Point(settings[each.case] or 0, each.metric, each) for each in quantities])
    elif drawing.kind == "sweep" and len(set(settings.values()) - {None}) == len(cases) > 1:
        by_metric = grouped(
            (each.metric, Point(settings[each.case] or 0, cases[each.case], each)) for each in quantities
        )
        for metric, points in by_metric.items():
            yield Chart("sweep", _with(title, metric if len(by_metric) > 1 else ""), sorted(points))
    else:
        yield from _bars(title, quantities, cases)


def _bars(title: str, quantities: list[Quantity], cases: dict[str, str]) -> Iterator[Chart]:
    several = len({each.metric for each in quantities}) > 1
    for alike in grouped((each.unit, each) for each in quantities).values():
        labels = [
            " ".join(filter(None, [cases[each.case], each.metric if several else ""])) or split_case(each.case)[1]
            for each in alike
        ]
        yield Chart("bars", title, [Point(at, labels[at], each) for at, each in enumerate(alike)])


def _marked(chart: Chart, replication: Replication) -> Chart:
    """With the published values of what it shows."""
    if chart.kind not in ("bars", "sweep"):
        return chart
    places = {id(each.series): point.x for point in chart.points for each in point.quantity.summaries}
    marks = []
    for published in replication.study.published:
        selector = published.selector
        cases = replication.results.series(selector, selector.metric)
        if len(cases) == 1 and _is_one_case(selector) and published.unit == chart.first.unit:
            [[series, *_]] = cases.values()
            marks += [Mark(series.key.platform, places[id(series)], published.value)] if id(series) in places else []
    return replace(chart, published=marks)


def _is_one_case(selector: Selector) -> bool:
    return selector.over == EACH and (selector.case == EVERY_CASE or "*" not in selector.case)


def _short_names(names: list[str]) -> dict[str, str]:
    """Each without the words that all of them have."""
    words = {name: re.split(r"[-/ ]" if " " in name else "_", name) for name in names}
    shared = set(words[names[0]]).intersection(*words.values())
    return {name: " ".join(word for word in own if word not in shared) for name, own in words.items()}


def _with(title: str, *details: str) -> str:
    return ", ".join(filter(None, [title, *details]))
