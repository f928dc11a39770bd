"""Draws charts with matplotlib."""

import io
import math
import warnings
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure

from isobench.reading.series import Floats, grouped
from isobench.reporting.axes import (
    LINE,
    PLOT_HEIGHT,
    SETTINGS,
    WIDTH,
    add_title,
    cdf_steps,
    from_zero,
    legend_columns,
    name_settings,
    set_scale,
    title_lines,
)
from isobench.reporting.charts import Chart, Point, placed_title
from isobench.reporting.findings import Findings
from isobench.reporting.palette import Style, part_style
from isobench.reporting.strips import axis_unit, wants_log_axis
from isobench.statistics.summary import Summary
from isobench.text import printable

_STACK_COLUMNS = 4
Styles = dict[str, Style]


def draw(chart: Chart, findings: Findings) -> Figure:
    """Margins are worked out here, because matplotlib's layout engines double the time a figure takes."""
    lines, title = _lines(chart, findings), title_lines(placed_title(chart, findings))
    longest = max(len(label) for label in lines)
    columns = legend_columns(list(lines))
    top, legend = 0.2 + LINE * len(title), list(lines)
    if chart.kind == "runs":
        left, plot, bottom = min(0.3 + 0.075 * longest, 3), 0.2 + 0.32 * len(lines), 0.55
    elif chart.kind == "stack":
        legend, columns = _parts(chart), _STACK_COLUMNS
        left, plot = min(0.3 + 0.075 * longest, 3), 0.2 + 0.32 * len(lines)
        bottom = 0.65 + LINE * math.ceil(len(legend) / columns)
    else:
        left, plot, bottom = 0.8, PLOT_HEIGHT, 0.65 + LINE * math.ceil(len(lines) / columns)
    height = top + plot + bottom
    with mpl.rc_context(SETTINGS):
        figure = Figure(figsize=(WIDTH, height))
        axes = figure.add_axes((left / WIDTH, bottom / height, 1 - (left + 0.25) / WIDTH, plot / height))
        add_title(figure, title)
        _DRAWERS[chart.kind](axes, chart, lines, findings.styles)
        if chart.kind != "runs":
            # Labels are passed by hand, since matplotlib leaves out those that start with an underscore.
            handles: list[Any] = [*(axes.containers or axes.lines)][: len(legend)]
            figure.legend(handles, list(map(printable, legend)), loc="lower center", ncols=columns, frameon=False)
    return figure


def encode(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    undated = {"Date": None, "Creator": None} if kind == "svg" else {"CreationDate": None}
    with mpl.rc_context(SETTINGS), warnings.catch_warnings():
        if kind == "svg":  # the viewer's fonts draw the text
            warnings.filterwarnings("ignore", "Glyph .* missing from font")
        figure.savefig(buffer, format=kind, metadata=undated)
    return buffer.getvalue()


Lines = dict[str, list[tuple[Point, Summary]]]


def _lines(chart: Chart, findings: Findings) -> Lines:
    """By platform and flags. The label names flags and failures, so that a figure pasted into a paper keeps them."""
    lines = grouped(
        ((each.series.key.platform, each.series.condition), (point, each))
        for point in chart.points
        for each in point.quantity.summaries
    )
    labelled = {}
    for (platform, _), line in lines.items():
        notes = sorted({flag for _, each in line for flag in each.series.flags})
        keys = (point.quantity.key(platform) for point in chart.points)
        if failures := {failure for key in keys for failure in findings.failed_trials(key)}:
            notes.append(f"{len(failures)} failed")
        labelled[printable(f"{platform} ({', '.join(notes)})" if notes else platform)] = line
    return labelled


def _value_axis(axes: Axes, axis: Axis, chart: Chart) -> float:
    """Sets the scale and label of the axis that holds the values, and returns what to divide them by."""
    values = np.concatenate([each.series.values for point in chart.points for each in point.quantity.summaries])
    lowest, highest = float(values.min()), float(values.max())
    log = wants_log_axis(lowest, highest)
    divisor, unit = axis_unit(lowest, highest, chart.first.unit)
    set_scale(axes, axis, log, lowest, highest)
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
    for line in lines.values():
        # A setting with no value leaves a gap, since a line through it would show a value that nobody measured.
        figures = dict.fromkeys((point.x for point in chart.points), (math.nan,) * 3)
        figures |= {point.x: (each.median, each.low, each.high) for point, each in line}
        median, low, high = np.array(list(figures.values())).T / divisor
        axes.errorbar(list(figures), median, [median - low, high - median], **_style(line, styles))
    from_zero(axes)
    name_settings(axes, {point.x: point.label for point in chart.points})
    axes.set_xlabel(printable(chart.x_label))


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
        axes.step(*cdf_steps(line[0][1].series.values / divisor), where="post", markevery=0.2, **_style(line, styles))
    axes.set_ylabel("runs at or below (%)")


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


_DRAWERS = {"runs": _runs, "sweep": _sweep, "stack": _stack, "ramp": _ramp, "percentiles": _percentiles, "cdf": _cdf}
