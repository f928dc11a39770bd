"""Reads a figure back as it is drawn."""

import io
from itertools import combinations
from unittest import mock

from matplotlib.text import Text


def drawn_texts(figure):
    """Each text that is drawn, with its box in inches."""
    found, draw = {}, Text.draw

    def noting(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text().strip():
            found[text] = text.get_window_extent(renderer).transformed(figure.dpi_scale_trans.inverted())

    figure.set_dpi(150)
    with mock.patch.object(Text, "draw", noting):
        figure.savefig(io.BytesIO(), format="raw")
    return found


def faults(figure):
    """Texts that are under 7 points, off the sheet, or over each other. The box of a slanted one says nothing."""
    boxes, (width, height), slack = drawn_texts(figure), figure.get_size_inches(), 0.012
    small = [f"small: {text.get_text()}" for text in boxes if text.get_fontsize() < 7]
    cut = [
        f"cut off: {text.get_text()}"
        for text, box in boxes.items()
        if min(box.x0, box.y0) < -slack or box.x1 > width + slack or box.y1 > height + slack
    ]
    upright = [(text.get_text(), box.padded(-slack)) for text, box in boxes.items() if text.get_rotation() % 90 == 0]
    over = [f"overlap: {a} and {b}" for (a, one), (b, other) in combinations(upright, 2) if one.overlaps(other)]
    return small + cut + over
