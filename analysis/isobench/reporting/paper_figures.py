"""Lays out one of a paper's figures: its title, its plot, its legend and its notes."""

import math
import textwrap
from collections.abc import Callable
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from isobench.reporting import code_plots, figures, paper_plots
from isobench.reporting.axes import (
    LINE,
    PLOT_HEIGHT,
    SETTINGS,
    WIDTH,
    add_title,
    legend_columns,
    title_lines,
)
from isobench.reporting.charts import Chart
from isobench.reporting.findings import Findings
from isobench.reporting.redrawn import AnyChart, PaperChart
from isobench.text import printable

_NOTE_LINE = 0.14  # inches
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


def draw(chart: AnyChart, findings: Findings) -> Figure:
    if isinstance(chart, Chart):
        return figures.draw(chart, findings)
    title = title_lines(chart.title)
    notes = [line for note in chart.notes for line in textwrap.wrap(printable(note), 100, max_lines=6)]
    with mpl.rc_context(SETTINGS):
        figure = Figure(figsize=(WIDTH, 1))
        axes = figure.add_axes((0, 0, 1, 1))
        legend = _DRAWERS[chart.kind](axes, chart)
        if legend is not None and any(each.is_published and not each.is_a_mean for each in chart.values):
            legend |= (
                {} if chart.kind == "stack" else {"published": Line2D([], [], color="black", **paper_plots.PUBLISHED)}
            )
        columns = legend_columns(list(legend or ()))
        footer = 0.05 + _NOTE_LINE * len(notes)
        bottom = footer + LINE * math.ceil(len(legend or ()) / columns) + _room_below(axes)
        height = bottom + PLOT_HEIGHT + 0.2 + LINE * len(title)
        left, right = (0.85, 0.7 if len(figure.axes) > 1 else 0.25) if axes.axison else (0.1, 0.1)
        figure.set_figheight(height)
        axes.set_position((left / WIDTH, bottom / height, 1 - (left + right) / WIDTH, PLOT_HEIGHT / height))
        add_title(figure, title)
        figure.text(0.02, 0.05 / height, "\n".join(notes), va="bottom", size=7, color="#444444")
        if legend:
            place: dict[str, Any] = {
                "loc": "lower center",
                "bbox_to_anchor": (0.5, footer / height),
                "borderaxespad": 0,
            }
            figure.legend(list(legend.values()), list(map(printable, legend)), ncols=columns, frameon=False, **place)
    return figure


def _room_below(axes: Axes) -> float:
    if not axes.axison:
        return 0.1
    slanted = [len(each.get_text()) for each in axes.get_xticklabels() if each.get_rotation()]
    return 0.65 + 0.045 * max(slanted, default=0)
