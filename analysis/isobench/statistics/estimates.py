"""Medians and ratios with the 95% intervals that suit the way in which their runs were collected."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from isobench.reading.designs import Design
from isobench.reading.series import Floats, grouped
from isobench.statistics.between_nodes import disagreement, hosts_of
from isobench.statistics.median import TAIL, median_interval
from isobench.statistics.ratio import paired_ratio_with_bounds, ratio_with_bounds
from isobench.statistics.sequential import tail_at
from isobench_model.schedule import FEWEST_RUNS


class Collected(Protocol):
    @property
    def values(self) -> Floats: ...

    @property
    def repetitions(self) -> Floats: ...

    @property
    def design(self) -> Design: ...


class Bounded(NamedTuple):
    value: float
    low: float
    high: float
    nodes_differ: bool = False
    """If so, the interval also takes in each node's own value."""


class Blocks(NamedTuple):
    """The runs of two series in the blocks that have both."""

    base: Floats
    new: Floats
    numbers: Floats


def medians(samples: Sequence[Collected]) -> list[Bounded]:
    found: dict[int, Bounded] = {}
    kinds = (((len(each.values), each.design.looks), row) for row, each in enumerate(samples))
    for (_, looks), rows in grouped(kinds).items():
        values = np.stack([samples[row].values for row in rows])
        figures = np.column_stack([np.median(values, axis=1), *median_interval(values, looks)])
        found.update(zip(rows, (Bounded(*each) for each in figures.tolist()), strict=True))
    return [
        _allowing_for_nodes(found[row], each.values, each.repetitions, each.design) if each.design.hosts else found[row]
        for row, each in enumerate(samples)
    ]


def ratios(pairs: Sequence[tuple[Collected, Collected]]) -> list[Bounded]:
    """For each base and new, new/base. Runs are paired by their blocks where there are enough for an interval."""
    found: dict[int, Bounded] = {}
    blocks = [shared_blocks(base, new, FEWEST_RUNS) for base, new in pairs]
    sides = [own[:2] if own else (base.values, new.values) for own, (base, new) in zip(blocks, pairs, strict=True)]
    kinds = (
        ((blocks[row] is not None, len(base), len(new), pairs[row][1].design.looks), row)
        for row, (base, new) in enumerate(sides)
    )
    for (are_paired, *runs, looks), rows in grouped(kinds).items():
        estimate = paired_ratio_with_bounds if are_paired else ratio_with_bounds
        base, new = (np.stack([sides[row][side] for row in rows]) for side in (0, 1))
        ratio, low, high = estimate(base, new, [tail_at(min(runs), looks, TAIL)])
        found.update(zip(rows, (Bounded(*each) for each in np.vstack([ratio, low, high]).T.tolist()), strict=True))
    return [
        _allowing_for_nodes(found[row], quotients(own), own.numbers, new.design)
        if own and new.design.hosts
        else found[row]
        for row, (own, (_, new)) in enumerate(zip(blocks, pairs, strict=True))
    ]


def shared_blocks(base: Collected, new: Collected, fewest: int) -> Blocks | None:
    if base.design.blocks_of is None or base.design.blocks_of != new.design.blocks_of:
        return None
    ours, theirs = ({block: run for run, block in enumerate(each.repetitions.tolist())} for each in (base, new))
    shared = [block for block in ours if block in theirs]
    if len(shared) < fewest or (len(ours), len(theirs)) != (len(base.values), len(new.values)):
        return None
    return Blocks(
        base.values[[ours[each] for each in shared]], new.values[[theirs[each] for each in shared]], np.array(shared)
    )


def quotients(blocks: Blocks) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return blocks.new / blocks.base


def _allowing_for_nodes(estimate: Bounded, values: Floats, repetitions: Floats, design: Design) -> Bounded:
    """More runs on the same few nodes say no more about how nodes differ."""
    if not (span := disagreement(values, hosts_of(design, repetitions))):
        return estimate
    if math.isnan(estimate.low):
        return estimate._replace(nodes_differ=True)
    return Bounded(estimate.value, min(estimate.low, span[0]), max(estimate.high, span[1]), True)
