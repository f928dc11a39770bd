"""Draws the charts of the measurements. Each kind of plot returns its legend."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis

from isobench.reading.series import Floats
from isobench.reporting.axes import cdf_steps, from_zero, name_settings, set_scale
from isobench.reporting.chart_lines import Line, data_of, lines_of
from isobench.reporting.charts import LATENCY, THROUGHPUT, Chart, Point, placed_title
from isobench.reporting.findings import Findings
from isobench.reporting.palette import bar_style
from isobench.reporting.sheet import DataFigure, fitted, new_sheet
from isobench.reporting.strips import axis_unit, wants_log_axis
from isobench.text import metric_words

Legend = dict[str, Any]


def draw(chart: Chart, findings: Findings) -> DataFigure:
    lines = lines_of(chart, findings)
    with new_sheet(findings.presentation.width) as sheet:
        axes = sheet.figure.add_subplot(1, 2 if chart.kind == "ramp" else 1, 1)
        legend, plot = _DRAWERS[chart.kind](axes, chart, lines), sheet.plot_height
        if chart.kind in ("runs", "stack"):
            labels = [fitted(line.label, 0.4 * sheet.width, most_lines=2) for line in lines]
            axes.set_yticks(range(len(lines)), labels)
            axes.set_ylim(len(lines) - 0.5, -0.5)
            axes.grid(visible=False, axis="y")
            plot = sheet.line * (4 + len(lines) * (2.2 if "\n" in "".join(labels) else 1.7))
        sheet.lay_out(plot, placed_title(chart, findings), [chart.note], legend)
    sheet.figure.data = data_of(chart, lines, findings)
    return sheet.figure


def _value_axis(axes: Axes, axis: Axis, points: list[Point], metric: str = "", readings: bool = False) -> float:
    """Sets the scale and label of an axis that holds values, and returns what to divide them by."""
    first, series = points[0].quantity, [each.series for point in points for each in point.quantity.summaries]
    values = np.concatenate([each.readings if readings else each.values for each in series])
    lowest, highest = float(values.min()), float(values.max())
    log = wants_log_axis(lowest, highest)
    divisor, unit = axis_unit(lowest, highest, first.unit)
    set_scale(axes, axis, log, lowest, highest)
    name = metric_words(metric or first.metric) + f" ({unit})" * (unit not in ("", "count", "ratio"))
    axis.set_label_text(
        ", ".join(filter(None, [name, "log scale" * log, first.better and f"{first.better} is better"]))
    )
    return divisor


def _runs(axes: Axes, chart: Chart, lines: list[Line]) -> Legend:
    divisor = _value_axis(axes, axes.xaxis, chart.points)
    for row, line in enumerate(lines):
        summary = line.values[0][1]
        values = summary.series.values / divisor
        rows = row + np.resize([0, -0.16, 0.16, -0.08, 0.08], len(values))
        axes.plot(values, rows, **line.style.points, linestyle="", alpha=0.8)
        axes.plot(np.array([summary.low, summary.high]) / divisor, [row, row], color="black", linewidth=1)
        axes.plot([summary.median / divisor] * 2, [row - 0.35, row + 0.35], color="black", linewidth=1.5)
    return {}


def _along(line: Line, points: list[Point], divisor: float) -> tuple[Floats, Floats]:
    """Its medians, and how far their intervals reach down and up.

    A setting with no value leaves a gap, since a line through it would show a value that nobody measured.
    """
    own = {id(point): (each.median, each.low, each.high) for point, each in line.values}
    median, low, high = np.array([own.get(id(point), (math.nan,) * 3) for point in points]).T / divisor
    return median, np.array([median - low, high - median])


def _sweep(axes: Axes, chart: Chart, lines: list[Line]) -> Legend:
    divisor, settings = _value_axis(axes, axes.yaxis, chart.points, chart.metric), [each.x for each in chart.points]
    legend = {
        line.label: axes.errorbar(settings, *_along(line, chart.points, divisor), elinewidth=0.8, **line.look)[0]
        for line in lines
    }
    from_zero(axes)
    name_settings(axes, {point.x: point.label for point in chart.points})
    axes.set_xlabel(chart.x_label + ", log scale" * (axes.get_xscale() == "log"))
    return legend


def _load(axes: Axes, chart: Chart, lines: list[Line]) -> Legend:
    rates, delays = ([each for each in chart.points if each.label == part] for part in (THROUGHPUT, LATENCY))
    across, up = _value_axis(axes, axes.xaxis, rates, chart.x_label), _value_axis(axes, axes.yaxis, delays)
    legend = {}
    for line in lines:
        (x, x_reach), (y, y_reach) = _along(line, rates, across), _along(line, delays, up)
        legend[line.label] = axes.errorbar(x, y, y_reach, x_reach, elinewidth=0.6, **line.look)[0]
    from_zero(axes)
    if axes.get_xscale() == "linear":
        axes.set_xlim(left=0)
    return legend


def _percentiles(axes: Axes, chart: Chart, lines: list[Line]) -> Legend:
    divisor, legend = _value_axis(axes, axes.xaxis, chart.points, chart.metric), {}
    for line in lines:
        nines = [_nines(point.x) for point, _ in line.values]
        [legend[line.label]] = axes.plot([each.median / divisor for _, each in line.values], nines, **line.look)
    ticks = [
        each for each in (0, 50, 90, 99, 99.9, 99.99, 99.999) if chart.points[0].x - 1 <= each <= chart.points[-1].x
    ]
    axes.set_yticks([_nines(each) for each in ticks], [f"{each:g}%" for each in ticks])
    axes.set_ylabel("requests at or below")
    return legend


def _nines(percent: float) -> float:
    """Spreads the tail out: 90, 99 and 99.9 lie evenly apart."""
    return -math.log10(1 - percent / 100)


def _cdf(axes: Axes, chart: Chart, lines: list[Line]) -> Legend:
    """Of every reading, since the medians of trials that each timed many starts would hide the tail."""
    divisor, legend = _value_axis(axes, axes.xaxis, chart.points, readings=True), {}
    for line in lines:
        steps = cdf_steps(line.values[0][1].series.readings / divisor)
        [legend[line.label]] = axes.step(*steps, where="post", markevery=0.2, **line.look)
    axes.set_ylabel("readings at or below (%)")
    return legend


def _stack(axes: Axes, chart: Chart, lines: list[Line]) -> Legend:
    medians = [{point.label: each.median for point, each in line.values} for line in lines]
    ends, legend = np.zeros(len(lines)), {}
    for index, part in enumerate(dict.fromkeys(point.label for point in chart.points)):
        widths = np.array([each.get(part, 0) for each in medians])
        legend[part] = axes.barh(range(len(lines)), widths, 0.7, ends, **bar_style(index))
        ends = ends + widths
    set_scale(axes, axes.xaxis, False, 0, ends.max())
    axes.set_xlim(0, ends.max() * 1.02 or 1)
    axes.set_xlabel(chart.x_label)
    return legend


def _ramp(axes: Axes, chart: Chart, lines: list[Line]) -> Legend:
    """Volpert's two panels: the steady tenant's use against the other's load, and both uses against time."""
    timeline, legend = axes.figure.add_subplot(1, 2, 2, sharey=axes), {}
    is_timed = all(any(point.label == "step_time" for point, _ in line.values) for line in lines)
    for line in lines:
        single = {point.label: each.median for point, each in line.values}
        steady, disruptive = (
            np.array(sorted((at.x, each.median) for at, each in line.values if at.label == role)).reshape(-1, 2)
            for role in ("steady", "disruptive")
        )
        [legend[line.label]] = axes.plot(*steady.T, **line.look)
        if len(steady):
            _mark_the_change(axes, steady, 100 * single.get("change_point", math.inf), line.style.colour)
        for uses, look in ((steady, line.look), (disruptive, line.look | {"linestyle": ":"})):
            times = np.arange(len(uses) + 1) * (single["step_time"] if is_timed else 1)
            held = np.append(uses[:, 1], uses[-1:, 1])
            timeline.step(times[: len(held)], held, where="post", markevery=[len(held) - 1][: len(held)], **look)
    axes.set(xlabel=chart.x_label, ylabel="use, % of the resource", ylim=(0, 1.05 * axes.get_ylim()[1]))
    axes.set_title("Steady tenant")
    timeline.set_title("Both tenants")
    timeline.set_xlabel(("time, s" if is_timed else "time, in steps") + " (dotted: disruptive)")
    timeline.tick_params(labelleft=False)
    return legend


def _mark_the_change(axes: Axes, steady: Floats, change: float, colour: str) -> None:
    """Shades the area that is scored. A change point at the highest load means that there is none."""
    loads, uses = steady.T
    changed = change < 0.999 * loads[-1]
    scored = np.append(change, loads[loads > change]) if changed else loads
    axes.fill_between(scored, np.interp(scored, loads, uses), color=colour, alpha=0.15, linewidth=0)
    if changed:
        axes.scatter([change], [np.interp(change, loads, uses)], 110, "none", edgecolors="darkorange", zorder=3)


_DRAWERS = {
    "runs": _runs,
    "sweep": _sweep,
    "load": _load,
    "stack": _stack,
    "ramp": _ramp,
    "percentiles": _percentiles,
    "cdf": _cdf,
}
