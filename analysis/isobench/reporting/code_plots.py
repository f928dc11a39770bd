"""The kinds of plot in a paper's figures that show the kernel's code: which of it ran, and from where."""

from itertools import product

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from isobench.reading.observers.reached_code import ReachedCode
from isobench.reporting.redrawn import PaperChart
from isobench.reporting.sheet import SMALLEST_TEXT
from isobench.text import printable

FRAME_HEIGHT = (SMALLEST_TEXT + 1.5) / 72  # inches
_CENTRES = ((-0.55, 0.4), (0.55, 0.4), (0, -0.55))  # of three circles with a radius of 1


def venn(axes: Axes, chart: PaperChart) -> None:
    """The circles are of one size, and a region is the darker the more it holds."""
    grid = np.meshgrid(np.linspace(-1.6, 1.6, 200), np.linspace(-1.6, 1.6, 200))
    depths = [1 - np.hypot(grid[0] - x, grid[1] - y) for x, y in _CENTRES]
    counts = regions(chart)
    for inside, count in counts.items():
        depth = np.min([each if is_in else -each for each, is_in in zip(depths, inside, strict=True)], axis=0)
        share = count / (max(counts.values()) or 1)
        axes.contourf(*grid, depth, [0, 2], colors=[mpl.colormaps["Blues"](0.05 + 0.7 * share)])
        x, y = (each.flat[depth.argmax()] for each in grid)
        axes.text(x, y, f"{count:,}", ha="center", va="center", color="white" if share > 0.6 else "black")
    for (x, y), (platform, reach) in zip(_CENTRES, chart.sets.items(), strict=True):
        axes.add_patch(Circle((x, y), 1, fill=False, linewidth=0.8))
        name = printable(f"{chart.labels[platform]}: {len(reach):,}")
        side = "right" if x < 0 else "left" if x else "center"
        axes.text(x / 4, 1.48 if x else -1.8, name, ha=side, weight="bold")
    axes.set(xlim=(-1.6, 1.6), ylim=(-1.85, 1.7), aspect="equal")
    axes.set_axis_off()


def regions(chart: PaperChart) -> dict[tuple[bool, ...], int]:
    """By whether they are in each of the sets."""
    places = filter(any, product((True, False), repeat=3))
    return {inside: _exactly(list(chart.sets.values()), inside) for inside in places}


def _exactly(sets: list[ReachedCode], inside: tuple[bool, ...]) -> int:
    """How many are in just those sets."""
    common, outside = sets[inside.index(True)], ReachedCode()
    for each, is_in in zip(sets, inside, strict=True):
        common, outside = (common & each, outside) if is_in else (common, outside | each)
    return len(common) - len(common & outside)


def flames(axes: Axes, chart: PaperChart) -> None:
    depth = max(max((each.depth for each in chart.frames), default=0) + 1, 12)
    size, across = SMALLEST_TEXT, axes.figure.bbox.width / axes.figure.dpi - 0.1
    depths, lefts, widths = ([getattr(each, part) for each in chart.frames] for part in ("depth", "left", "width"))
    colours = ["#E69F4F" if each.in_kernel else "#D3E8F4" for each in chart.frames]
    axes.barh(depths, widths, 1, lefts, color=colours, edgecolor="white", linewidth=0.3)
    for each in chart.frames:
        if (room := int(each.width * 0.72 * across / (0.62 * size))) >= 4:
            axes.text(each.left + 0.3, each.depth, each.name[:room], va="center", size=size, in_layout=False)
    axes.set(xlim=(0, 100), ylim=(-0.5, depth - 0.5))
    axes.set_axis_off()
