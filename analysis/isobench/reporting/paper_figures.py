"""Draws a paper's figures with matplotlib. A hollow diamond is a published value."""

import math
import textwrap
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis as DrawnAxis
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Patch
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from isobench.claims.study import Axis
from isobench.reading.observers.reached_code import ReachedCode
from isobench.reading.series import grouped
from isobench.reporting import figures
from isobench.reporting.charts import Chart
from isobench.reporting.findings import Findings
from isobench.reporting.palette import Style, part_style, platform_styles
from isobench.reporting.paper_values import Value
from isobench.reporting.redrawn import AnyChart, PaperChart
from isobench.reporting.strips import axis_unit, wants_log_axis
from isobench.text import printable
from isobench_model.sizes import size_label
from isobench_model.units import unprefixed, usual_direction

_WIDTH, _PLOT_HEIGHT, _LINE, _NOTE_LINE = 5.8, 2.6, 0.19, 0.14  # inches
_MOST_TICKS, _MOST_STEPS = 11, 1000
_PUBLISHED: dict[str, Any] = {"marker": "D", "markersize": 5, "markerfacecolor": "white", "linestyle": "", "zorder": 4}
_CENTRES = ((-0.55, 0.4), (0.55, 0.4), (0, -0.55))  # of three circles with a radius of 1
Legend = dict[str, Any]


