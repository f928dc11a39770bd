"""The sheet that a figure is drawn on: its width and fonts, and the title, legend and notes around its plot."""

import io
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.lines import Line2D
from matplotlib.textpath import text_to_path

from isobench.reporting.axes import SETTINGS
from isobench.reporting.destination import FIGURES_MAKER
from isobench.text import printable

SMALLEST_TEXT = 7  # points; publishers ask for no less
_USUAL_WIDTH, _MARGIN = 5.8, 0.04  # inches
_SPACING = 1.25


class DataFigure(Figure):
    """A figure with the table that it shows. Its `savefig` keeps its width and embeds TrueType fonts."""

    data: pd.DataFrame

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with mpl.rc_context(SETTINGS):
            super().savefig(*arguments, **options)


@dataclass(frozen=True)
class Sheet:
    figure: DataFigure
    is_titled: bool
    """One of a given width goes into a paper, whose caption is its title."""

    @property
    def width(self) -> float:
        return self.figure.get_figwidth()

    @property
    def line(self) -> float:
        return float(_SPACING * mpl.rcParams["font.size"] / 72)

    @property
    def plot_height(self) -> float:
        """With its ticks and labels."""
        return min(0.9 + 0.36 * self.width, 3)

    def surround(self, plot: float, title: str, notes: Sequence[str], legend: Mapping[str, Any]) -> tuple[float, float]:
        """Gives the figure its height, around a plot of `plot` inches. Returns that height, and the plot's bottom."""
        figure, room = self.figure, self.width - 2 * _MARGIN
        heading = fitted(title, room / 1.15).splitlines() if self.is_titled else []  # bold is wider
        footer = [line for note in notes for line in fitted(note, room, SMALLEST_TEXT, 12).splitlines()]
        under_the_legend = _MARGIN + len(footer) * _SPACING * SMALLEST_TEXT / 72 + _MARGIN * bool(footer)
        bottom = under_the_legend + (self._add_legend(legend, under_the_legend) if legend else 0)
        height = bottom + plot + len(heading) * self.line + 2 * _MARGIN * bool(heading)
        figure.set_figheight(height)
        left = _MARGIN / self.width
        if heading:
            figure.text(left, 1 - _MARGIN / height, "\n".join(heading), va="top", weight="bold")
        if footer:
            figure.text(left, _MARGIN / height, "\n".join(footer), va="bottom", size=SMALLEST_TEXT, color="#333333")
        return height, bottom

    def lay_out(self, plot: float, title: str, notes: Sequence[str], legend: Mapping[str, Any]) -> None:
        """As `surround`, for subplots. They make room again when the user changes a label."""
        for axes in self.figure.axes:
            self._wrap_labels(axes, plot)
        height, bottom = self.surround(plot, title, notes, legend)
        self.figure.set_layout_engine(ConstrainedLayoutEngine(rect=(0, bottom / height, 1, plot / height)))

    def _add_legend(self, legend: Mapping[str, Any], bottom: float) -> float:
        are_dashed = any(isinstance(each, Line2D) and each.is_dashed() for each in legend.values())
        length = 3.2 if are_dashed else 1.8  # in ems
        handle = (length + 1.5) * mpl.rcParams["font.size"] / 72  # with the gaps beside it
        labels = [fitted(label, self.width - handle) for label in legend]
        fitting = max(int(self.width // (max(map(text_width, labels)) + handle)), 1)
        rows = -(-len(labels) // fitting)
        place: dict[str, Any] = {"loc": "lower center", "bbox_to_anchor": (self.width / 2, bottom)}
        drawn = self.figure.legend(
            list(legend.values()),
            labels,
            ncols=-(-len(labels) // rows),
            handlelength=length,
            bbox_transform=self.figure.dpi_scale_trans,
            **place,
        )
        drawn.set_in_layout(False)
        return float(drawn.get_window_extent().height / self.figure.dpi) + _MARGIN

    def _wrap_labels(self, axes: Axes, plot: float) -> None:
        beside = max((text_width(each.get_text()) for each in axes.get_yticklabels()), default=0)
        columns = grid.ncols if (grid := axes.get_gridspec()) else 1
        axes.xaxis.label.set_text(_by_clauses(axes.get_xlabel(), (self.width - beside - 0.4) / columns))
        axes.yaxis.label.set_text(_by_clauses(axes.get_ylabel(), min(plot, self.plot_height) - 0.45))


@contextmanager
def new_sheet(width: float | None) -> Iterator[Sheet]:
    size = 9 if (width or _USUAL_WIDTH) >= 5 else 7.5
    with mpl.rc_context(SETTINGS | {"font.size": size}), _without_glyph_warnings():
        yield Sheet(DataFigure(figsize=(width or _USUAL_WIDTH, 3)), is_titled=width is None)


def text_width(text: str, size: float | None = None) -> float:
    """Of its widest line, in inches."""
    font = FontProperties(size=size)
    return max(text_to_path.get_text_width_height_descent(each, font, False)[0] for each in text.split("\n")) / 72


def fitted(text: str, inches: float, size: float | None = None, most_lines: int = 3) -> str:
    """Wrapped to that width."""
    text = printable(text)
    characters = min(len(text), int(inches * 30))
    while characters > 6:
        lines = "\n".join(textwrap.wrap(text, characters, max_lines=most_lines, placeholder="…"))
        if (width := text_width(lines, size)) <= inches:
            return lines
        characters = min(characters - 1, int(characters * 1.05 * inches / width))
    return "\n".join(textwrap.wrap(text, 6, max_lines=most_lines, placeholder="…"))


def _by_clauses(label: str, inches: float) -> str:
    """Wrapped at its commas, where that is enough."""
    first, *clauses = label.split(", ")
    lines = [first]
    for clause in clauses:
        longer = f"{lines[-1]}, {clause}"
        lines[-1:] = [longer] if text_width(printable(longer)) <= inches else [f"{lines[-1]},", clause]
    return "\n".join(fitted(each, inches) for each in lines) if len(lines) <= 3 else fitted(label, inches)


def encode(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    metadata = {"Date" if kind == "svg" else "CreationDate": None, "Creator": FIGURES_MAKER}
    if kind == "svg":  # the viewer's fonts draw the text
        with _without_glyph_warnings():
            figure.savefig(buffer, format=kind, metadata=metadata)
    else:
        figure.savefig(buffer, format=kind, metadata=metadata)
    return buffer.getvalue()


@contextmanager
def _without_glyph_warnings() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        yield
