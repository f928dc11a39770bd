"""Lays out a flame graph: each frame is as wide as its share of the samples, under the frame that called it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from isobench.reading.observers.profile import KERNEL_MARK
from isobench.reading.series import grouped
from isobench.text import printable

_NARROWEST = 0.3  # percent
_DEEPEST = 256


class Box(NamedTuple):
    depth: int
    left: float
    width: float
    name: str
    in_kernel: bool


def boxes(folded: Counter[str]) -> list[Box]:
    """`folded` has a line for each frame of a stack, the outermost first."""
    scale = 100 / folded.total()
    return list(_below([(stack.split("\n")[:_DEEPEST], weight * scale) for stack, weight in folded.items()], 0, 0))


def _below(stacks: list[tuple[list[str], float]], depth: int, left: float) -> Iterator[Box]:
    callees = grouped((frames[depth], (frames, share)) for frames, share in stacks if len(frames) > depth)
    for name, theirs in sorted(callees.items()):
        if (width := sum(share for _, share in theirs)) >= _NARROWEST:
            yield Box(depth, left, width, printable(name.removesuffix(KERNEL_MARK)), name.endswith(KERNEL_MARK))
            yield from _below(theirs, depth + 1, left)
        left += width