def draw(chart: AnyChart, findings: Findings) -> Figure:
    if isinstance(chart, Chart):
        return figures.draw(chart, findings)
    title = textwrap.wrap(printable(chart.title), 66, max_lines=3)
    notes = [line for note in chart.notes for line in textwrap.wrap(printable(note), 100, max_lines=6)]
    with mpl.rc_context(figures._SETTINGS):
        figure = Figure(figsize=(_WIDTH, 1))
        axes = figure.add_axes((0, 0, 1, 1))
        legend = _DRAWERS[chart.kind](axes, chart)
        if legend is not None and any(each.is_published and not each.is_a_mean for each in chart.values):
            legend |= {} if chart.kind == "stack" else {"published": Line2D([], [], color="black", **_PUBLISHED)}
        columns = max(min(len(legend or ()), 66 // (max(map(len, legend or [""])) + 7)), 1)
        footer = 0.05 + _NOTE_LINE * len(notes)
        bottom = footer + _LINE * math.ceil(len(legend or ()) / columns) + _room_below(axes)
        height = bottom + _PLOT_HEIGHT + 0.2 + _LINE * len(title)
        left, right = (0.85, 0.7 if len(figure.axes) > 1 else 0.25) if axes.axison else (0.1, 0.1)
        figure.set_figheight(height)
        axes.set_position((left / _WIDTH, bottom / height, 1 - (left + right) / _WIDTH, _PLOT_HEIGHT / height))
        figure.text(0.02, 1 - 0.08 / height, "\n".join(title), va="top", weight="bold")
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


def _scaled(axes: Axes, axis: DrawnAxis, wanted: Axis, values: list[Value], may_be_log: bool = True) -> float:
    """Sets the scale and the label of an axis of values, and returns what to divide them by."""
    lowest, highest = min(each.median for each in values), max(each.median for each in values)
    divisor, unit = axis_unit(lowest, highest, values[0].unit)
    if wanted.unit and unprefixed(wanted.unit)[0] == values[0].unit:
        divisor, unit = unprefixed(wanted.unit)[1], wanted.unit.replace("us", "µs")
    log = (may_be_log and wants_log_axis(lowest, highest)) if wanted.log is None else wanted.log and highest > 0
    if log:
        (axes.set_xscale if axis is axes.xaxis else axes.set_yscale)("log")
        axis.set_major_locator(LogLocator(subs=(1, 3) if lowest > highest / 1000 else (1,)))
        axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:.6g}"))
    details = ", ".join(filter(None, ["" if wanted.label and unit in ("count", "ratio") else unit, "log scale" * log]))
    axis.set_label_text(
        printable(f"{wanted.label} ({details})" if wanted.label and details else wanted.label or details)
    )
    return divisor


def _from_zero(axes: Axes) -> None:
    if axes.get_yscale() == "linear" and axes.dataLim.y0 >= 0:
        axes.set_ylim(bottom=0, top=axes.dataLim.y1 * 1.05 or 1)


def _styles(values: list[Value]) -> dict[str, Style]:
    """By series. One that is all of a platform has that platform's colour."""
    platforms = {
        series: next(iter(own)) if len(set(own)) == 1 else ""
        for series, own in grouped((each.series, each.selector.platform) for each in values).items()
    }
    firsts = {platform: series for series, platform in reversed(platforms.items())}
    keys = {
        series: platform if platform and firsts[platform] == series else f"series {at:03}"
        for at, (series, platform) in enumerate(platforms.items())
    }
    styles = platform_styles(keys.values())
    return {series: styles[key] for series, key in keys.items()}


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _name_groups(axes: Axes, names: list[str], pad: float = 3.5) -> None:
    room = 66 // len(names)
    is_crowded = max(len(word) for name in names for word in name.split() or [""]) > room
    labels = [printable(name) if is_crowded else "\n".join(textwrap.wrap(printable(name), room)[:2]) for name in names]
    slant: dict[str, Any] = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if is_crowded else {}
    axes.set_xticks(range(len(names)), labels, **slant)
    axes.tick_params(axis="x", pad=pad, length=0)
    axes.set_xlim(-0.6, len(names) - 0.4)
    axes.grid(visible=False, axis="x")


def _bars(axes: Axes, chart: PaperChart) -> Legend:
    values, styles = [each for each in chart.values if not each.is_a_mean], _styles(chart.values)
    divisor = _scaled(axes, axes.yaxis, chart.figure.y, values)
    series, groups = _distinct(each.series for each in values), _distinct(each.group for each in values)
    is_one_group, width = len(groups) == 1, 0.8 if len(groups) == 1 else 0.8 / len(series)
    for each in values:
        at = series.index(each.series)
        x = at if is_one_group else groups.index(each.group) + (at - (len(series) - 1) / 2) * width
        if each.is_published:
            axes.plot(x, each.median / divisor, color="black", **_PUBLISHED)
        else:
            axes.bar(x, each.median / divisor, width * 0.9, color=styles[each.series].colour)
            axes.vlines(x, each.low / divisor, each.high / divisor, color="black", linewidth=1)
    _from_zero(axes)
    _name_groups(axes, series if is_one_group else groups)
    axes.set_xlabel(printable(chart.figure.x.label))
    return {} if is_one_group else {name: Patch(color=styles[name].colour) for name in series}


def _stack(axes: Axes, chart: PaperChart) -> Legend:
    """In each group, a bar for each platform."""
    values = [each for each in chart.values if not each.is_published]
    divisor = _scaled(axes, axes.yaxis, chart.figure.y, values, may_be_log=False)
    parts, groups = _distinct(each.series for each in values), _distinct(each.group for each in values)
    platforms = _distinct(each.selector.platform for each in values)
    width, initials = 0.84 / len(platforms), {name: chart.labels[name][0].upper() for name in platforms}
    names = initials if len(set(initials.values())) == len(platforms) else chart.labels
    drawn: Legend = {}
    for (group, platform), bar in grouped(((each.group, each.selector.platform), each) for each in values).items():
        x = groups.index(group) + (platforms.index(platform) - (len(platforms) - 1) / 2) * width
        ends = np.cumsum([0, *(each.median / divisor for each in bar)])
        for each, start in zip(bar, ends, strict=False):
            look: dict[str, Any] = {"edgecolor": "white", "linewidth": 0.3} | part_style(parts.index(each.series))
            drawn[each.series] = axes.bar(x, each.median / divisor, width * 0.88, start, **look)
        if len(platforms) > 1:
            axes.text(x, -0.02, printable(names[platform]), ha="center", va="top", transform=axes.get_xaxis_transform())
    _from_zero(axes)
    _name_groups(axes, groups, pad=16 if len(platforms) > 1 else 3.5)
    key = ", ".join(f"{names[name]}: {chart.labels[name]}" for name in platforms if names is initials)
    axes.set_xlabel(
        printable(" ".join([chart.figure.x.label, f"({key})" * (len(platforms) > 1 and bool(key))]).strip())
    )
    return {name: drawn[name] for name in parts}


def _curves(axes: Axes, chart: PaperChart, points: Callable[[list[Value]], tuple[Any, Any]], **look: Any) -> Legend:
    """A line for each series through the `points` of its measured values, and marks at those of its published ones."""
    legend, styles = {}, _styles(chart.values)
    exact = (each for each in chart.values if not each.is_a_mean)
    for (series, is_published), own in grouped(((each.series, each.is_published), each) for each in exact).items():
        colour, marker = styles[series]
        if is_published:
            axes.plot(*points(own), color=colour, **_PUBLISHED)
        else:
            [legend[series]] = axes.plot(*points(own), color=colour, marker=marker, markersize=4, **look)
    return legend


def _sweep(axes: Axes, chart: PaperChart) -> Legend:
    values = [each for each in chart.values if not math.isnan(each.x)]
    divisor, styles = _scaled(axes, axes.yaxis, chart.figure.y, values), _styles(chart.values)
    settings = sorted({each.x for each in values if not each.is_published})

    def points(own: list[Value]) -> tuple[list[float], list[float]]:
        # A setting with no value leaves a gap, since a line through it would show a value that nobody measured.
        gaps = {} if own[0].is_published else dict.fromkeys(settings, math.nan)
        line = gaps | {each.x: each.median / divisor for each in own if not math.isnan(each.x)}
        return list(line), list(line.values())

    legend = _curves(axes, chart, points)
    for each in (each for each in values if not math.isnan(each.low)):
        axes.vlines(each.x, each.low / divisor, each.high / divisor, color=styles[each.series].colour, linewidth=1)
    _from_zero(axes)
    _name_settings(axes, chart.figure.x, sorted({each.x for each in values}))
    if chart.figure.against:
        legend |= _losses(axes, chart, [each for each in values if not each.is_published], styles)
    return legend


def _name_settings(axes: Axes, wanted: Axis, settings: list[float]) -> None:
    if settings[0] > 0 and (settings[-1] / settings[0] >= 8 if wanted.log is None else wanted.log):
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    # Labels are spaced along the axis, not by count, as a log axis crowds evenly spaced settings.
    places = axes.xaxis.get_transform().transform(np.array(settings))
    ticks, last = [], -math.inf
    for place, setting in zip(places, settings, strict=True):
        if place - last >= (places[-1] - places[0]) / (_MOST_TICKS + 1):
            ticks.append(setting)
            last = place
    are_sizes = all(each % 1024 == 0 < each for each in settings)
    axes.set_xticks(ticks, [size_label(int(each)).upper() if are_sizes else f"{each:.12g}" for each in ticks])
    axes.set_xlabel(printable(wanted.label))


def _losses(axes: Axes, chart: PaperChart, values: list[Value], styles: dict[str, Style]) -> Legend:
    base = {each.x: each.median for each in values if each.selector.platform == chart.figure.against and each.median}
    others = [each for each in values if each.selector.platform != chart.figure.against and each.x in base]
    if not others:
        return {}
    second, sign = axes.twinx(), 1 if usual_direction(values[0].unit) == "lower" else -1
    for series, own in grouped((each.series, each) for each in sorted(others, key=lambda each: each.x)).items():
        losses = [sign * 100 * (each.median / base[each.x] - 1) for each in own]
        second.plot([each.x for each in own], losses, color=styles[series].colour, linestyle=":")
    second.set_ylabel(printable(f"Loss against {chart.labels[chart.figure.against]} (%)"))
    second.spines.right.set_visible(True)
    second.grid(visible=False)
    return {"loss": Line2D([], [], color="black", linestyle=":")}


def _scatter(axes: Axes, chart: PaperChart) -> Legend:
    """The first of two metrics goes across. A line joins a series' cases."""
    metrics, divisors = _distinct(each.metric for each in chart.figure.selectors), []
    for metric, axis, wanted in zip(metrics, (axes.xaxis, axes.yaxis), (chart.figure.x, chart.figure.y), strict=False):
        own = [each for each in chart.values if each.selector.metric == metric]
        divisors.append(_scaled(axes, axis, Axis(wanted.label or metric, wanted.unit, wanted.log), own))

    def points(own: list[Value]) -> tuple[Any, Any]:
        medians = {(each.selector.case, each.selector.metric): each.median for each in own}
        cases = _distinct(each.selector.case for each in sorted(own, key=lambda each: each.x))
        across, up = (np.array([medians.get((case, metric), math.nan) for case in cases]) for metric in metrics)
        return across / divisors[0], up / divisors[1]

    legend = _curves(axes, chart, points)
    _from_zero(axes)
    return legend


def _percentiles(axes: Axes, chart: PaperChart) -> Legend:
    divisor = _scaled(axes, axes.xaxis, chart.figure.x, chart.values)

    def points(own: list[Value]) -> tuple[list[float], list[float]]:
        own = sorted(own, key=lambda each: each.x)
        return [each.median / divisor for each in own], [each.x for each in own]

    return _as_a_cdf(axes, chart, _curves(axes, chart, points))


def _readings(axes: Axes, chart: PaperChart) -> Legend:
    """A published value is marked as a median."""
    divisor = _scaled(axes, axes.xaxis, chart.figure.x, chart.values)

    def points(own: list[Value]) -> tuple[Any, Any]:
        if own[0].readings is None:
            return [own[0].median / divisor], [50]
        readings = np.sort(own[0].readings) / divisor
        kept = np.unique(np.linspace(0, len(readings) - 1, _MOST_STEPS).round().astype(int))
        return [readings[0], *readings[kept]], [0, *(100 * (kept + 1) / len(readings))]

    return _as_a_cdf(axes, chart, _curves(axes, chart, points, drawstyle="steps-post", markevery=0.2))


def _as_a_cdf(axes: Axes, chart: PaperChart, legend: Legend) -> Legend:
    axes.set_ylim(-2, 102)
    axes.set_ylabel(printable(f"{chart.figure.y.label or 'At or below'} (%)"))
    if axes.get_xscale() == "linear":
        axes.set_xlim(left=0)
    return legend


def _venn(axes: Axes, chart: PaperChart) -> None:
    """The circles are of one size, and a region is the darker the more it holds."""
    grid = np.meshgrid(np.linspace(-1.6, 1.6, 200), np.linspace(-1.6, 1.6, 200))
    depths = [1 - np.hypot(grid[0] - x, grid[1] - y) for x, y in _CENTRES]
    counts = {
        inside: _exactly(list(chart.sets.values()), inside)
        for inside in product((True, False), repeat=3)
        if any(inside)
    }
    for inside, count in counts.items():
        depth = np.min([each if is_in else -each for each, is_in in zip(depths, inside, strict=True)], axis=0)
        share = count / (max(counts.values()) or 1)
        axes.contourf(*grid, depth, [0, 2], colors=[mpl.colormaps["Blues"](0.05 + 0.7 * share)])
        x, y = (each.flat[depth.argmax()] for each in grid)
        axes.text(x, y, f"{count:,}", ha="center", va="center", color="white" if share > 0.6 else "black")
    for (x, y), (platform, reach) in zip(_CENTRES, chart.sets.items(), strict=True):
        axes.add_patch(Circle((x, y), 1, fill=False, linewidth=0.8))
        name = printable(f"{chart.labels[platform]}: {len(reach):,}")
        axes.text(x * 2.7 or 0.85, 1 if x else -1.35, name, ha="right" if x < 0 else "left", weight="bold")
    axes.set(xlim=(-3.4, 3.4), ylim=(-1.6, 1.5), aspect="equal")
    axes.set_axis_off()


def _exactly(sets: list[ReachedCode], inside: tuple[bool, ...]) -> int:
    """How many are in just those sets."""
    common, outside = sets[inside.index(True)], ReachedCode()
    for each, is_in in zip(sets, inside, strict=True):
        common, outside = (common & each, outside) if is_in else (common, outside | each)
    return len(common) - len(common & outside)


def _flames(axes: Axes, chart: PaperChart) -> None:
    depth = max(max((each.depth for each in chart.frames), default=0) + 1, 12)
    size = min(7, 72 * _PLOT_HEIGHT / depth - 0.5)
    depths, lefts, widths = ([getattr(each, part) for each in chart.frames] for part in ("depth", "left", "width"))
    colours = ["#F2B672" if each.in_kernel else "#A8D1E7" for each in chart.frames]
    axes.barh(depths, widths, 1, lefts, color=colours, edgecolor="white", linewidth=0.3)
    for each in chart.frames:
        if (room := int(each.width * 0.72 * (_WIDTH - 0.2) / (0.62 * size))) >= 4:
            axes.text(each.left + 0.3, each.depth, each.name[:room], va="center", size=size)
    axes.set(xlim=(0, 100), ylim=(-0.5, depth - 0.5))
    axes.set_axis_off()


_DRAWERS: dict[str, Callable[[Axes, PaperChart], Legend | None]] = {
    **{"bars": _bars, "stack": _stack, "sweep": _sweep, "scatter": _scatter},
    **{"percentiles": _percentiles, "readings": _readings, "venn": _venn, "flames": _flames},
}
