"""The look that all figures share: their style, scales and ticks."""

import math
from itertools import pairwise
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from isobench.reading.series import Floats

SETTINGS: dict[Any, Any] = {
    "text.parse_math": False,  # a dollar sign in a name is a dollar sign
    "text.usetex": False,
    "text.hinting": "no_hinting",  # text is then as wide in a bitmap as in a PDF
    "font.size": 9,
    "font.family": "sans-serif",
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    **{f"{part}.labelsize": "medium" for part in ("axes", "xtick", "ytick")},
    "axes.titlesize": "medium",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e4e4e4",
    "lines.linewidth": 1.2,
    "hatch.linewidth": 0.5,
    "legend.fontsize": "medium",
    "legend.frameon": False,
    "legend.borderpad": 0,
    "legend.borderaxespad": 0,
    "legend.labelspacing": 0.3,
    "legend.handletextpad": 0.5,
    "legend.columnspacing": 1,
    "savefig.bbox": "standard",  # a user's own "tight" would change the width
    "svg.fonttype": "none",
    "svg.hashsalt": "isobench",  # the same data then gives the same file
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "pdf.use14corefonts": False,
    "ps.fonttype": 42,
}
STROKES: tuple[Any, ...] = ("-", "--", "-.", (0, (1, 1)), (0, (5, 1, 1, 1, 1, 1)), (0, (8, 2)))
_MOST_STEPS = 500


def characters(axes: Axes) -> int:
    """About as many as fit across the plot."""
    return int((axes.figure.bbox.width / axes.figure.dpi - 0.7) * 72 / (0.62 * mpl.rcParams["font.size"]))


def set_scale(axes: Axes, axis: Axis, log: bool, lowest: float, highest: float) -> None:
    if log:
        (axes.set_xscale if axis is axes.xaxis else axes.set_yscale)("log")
        widest = 1000 if axis is axes.yaxis or characters(axes) > 50 else 100
        axis.set_major_locator(LogLocator(subs=(1, 3) if lowest > highest / widest else (1,), numticks=6))
        axis.set_minor_locator(NullLocator())
    elif axis is axes.xaxis:
        axes.locator_params("x", nbins=max(characters(axes) // 10, 3))
    axis.set_major_formatter(FuncFormatter(lambda value, _: f"{value:.8g}" if abs(value) < 1e6 else f"{value:.6g}"))


def from_zero(axes: Axes) -> None:
    if axes.get_yscale() == "linear" and axes.dataLim.y0 >= 0:
        axes.set_ylim(bottom=0, top=axes.dataLim.y1 * 1.05 or 1)


def name_settings(axes: Axes, labels: dict[float, str], log: bool | None = None) -> None:
    """Along x, in rising order. Unless `log` decides, the scale is that on which they lie more evenly."""
    settings = list(labels)
    if settings[0] > 0 and (_suits_a_log_scale(settings) if log is None else log):
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    places = axes.xaxis.get_transform().transform(np.array(settings))
    character = (places[-1] - places[0]) / (0.8 * characters(axes))
    ticks, free_from = [], -math.inf
    for place, setting in zip(places, settings, strict=True):
        if place - (reach := character * (len(labels[setting]) + 1) / 2) >= free_from:
            ticks.append(setting)
            free_from = place + reach
    axes.set_xticks(ticks, [labels[each] for each in ticks])


def _suits_a_log_scale(settings: list[float]) -> bool:
    def unevenness(places: list[float]) -> float:
        return sum(((right - left) / (places[-1] - places[0])) ** 2 for left, right in pairwise(places))

    return settings[-1] >= 4 * settings[0] and unevenness([*map(math.log, settings)]) < unevenness(settings)


def cdf_steps(values: Floats) -> tuple[list[float], list[float]]:
    """Each value, and the percentage that is at or below it."""
    ordered = np.sort(values)
    kept = np.unique(np.linspace(0, len(ordered) - 1, _MOST_STEPS).round().astype(int))
    return [ordered[0], *ordered[kept]], [0, *(100 * (kept + 1) / len(ordered))]
