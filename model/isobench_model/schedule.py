"""Which of a plan's trials a node runs, where that is not all of them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from .codec import Record

FEWEST_RUNS = 6  # for a 95% interval: with five, even the extremes miss the median 1 time in 16
_LEAST_PATIENCE = 60  # seconds
_PATIENCE_BY_WORK = 0.1


@dataclass(frozen=True, kw_only=True)
class Schedule(Record):
    """The controller may change it while the runner runs. Each case runs in the blocks from the first to its last."""

    least: int | None = None  # from so many blocks on, its results may stop a case
    last_blocks: dict[str, int] = field(default_factory=dict)  # by `case_key`; the others run in every block
    ask_after: int | None = None  # before a later block than this, the runner waits for the controller's word
    blocks: list[int] | None = None  # this node's, in order, of a campaign that is spread over several

    def own_blocks(self, repetitions: int) -> Sequence[int]:
        return range(1, repetitions + 1) if self.blocks is None else self.blocks

    def owns(self, block: int) -> bool:
        return self.blocks is None or block in self._owned

    def wants(self, block: int, case: str) -> bool:
        return block <= self.last_blocks.get(case, block) and self.owns(block)

    def trials(self, cases: Iterable[str], repetitions: int) -> int:
        """`cases` has a key for each trial of a whole block."""
        own = self.own_blocks(repetitions)
        return sum(bisect_right(own, self.last_blocks.get(case, repetitions)) for case in cases)

    @cached_property
    def _owned(self) -> frozenset[int]:
        return frozenset(self.blocks or ())


def patience(block_seconds: float) -> float:
    """How long a runner waits for the controller's word. It may have to hear from slower nodes first."""
    return max(_LEAST_PATIENCE, _PATIENCE_BY_WORK * block_seconds)
