"""The kinds of plot in a paper's figures that show values. Each returns its legend."""

import math
import textwrap
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis as DrawnAxis
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from isobench.claims.study import Axis
from isobench.reading.series import grouped
from isobench.reporting.axes import STROKES, cdf_steps, characters, from_zero, name_settings, set_scale
from isobench.reporting.palette import bar_style, platform_styles
from isobench.reporting.paper_values import Value
from isobench.reporting.redrawn import PaperChart
from isobench.reporting.strips import axis_unit, wants_log_axis
from isobench.text import printable
from isobench_model.sizes import size_label
from isobench_model.units import unprefixed, usual_direction

PUBLISHED: dict[str, Any] = {"marker": "D", "markersize": 5, "markerfacecolor": "white", "linestyle": "", "zorder": 4}
Legend = dict[str, Any]


def _scaled(axes: Axes, axis: DrawnAxis, wanted: Axis, values: list[Value], may_be_log: bool = True) -> float:
    """Sets the scale and the label of an axis of values, and returns what to divide them by."""
    lowest, highest = min(each.median for each in values), max(each.median for each in values)
    divisor, unit = axis_unit(lowest, highest, values[0].unit)
    if wanted.unit and unprefixed(wanted.unit)[0] == values[0].unit:
        divisor, unit = unprefixed(wanted.unit)[1], wanted.unit.replace("us", "µs")
    log = (may_be_log and wants_log_axis(lowest, highest)) if wanted.log is None else wanted.log and highest > 0
    set_scale(axes, axis, log, lowest, highest)
    details = ", ".join(filter(None, ["" if wanted.label and unit in ("count", "ratio") else unit, "log scale" * log]))
    axis.set_label_text(
        printable(f"{wanted.label} ({details})" if wanted.label and details else wanted.label or details)
    )
    return divisor


