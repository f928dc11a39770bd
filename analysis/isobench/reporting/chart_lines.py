"""The lines or rows of a chart, one for each platform, and the table of what they show."""

from typing import Any, NamedTuple

import pandas as pd

from isobench.reading import swept
from isobench.reading.series import grouped
from isobench.reporting.axes import STROKES
from isobench.reporting.charts import Chart, Point
from isobench.reporting.findings import Findings
from isobench.reporting.palette import Style
from isobench.statistics.summary import Summary

_NAMES = ["campaign", "node", "platform", "label", "benchmark", "case", "metric", "unit", "flags"]


class Line(NamedTuple):
    label: str
    """With its flags and failures, so that a figure keeps them when it is pasted into a paper."""
    style: Style
    stroke: Any
    values: list[tuple[Point, Summary]]

    @property
    def look(self) -> dict[str, Any]:
        return self.style.points | {"linestyle": self.stroke}


def lines_of(chart: Chart, findings: Findings) -> list[Line]:
    """A platform has a further one for each set of flags, which is dashed."""
    values = ((point, each) for point in chart.points for each in point.quantity.summaries)
    by_platform = grouped((each.series.key.platform, (point, each)) for point, each in values)
    lines = []
    for platform in findings.presentation.ordered(by_platform, findings.baseline):
        keys = (point.quantity.key(platform) for point in chart.points)
        failures = {failure for key in keys for failure in findings.failed_trials(key)}
        by_flags = grouped((tuple(sorted(each.series.condition)), (at, each)) for at, each in by_platform[platform])
        for index, (_, own) in enumerate(sorted(by_flags.items()), start=() not in by_flags):
            notes = sorted({flag for _, each in own for flag in each.series.flags})
            notes += [f"{len(failures)} failed"] if failures else []
            label = findings.presentation.label(platform) + f" ({', '.join(notes)})" * bool(notes)
            lines.append(Line(label, findings.styles[platform], STROKES[index % len(STROKES)], own))
    return lines


def data_of(chart: Chart, lines: list[Line], findings: Findings) -> pd.DataFrame:
    """A row for each median, or for each dot or step where the figure shows single values."""
    rows, settings = [], []
    for point, summary in (each for line in lines for each in line.values):
        series, key = summary.series, summary.series.key
        row = {**key._asdict(), "label": findings.presentation.label(key.platform), "unit": series.unit}
        row |= {"flags": ";".join(series.flags), "n": len(series.values)}
        row |= {"median": summary.median, "low": summary.low, "high": summary.high}
        if chart.kind in ("runs", "cdf"):
            own = [row | {"value": each} for each in (series.readings if chart.kind == "cdf" else series.values)]
        else:
            own = [row if chart.kind == "stack" else row | {"x": point.x}]
        rows += own
        settings += [findings.settings.get(key[:4], {})] * len(own)
    table = pd.DataFrame(rows, columns=list(dict.fromkeys([*_NAMES, *rows[0]])))
    return table.assign(**swept.columns(settings))
