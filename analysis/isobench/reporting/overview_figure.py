"""Draws the overview: a panel for each platform, and in each a row for each benchmark's headline metric."""

import math
from itertools import accumulate, pairwise
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from isobench.reporting.findings import Findings
from isobench.reporting.overview import FAILED, Mark, Overview, ratio_ticks
from isobench.reporting.palette import Style
from isobench.reporting.sheet import SMALLEST_TEXT, DataFigure, Sheet, fitted, new_sheet, text_width
from isobench.text import joined, number

_GAP, _NARROWEST_PANEL, _TICK = 0.1, 0.47, 0.27  # inches
_GREY = "#666666"


def draw(overview: Overview, findings: Findings) -> DataFigure:
    with new_sheet(findings.presentation.width) as sheet:
        labels = [fitted(overview.row_label(row), 0.42 * sheet.width, most_lines=2) for row in overview.drawn_rows]
        heights = [sheet.line * (1.2 + label.count("\n")) for label in labels]
        edges = [0.0, *accumulate(heights)]
        left = max(map(text_width, labels)) + 1.5 * _GAP
        columns = _columns(overview, sheet.width - left)
        step = (sheet.width - left) / columns
        titles = {name: _title(overview, name, step - _GAP / 2) for name in overview.ratios}
        above = sheet.line * (0.6 + max(title.count("\n") + 1 for title in titles.values()))
        band = above + edges[-1] + 1.7 * sheet.line
        axis_label = fitted(overview.axis_label, sheet.width - _GAP)
        plot = band * math.ceil(len(titles) / columns) + sheet.line * (1.2 + axis_label.count("\n"))
        title = joined(findings.place(overview.campaign, overview.node), "Overview")
        height, bottom = sheet.surround(plot, title, overview.notes, {})
        for at, (name, title) in enumerate(titles.items()):
            row, column = divmod(at, columns)
            x, y = left + column * step, bottom + plot - row * band - above - edges[-1]
            axes = sheet.figure.add_axes((x / sheet.width, y / height, (step - _GAP) / sheet.width, edges[-1] / height))
            _panel(axes, overview, name, edges, findings.styles.get(name, Style(_GREY, "o")))
            _scale(axes, overview, (step - _GAP) / _TICK)
            axes.set_title(title, size="medium", pad=3)
            axes.set_yticks(_middles(edges) if column == 0 else [], labels if column == 0 else [])
        _name_the_axis(sheet, axis_label, left, (bottom + 0.2 * sheet.line) / height)
    sheet.figure.data = overview.table()
    return sheet.figure


def _columns(overview: Overview, room: float) -> int:
    """As many as fit without breaking a word of a name, spread evenly over the bands."""
    words = (word for name in overview.ratios for word in overview.labels[name].replace("_", "_ ").split())
    narrowest = max(_NARROWEST_PANEL + _GAP, min(max(map(text_width, words)), 1.2) + _GAP / 2)
    bands = math.ceil(len(overview.ratios) / max(int(room // narrowest), 1))
    return math.ceil(len(overview.ratios) / bands)


def _title(overview: Overview, platform: str, room: float) -> str:
    label = overview.labels[platform]
    label = fitted(label if text_width(label) <= room else label.replace("_", "_ "), room).replace("_ ", "_")
    return (
        f"{label}\n{number(mean.value, 3)}\N{MULTIPLICATION SIGN}" if (mean := overview.means.get(platform)) else label
    )


def _middles(edges: list[float]) -> list[float]:
    return [(top + bottom) / 2 for top, bottom in pairwise(edges)]


def _panel(axes: Axes, overview: Overview, platform: str, edges: list[float], style: Style) -> None:
    axes.set(xscale="log", xlim=[math.exp(each) for each in overview.span], ylim=(edges[-1], 0))
    axes.axvline(1, color="black", linewidth=0.6)
    for at, (row, y) in enumerate(zip(overview.drawn_rows, _middles(edges), strict=True)):
        if at % 2 or not row.benchmark:
            axes.axhspan(edges[at], edges[at + 1], color="#f3f3f3" if row.benchmark else "#dedede", zorder=0, lw=0)
        _mark(axes, row.marks[platform], y, style)


def _mark(axes: Axes, mark: Mark, y: float, style: Style) -> None:
    small: dict[str, Any] = {"size": SMALLEST_TEXT, "va": "center", "ha": "center"}
    if mark.is_absent:
        word = FAILED if mark.doubt == FAILED else "\N{EN DASH}"
        axes.text(0.5, y, word, transform=axes.get_yaxis_transform(), color=_GREY, **small)
        return
    (value, low, high), (left, right) = mark.performance, axes.get_xlim()
    axes.plot(mark.cases, [y] * len(mark.cases), "|", color=_GREY, markersize=4, markeredgewidth=0.5)
    if not math.isnan(low):
        axes.plot([max(low, left), min(high, right)], [y, y], color="black", linewidth=0.9, solid_capstyle="butt")
    axes.plot([value], [y], linestyle="", **style.points)
    if mark.doubt:
        side = 1 if value < math.sqrt(left) * math.sqrt(right) else -1
        axes.annotate("†", (value, y), (6 * side, 0), textcoords="offset points", **small)


def _scale(axes: Axes, overview: Overview, most_ticks: float) -> None:
    ticks, (low, high) = ratio_ticks(overview.span, most_ticks), overview.span
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_xticks(ticks, [f"{each:.3g}" for each in ticks], size=SMALLEST_TEXT)
    for tick, label in zip(ticks, axes.get_xticklabels(), strict=True):
        # One at a panel's edge must not run into the next panel's, or off the sheet.
        reach = (text_width(label.get_text(), SMALLEST_TEXT) - 0.7 * _GAP) / 2 / (most_ticks * _TICK) * (high - low)
        label.set_visible(low + reach <= math.log(tick) <= high - reach)
    axes.tick_params(axis="x", length=2, pad=2)
    axes.tick_params(axis="y", length=0)
    axes.spines.left.set_visible(False)
    axes.grid(visible=False, axis="y")


def _name_the_axis(sheet: Sheet, label: str, left: float, y: float) -> None:
    middle = min((left + sheet.width - _GAP) / 2, sheet.width - (text_width(label) + _GAP) / 2)
    sheet.figure.text(middle / sheet.width, y, label, ha="center", va="bottom")
