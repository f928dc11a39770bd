"""Draws one of a paper's figures, with its legend, its notes and its data."""

from collections.abc import Callable

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from isobench.reporting import code_plots, paper_plots
from isobench.reporting.findings import Findings
from isobench.reporting.redrawn import PaperChart
from isobench.reporting.sheet import DataFigure, Sheet, new_sheet, text_width

_DRAWERS: dict[str, Callable[[Axes, PaperChart], paper_plots.Legend | None]] = {
    "bars": paper_plots.bars,
    "stack": paper_plots.stack,
    "sweep": paper_plots.sweep,
    "scatter": paper_plots.scatter,
    "percentiles": paper_plots.percentiles,
    "readings": paper_plots.readings,
    "venn": code_plots.venn,
    "flames": code_plots.flames,
}


def draw(chart: PaperChart, findings: Findings) -> DataFigure:
    with new_sheet(findings.presentation.width) as sheet:
        axes = sheet.figure.add_subplot()
        legend = _DRAWERS[chart.kind](axes, chart)
        has_marks = any(each.is_published and not each.is_a_mean for each in chart.values)
        if legend is not None and has_marks and chart.kind != "stack":
            legend["published"] = Line2D([], [], color="black", **paper_plots.PUBLISHED)
        sheet.lay_out(_height(sheet, axes, chart), chart.title, chart.notes, legend or {})
    sheet.figure.data = _data(chart)
    return sheet.figure


def _height(sheet: Sheet, axes: Axes, chart: PaperChart) -> float:
    if chart.kind == "flames":
        return code_plots.FRAME_HEIGHT * (axes.get_ylim()[1] + 1.5)
    turned = [each for each in axes.get_xticklabels() if each.get_rotation()]
    return sheet.plot_height + max(
        (text_width(each.get_text()) * (0.6 if each.get_rotation() < 90 else 1) for each in turned), default=0
    )


def _data(chart: PaperChart) -> pd.DataFrame:
    if chart.kind == "venn":
        regions = code_plots.regions(chart).items()
        return pd.DataFrame(
            [dict(zip(chart.sets, inside, strict=True)) | {"count": count} for inside, count in regions]
        )
    if chart.kind == "flames":
        return pd.DataFrame(chart.frames)
    rows = []
    for each in chart.values:
        row = {"platform": each.selector.platform, "label": chart.labels[each.selector.platform], "series": each.series}
        row |= {"group": each.group, "case": each.selector.case, "metric": each.selector.metric, "unit": each.unit}
        figures = {"flags": ";".join(sorted(each.flags)), "published": each.is_published, "x": each.x}
        figures |= {"median": each.median, "low": each.low, "high": each.high}
        readings = each.readings if chart.kind == "readings" else None
        values = [{}] if readings is None else [{"value": value} for value in readings]
        rows += [{**row, **figures, **value} for value in values]
    return pd.DataFrame(rows)
