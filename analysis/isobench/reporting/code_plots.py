"""The kinds of plot in a paper's figures that show the kernel's code: which of it ran, and from where."""

from itertools import product

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from isobench.reading.observers.reached_code import ReachedCode
from isobench.reporting.axes import PLOT_HEIGHT, WIDTH
from isobench.reporting.redrawn import PaperChart
from isobench.text import printable

_CENTRES = ((-0.55, 0.4), (0.55, 0.4), (0, -0.55))  # of three circles with a radius of 1


def venn(axes: Axes, chart: PaperChart) -> None:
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


def flames(axes: Axes, chart: PaperChart) -> None:
    depth = max(max((each.depth for each in chart.frames), default=0) + 1, 12)
    size = min(7, 72 * PLOT_HEIGHT / depth - 0.5)
    depths, lefts, widths = ([getattr(each, part) for each in chart.frames] for part in ("depth", "left", "width"))
    colours = ["#F2B672" if each.in_kernel else "#A8D1E7" for each in chart.frames]
    axes.barh(depths, widths, 1, lefts, color=colours, edgecolor="white", linewidth=0.3)
    for each in chart.frames:
        if (room := int(each.width * 0.72 * (WIDTH - 0.2) / (0.62 * size))) >= 4:
            axes.text(each.left + 0.3, each.depth, each.name[:room], va="center", size=size)
    axes.set(xlim=(0, 100), ylim=(-0.5, depth - 0.5))
    axes.set_axis_off()