def _looks(chart: PaperChart) -> dict[str, dict[str, Any]]:
    """By series. One platform's all have its colour and marker, and differ in their strokes."""
    by_series = grouped((each.series, each.selector.platform) for each in chart.values)
    others = platform_styles(f"series {at}" for at in range(len(by_series)))
    looks, earlier = {}, Counter[str]()
    for at, (series, own) in enumerate(by_series.items()):
        owner = own[0] if len(set(own)) == 1 else f"series {at}"
        style = chart.styles.get(owner) or others[f"series {at}"]
        looks[series] = style.points | {"linestyle": STROKES[earlier[owner] % len(STROKES)]}
        earlier[owner] += 1
    return looks


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _name_groups(axes: Axes, names: list[str], pad: float = 3.5) -> None:
    room = max(characters(axes) // len(names), 1)
    is_crowded = any(len(word) > room or len(name) > 2 * room for name in names for word in name.split())
    labels = [printable(name) if is_crowded else textwrap.fill(printable(name), room) for name in names]
    slant: dict[str, Any] = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"} if room > 3 else {"rotation": 90}
    axes.set_xticks(range(len(names)), labels, **slant if is_crowded else {})
    axes.tick_params(axis="x", pad=pad, length=0)
    axes.set_xlim(-0.6, len(names) - 0.4)
    axes.grid(visible=False, axis="x")


def bars(axes: Axes, chart: PaperChart) -> Legend:
    values, looks = [each for each in chart.values if not each.is_a_mean], _looks(chart)
    divisor = _scaled(axes, axes.yaxis, chart.figure.y, values)
    series, groups = _distinct(each.series for each in values), _distinct(each.group for each in values)
    is_one_group, width = len(groups) == 1, 0.8 if len(groups) == 1 else 0.8 / len(series)
    # Bars that are named below need no hatching.
    fills = {name: bar_style(0 if is_one_group else at, looks[name]["color"]) for at, name in enumerate(series)}
    for each in values:
        at = series.index(each.series)
        x = at if is_one_group else groups.index(each.group) + (at - (len(series) - 1) / 2) * width
        if each.is_published:
            axes.plot(x, each.median / divisor, color="black", **PUBLISHED)
        else:
            axes.bar(x, each.median / divisor, width * 0.9, **fills[each.series])
            axes.vlines(x, each.low / divisor, each.high / divisor, color="black", linewidth=1)
    from_zero(axes)
    _name_groups(axes, series if is_one_group else groups)
    axes.set_xlabel(printable(chart.figure.x.label))
    return {} if is_one_group else {name: Patch(**fills[name]) for name in series}


def stack(axes: Axes, chart: PaperChart) -> Legend:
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
            look = bar_style(parts.index(each.series))
            drawn[each.series] = axes.bar(x, each.median / divisor, width * 0.88, start, **look)
        if len(platforms) > 1:
            axes.text(x, -0.02, printable(names[platform]), ha="center", va="top", transform=axes.get_xaxis_transform())
    from_zero(axes)
    _name_groups(axes, groups, pad=16 if len(platforms) > 1 else 3.5)
    key = ", ".join(f"{names[name]}: {chart.labels[name]}" for name in platforms if names is initials)
    axes.set_xlabel(
        printable(" ".join([chart.figure.x.label, f"({key})" * (len(platforms) > 1 and bool(key))]).strip())
    )
    return {name: drawn[name] for name in parts}


def _curves(axes: Axes, chart: PaperChart, points: Callable[[list[Value]], tuple[Any, Any]], **look: Any) -> Legend:
    """A line for each series through the `points` of its measured values, and marks at those of its published ones."""
    legend, looks = {}, _looks(chart)
    exact = (each for each in chart.values if not each.is_a_mean)
    for (series, is_published), own in grouped(((each.series, each.is_published), each) for each in exact).items():
        if is_published:
            # Its own marker inside tells whose it is without the colour.
            around: dict[str, Any] = PUBLISHED | {"markersize": 7}
            inside: dict[str, Any] = looks[series] | {"markersize": 3.5, "linestyle": "", "zorder": 5}
            axes.plot(*points(own), color=looks[series]["color"], **around)
            axes.plot(*points(own), **inside)
        else:
            [legend[series]] = axes.plot(*points(own), **looks[series], **look)
    return legend


def sweep(axes: Axes, chart: PaperChart) -> Legend:
    values = [each for each in chart.values if not math.isnan(each.x)]
    divisor, looks = _scaled(axes, axes.yaxis, chart.figure.y, values), _looks(chart)
    settings = sorted({each.x for each in values if not each.is_published})

    def points(own: list[Value]) -> tuple[list[float], list[float]]:
        # A setting with no value leaves a gap, since a line through it would show a value that nobody measured.
        gaps = {} if own[0].is_published else dict.fromkeys(settings, math.nan)
        line = gaps | {each.x: each.median / divisor for each in own if not math.isnan(each.x)}
        return list(line), list(line.values())

    legend = _curves(axes, chart, points)
    for each in (each for each in values if not math.isnan(each.low)):
        axes.vlines(each.x, each.low / divisor, each.high / divisor, color=looks[each.series]["color"], linewidth=1)
    from_zero(axes)
    _name_settings(axes, chart.figure.x, sorted({each.x for each in values}))
    if chart.figure.against:
        legend |= _losses(axes, chart, [each for each in values if not each.is_published], looks)
    return legend


def _name_settings(axes: Axes, wanted: Axis, settings: list[float]) -> None:
    are_sizes = all(each % 1024 == 0 < each for each in settings)
    name_settings(
        axes, {each: size_label(int(each)).upper() if are_sizes else f"{each:.12g}" for each in settings}, wanted.log
    )
    axes.set_xlabel(printable(wanted.label))


def _losses(axes: Axes, chart: PaperChart, values: list[Value], looks: dict[str, dict[str, Any]]) -> Legend:
    base = {each.x: each.median for each in values if each.selector.platform == chart.figure.against and each.median}
    others = [each for each in values if each.selector.platform != chart.figure.against and each.x in base]
    if not others:
        return {}
    second, sign = axes.twinx(), 1 if usual_direction(values[0].unit) == "lower" else -1
    for series, own in grouped((each.series, each) for each in sorted(others, key=lambda each: each.x)).items():
        losses = [sign * 100 * (each.median / base[each.x] - 1) for each in own]
        look: dict[str, Any] = looks[series] | {"linestyle": ":", "markersize": 3}
        second.plot([each.x for each in own], losses, **look)
    second.set_ylabel(printable(f"Loss against {chart.labels[chart.figure.against]} (%)"))
    second.spines.right.set_visible(True)
    second.grid(visible=False)
    return {"loss": Line2D([], [], color="black", linestyle=":")}


def scatter(axes: Axes, chart: PaperChart) -> Legend:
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
    from_zero(axes)
    return legend


def percentiles(axes: Axes, chart: PaperChart) -> Legend:
    divisor = _scaled(axes, axes.xaxis, chart.figure.x, chart.values)

    def points(own: list[Value]) -> tuple[list[float], list[float]]:
        own = sorted(own, key=lambda each: each.x)
        return [each.median / divisor for each in own], [each.x for each in own]

    return _as_a_cdf(axes, chart, _curves(axes, chart, points))


def readings(axes: Axes, chart: PaperChart) -> Legend:
    """A published value is marked as a median."""
    divisor = _scaled(axes, axes.xaxis, chart.figure.x, chart.values)

    def points(own: list[Value]) -> tuple[Any, Any]:
        if own[0].readings is None:
            return [own[0].median / divisor], [50]
        return cdf_steps(own[0].readings / divisor)

    return _as_a_cdf(axes, chart, _curves(axes, chart, points, drawstyle="steps-post", markevery=0.2))


def _as_a_cdf(axes: Axes, chart: PaperChart, legend: Legend) -> Legend:
    axes.set_ylim(-2, 102)
    axes.set_ylabel(printable(f"{chart.figure.y.label or 'At or below'} (%)"))
    if axes.get_xscale() == "linear":
        axes.set_xlim(left=0)
    return legend
