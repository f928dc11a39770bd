"""Draws charts with matplotlib."""

import io
import math
import textwrap
import warnings
from dataclasses import replace
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from isobench.reading.series import Floats, grouped
from isobench.reporting.charts import Chart, Point
from isobench.reporting.findings import Findings
from isobench.reporting.palette import Style, part_style
from isobench.reporting.strips import axis_unit, wants_log_axis
from isobench.statistics.summary import Summary
from isobench.text import printable

_SETTINGS: dict[Any, Any] = {
    "text.parse_math": False,  # a dollar sign in a name is a dollar sign
    "text.usetex": False,
    "font.size": 9,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e4e4e4",
    "svg.fonttype": "none",
    "svg.hashsalt": "isobench",  # the same data then gives the same file
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
}
_WIDTH, _PLOT_HEIGHT, _LINE = 5.8, 2.5, 0.19  # inches
_MOST_TICKS = 10
_MOST_STEPS = 500
_STACK_COLUMNS = 4
_PUBLISHED: dict[str, Any] = {"marker": "D", "markersize": 5, "markerfacecolor": "white", "linestyle": ""}
Styles = dict[str, Style]


def draw(chart: Chart, findings: Findings) -> Figure:
    """Margins are worked out here, because matplotlib's layout engines double the time a figure takes."""
    lines, place = _lines(chart, findings), findings.place(chart.first.campaign, chart.first.node)
    title = textwrap.wrap(printable(f"{place} / {chart.title}" if place else chart.title), 66, max_lines=3)
    longest = max(len(label) for label in lines)
    columns = max(min(len(lines), 66 // (longest + 7)), 1)
    top, legend = 0.2 + _LINE * len(title), list(lines)
    if chart.kind == "runs":
        left, plot, bottom = min(0.3 + 0.075 * longest, 3), 0.2 + 0.32 * len(lines), 0.55
    elif chart.kind == "stack":
        legend, columns = _parts(chart), _STACK_COLUMNS
        left, plot = min(0.3 + 0.075 * longest, 3), 0.2 + 0.32 * len(lines)
        bottom = 0.65 + _LINE * math.ceil(len(legend) / columns)
    else:
        left, plot, bottom = 0.8, _PLOT_HEIGHT, 0.65 + _LINE * math.ceil(len(lines) / columns)
    height = top + plot + bottom
    with mpl.rc_context(_SETTINGS):
        figure = Figure(figsize=(_WIDTH, height))
        axes = figure.add_axes((left / _WIDTH, bottom / height, 1 - (left + 0.25) / _WIDTH, plot / height))
        figure.text(0.02, 1 - 0.08 / height, "\n".join(title), va="top", weight="bold")
        _DRAWERS[chart.kind](axes, chart, lines, findings.styles)
        if chart.kind != "runs":
            # Labels are passed by hand, since matplotlib leaves out those that start with an underscore.
            handles: list[Any] = [*(axes.containers or axes.lines)][: len(legend)]
            figure.legend(handles, list(map(printable, legend)), loc="lower center", ncols=columns, frameon=False)
    return figure


def encode(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    undated = {"Date": None, "Creator": None} if kind == "svg" else {"CreationDate": None}
    with mpl.rc_context(_SETTINGS), warnings.catch_warnings():
        if kind == "svg":  # the viewer's fonts draw the text
            warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure.savefig(buffer, format=kind, metadata=undated)
    return buffer.getvalue()


Lines = dict[str, list[tuple[Point, Summary]]]


def _lines(chart: Chart, findings: Findings) -> Lines:
    """By platform and flags. The label names flags and failures, so that a figure pasted into a paper keeps them."""
    lines = grouped(
        ((each.series.key.platform, each.series.condition, chart.row_names.get(point.quantity.case)), (point, each))
        for point in chart.points
        for each in point.quantity.summaries
    )
    labelled = {}
    for (platform, _, row), line in lines.items():
        notes = sorted({flag for _, each in line for flag in each.series.flags})
        keys = (point.quantity.key(platform) for point in chart.points)
        if failures := {failure for key in keys for failure in findings.failed_trials(key)}:
            notes.append(f"{len(failures)} failed")
        name = f"{platform} {row}" if row else platform
        labelled[printable(f"{name} ({', '.join(notes)})" if notes else name)] = line
    return labelled


def _value_axis(axes: Axes, axis: Axis, chart: Chart) -> float:
    """Sets the scale and label of the axis that holds the values, and returns what to divide them by."""
    values = np.concatenate([each.series.values for point in chart.points for each in point.quantity.summaries])
    values = np.append(values, [mark.value for mark in chart.published])
    lowest, highest = float(values.min()), float(values.max())
    log = wants_log_axis(lowest, highest)
    divisor, unit = axis_unit(lowest, highest, chart.first.unit)
    if log:
        (axes.set_xscale if axis is axes.xaxis else axes.set_yscale)("log")
        axis.set_major_locator(LogLocator(subs=(1, 3) if highest / lowest < 1000 else (1,)))
        axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:.8g}"))
    notes = [unit, "log scale" if log else "", f"{chart.first.better} is better" if chart.first.better else ""]
    axis.set_label_text(printable(", ".join(filter(None, notes))))
    return divisor


def _style(line: list[tuple[Point, Summary]], styles: Styles, *, joined: bool = True) -> dict[str, Any]:
    series = line[0][1].series
    style = styles[series.key.platform]
    stroke = "--" if series.condition else "-"
    return {"color": style.colour, "marker": style.marker, "markersize": 4, "linestyle": stroke if joined else ""}


def _runs(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    divisor = _value_axis(axes, axes.xaxis, chart)
    for row, line in enumerate(lines.values()):
        summary = line[0][1]
        values = summary.series.values / divisor
        rows = row + np.resize([0, -0.16, 0.16, -0.08, 0.08], len(values))
        axes.plot(values, rows, **_style(line, styles, joined=False), alpha=0.75, markeredgewidth=0)
        axes.plot(np.array([summary.low, summary.high]) / divisor, [row, row], color="black", linewidth=1)
        axes.plot([summary.median / divisor] * 2, [row - 0.3, row + 0.3], color="black", linewidth=1.5)
    axes.set_yticks(range(len(lines)), list(lines))
    axes.set_ylim(len(lines) - 0.5, -0.5)
    axes.grid(visible=False, axis="y")


def _sweep(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    divisor = _value_axis(axes, axes.yaxis, chart)
    if chart.points[0].x > 0 and chart.points[-1].x / chart.points[0].x >= 8:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    for line in lines.values():
        # A setting with no value leaves a gap, since a line through it would show a value that nobody measured.
        figures = dict.fromkeys((point.x for point in chart.points), (math.nan,) * 3)
        figures |= {point.x: (each.median, each.low, each.high) for point, each in line}
        median, low, high = np.array(list(figures.values())).T / divisor
        axes.errorbar(list(figures), median, [median - low, high - median], **_style(line, styles))
    for mark in chart.published:
        axes.plot(mark.x, mark.value / divisor, color=styles[mark.platform].colour, **_PUBLISHED)
    _from_zero(axes)
    # Labels are spaced along the axis, not by count, as a log axis crowds evenly spaced settings.
    places = axes.xaxis.get_transform().transform(np.array([point.x for point in chart.points]))
    ticks, last = [], -math.inf
    for place, point in zip(places, chart.points, strict=True):
        if place - last >= (places[-1] - places[0]) / (_MOST_TICKS + 1):
            ticks.append(point)
            last = place
    axes.set_xticks([point.x for point in ticks], [point.label for point in ticks])
    axes.set_xlabel(printable(chart.x_label))


def _from_zero(axes: Axes) -> None:
    if axes.get_yscale() == "linear" and axes.dataLim.y0 >= 0:
        axes.set_ylim(bottom=0, top=axes.dataLim.y1 * 1.05 or 1)


def _bars(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    divisor, width = _value_axis(axes, axes.yaxis, chart), 0.8 / len(lines)
    for index, line in enumerate(lines.values()):
        series, shift = line[0][1].series, (index - (len(lines) - 1) / 2) * width
        median, low, high = np.array([(each.median, each.low, each.high) for _, each in line]).T / divisor
        places = np.array([point.x for point, _ in line]) + shift
        colour, hatch = styles[series.key.platform].colour, "//" if series.condition else ""
        axes.bar(places, median, width * 0.9, color=colour, edgecolor="white", linewidth=0, hatch=hatch)
        axes.vlines(places, low, high, color="black", linewidth=1)
        for mark in (each for each in chart.published if each.platform == series.key.platform):
            axes.plot(mark.x + shift, mark.value / divisor, color="black", **_PUBLISHED)
    _from_zero(axes)
    room = 60 // len(chart.points)
    labels = ["\n".join(textwrap.wrap(printable(each.label), max(room, 6), max_lines=2)) for each in chart.points]
    axes.set_xticks([point.x for point in chart.points], labels)
    axes.set_xlim(-0.7, len(chart.points) - 0.3)
    axes.grid(visible=False, axis="x")


def _scatter(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    """The first of two metrics goes across. A line joins a platform's cases."""
    metrics, divisors = _parts(chart), []
    for metric, axis in zip(metrics, (axes.xaxis, axes.yaxis), strict=True):
        own = replace(chart, points=[point for point in chart.points if point.label == metric])
        divisors.append(_value_axis(axes, axis, own))
        axis.set_label_text(f"{printable(metric)}, {axis.get_label_text()}")
    for line in lines.values():
        medians = {(point.x, point.quantity.case, point.label): each.median for point, each in line}
        cases = sorted({key[:2] for key in medians})
        across, up = ([medians.get((*case, metric), math.nan) for case in cases] for metric in metrics)
        axes.plot(np.array(across) / divisors[0], np.array(up) / divisors[1], **_style(line, styles))
    _from_zero(axes)


def _parts(chart: Chart) -> list[str]:
    return list(dict.fromkeys(point.label for point in chart.points))


def _percentiles(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    divisor = _value_axis(axes, axes.xaxis, chart)
    for line in lines.values():
        nines = [_nines(point.x) for point, _ in line]
        axes.plot([each.median / divisor for _, each in line], nines, **_style(line, styles))
    ticks = [
        each for each in (0, 50, 90, 99, 99.9, 99.99, 99.999) if chart.points[0].x - 1 <= each <= chart.points[-1].x
    ]
    axes.set_yticks([_nines(each) for each in ticks], [f"{each:g}%" for each in ticks])
    axes.set_ylabel("share of requests at or below")


def _nines(percent: float) -> float:
    """Spreads the tail out: 90, 99 and 99.9 lie evenly apart."""
    return -math.log10(1 - percent / 100)


def _cdf(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    divisor = _value_axis(axes, axes.xaxis, chart)
    for line in lines.values():
        series = line[0][1].series
        values = np.sort(series.readings if chart.kind == "readings" else series.values) / divisor
        kept = np.unique(np.linspace(0, len(values) - 1, _MOST_STEPS).astype(int))
        shares = [0, *(100 * (kept + 1) / len(values))]
        axes.step([values[0], *values[kept]], shares, where="post", markevery=0.2, **_style(line, styles))
    axes.set_ylabel(f"{'readings' if chart.kind == 'readings' else 'runs'} at or below (%)")


def _stack(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    medians = [{point.label: each.median for point, each in line} for line in lines.values()]
    ends = np.zeros(len(lines))
    for index, part in enumerate(_parts(chart)):
        widths = np.array([each.get(part, 0) for each in medians])
        axes.barh(range(len(lines)), widths, 0.7, ends, edgecolor="white", linewidth=0.5, **part_style(index))
        ends = ends + widths
    axes.set_yticks(range(len(lines)), list(lines))
    axes.set_ylim(len(lines) - 0.5, -0.5)
    axes.set_xlim(0, ends.max() * 1.02 or 1)
    axes.set_xlabel(chart.x_label)
    axes.grid(visible=False, axis="y")


def _ramp(axes: Axes, chart: Chart, lines: Lines, styles: Styles) -> None:
    """Volpert's two panels: the steady tenant's use against the other's load, and both uses against time."""
    left, bottom, width, height = axes.get_position().bounds
    axes.set_position((left, bottom, 0.47 * width, 0.92 * height))
    timeline = axes.figure.add_axes((left + 0.53 * width, bottom, 0.47 * width, 0.92 * height), sharey=axes)
    is_timed = all(any(point.label == "step_time" for point, _ in line) for line in lines.values())
    for line in lines.values():
        style, single = _style(line, styles), {point.label: each.median for point, each in line}
        steady, disruptive = (
            np.array(sorted((point.x, each.median) for point, each in line if point.label == role)).reshape(-1, 2)
            for role in ("steady", "disruptive")
        )
        axes.plot(*steady.T, **style)
        if len(steady):
            _mark_the_change(axes, steady, 100 * single.get("change_point", math.inf), style["color"])
        for uses, stroke in ((steady, style["linestyle"]), (disruptive, ":")):
            times = np.arange(len(uses) + 1) * (single["step_time"] if is_timed else 1)
            held = np.append(uses[:, 1], uses[-1:, 1])
            timeline.step(times[: len(held)], held, where="post", color=style["color"], linestyle=stroke)
    axes.set(xlabel=chart.x_label, ylabel="use, % of the resource", ylim=(0, 1.05 * axes.get_ylim()[1]))
    axes.set_title("Isolation: the steady tenant", fontsize=9)
    timeline.set_title("Timeline (dotted: disruptive)", fontsize=9)
    timeline.set_xlabel("time, s" if is_timed else "time, in steps")
    timeline.tick_params(labelleft=False)


def _mark_the_change(axes: Axes, steady: Floats, change: float, colour: str) -> None:
    """Shades the area that is scored. A change point at the highest load means that there is none."""
    loads, uses = steady.T
    changed = change < 0.999 * loads[-1]
    scored = np.append(change, loads[loads > change]) if changed else loads
    axes.fill_between(scored, np.interp(scored, loads, uses), color=colour, alpha=0.15, linewidth=0)
    if changed:
        axes.scatter([change], [np.interp(change, loads, uses)], 110, "none", edgecolors="darkorange", zorder=3)


_DRAWERS = {
    **{"runs": _runs, "bars": _bars, "sweep": _sweep, "scatter": _scatter, "stack": _stack, "ramp": _ramp},
    **{"percentiles": _percentiles, "cdf": _cdf, "readings": _cdf},
}
