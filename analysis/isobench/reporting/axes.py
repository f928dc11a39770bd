"""The look that all figures share: their size, titles, scales and ticks."""

import math
import textwrap
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from isobench.reading.series import Floats
from isobench.text import printable

SETTINGS: dict[Any, Any] = {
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
WIDTH, PLOT_HEIGHT, LINE = 5.8, 2.5, 0.19  # inches
CHARACTERS = 66  # that fit across
_MOST_TICKS, _MOST_STEPS = 10, 500


def title_lines(title: str) -> list[str]:
    return textwrap.wrap(printable(title), CHARACTERS, max_lines=3)


def add_title(figure: Figure, lines: list[str]) -> None:
    figure.text(0.02, 1 - 0.08 / figure.get_figheight(), "\n".join(lines), va="top", weight="bold")


def legend_columns(labels: list[str]) -> int:
    return max(min(len(labels), CHARACTERS // (max(map(len, labels), default=0) + 7)), 1)


def set_scale(axes: Axes, axis: Axis, log: bool, lowest: float, highest: float) -> None:
    if log:
        (axes.set_xscale if axis is axes.xaxis else axes.set_yscale)("log")
        axis.set_major_locator(LogLocator(subs=(1, 3) if lowest > highest / 1000 else (1,)))
        axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:.8g}" if abs(value) < 1e6 else f"{value:.6g}"))


def from_zero(axes: Axes) -> None:
    if axes.get_yscale() == "linear" and axes.dataLim.y0 >= 0:
        axes.set_ylim(bottom=0, top=axes.dataLim.y1 * 1.05 or 1)


def name_settings(axes: Axes, labels: dict[float, str], log: bool | None = None) -> None:
    """Along x, in rising order. Unless `log` decides, their range does."""
    settings = list(labels)
    if settings[0] > 0 and (settings[-1] / settings[0] >= 8 if log is None else log):
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    # Labels are spaced along the axis, not by count, as a log axis crowds evenly spaced settings.
    places = axes.xaxis.get_transform().transform(np.array(settings))
    ticks, last = [], -math.inf
    for place, setting in zip(places, settings, strict=True):
        if place - last >= (places[-1] - places[0]) / (_MOST_TICKS + 1):
            ticks.append(setting)
            last = place
    axes.set_xticks(ticks, [labels[each] for each in ticks])


def cdf_steps(values: Floats) -> tuple[list[float], list[float]]:
    """Each value, and the percentage that is at or below it."""
    ordered = np.sort(values)
    kept = np.unique(np.linspace(0, len(ordered) - 1, _MOST_STEPS).round().astype(int))
    return [ordered[0], *ordered[kept]], [0, *(100 * (kept + 1) / len(ordered))]
