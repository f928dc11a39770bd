"""Places each run on the small plot in a table row. A figure for each of thousands of rows would take minutes."""

import math
from dataclasses import dataclass

import numpy as np

from isobench.reading.series import Floats
from isobench.reporting.findings import Quantity
from isobench.reporting.overview import Overview, ratio_ticks
from isobench.statistics.summary import Summary
from isobench.text import prefixed

WIDTH = 340
_MARGIN = 22
_LANES = (13, 9, 17, 11, 15)  # runs take turns, so that equal values stay visible
_LOG_BEYOND = 30


def wants_log_axis(lowest: float, highest: float) -> bool:
    return lowest > 0 and highest / lowest > _LOG_BEYOND


def axis_unit(lowest: float, highest: float, unit: str) -> tuple[float, str]:
    """The divisor and the prefixed unit that keep the labels short."""
    middle = math.sqrt(lowest) * math.sqrt(highest) if wants_log_axis(lowest, highest) else max(-lowest, highest)
    return prefixed(middle, unit)


@dataclass(frozen=True)
class Strip:
    runs: str
    noisy_runs: str
    median: int
    interval: tuple[int, int] | None


class Axis:
    """The scale that a quantity's platforms share."""

    def __init__(self, quantity: Quantity) -> None:
        values = np.concatenate([each.series.values for each in quantity.summaries])
        lowest, highest = float(values.min()), float(values.max())
        self.log = wants_log_axis(lowest, highest)
        divisor, self.unit = axis_unit(lowest, highest, quantity.unit)
        ticks = (_decades if self.log else _round_steps)(lowest / divisor, highest / divisor)
        self._ends = self._linear(np.array([ticks[0], ticks[-1]]) * divisor)
        self.ticks = list(zip(self._x(np.array(ticks) * divisor), (f"{tick:.8g}" for tick in ticks), strict=True))

    def strip(self, summary: Summary) -> Strip:
        has_interval = not math.isnan(summary.low)
        marks = [summary.median, summary.low, summary.high] if has_interval else [summary.median] * 3
        median, low, high, *runs = self._x(np.concatenate([marks, summary.series.values]))
        dots: tuple[dict[str, None], dict[str, None]] = ({}, {})
        for index, (x, noisy) in enumerate(zip(runs, summary.series.noisy, strict=True)):
            dots[noisy][f"M{x} {_LANES[index % len(_LANES)]}h0"] = None
        return Strip("".join(dots[False]), "".join(dots[True]), median, (low, high) if has_interval else None)

    def _linear(self, values: Floats) -> Floats:
        return np.log10(values) if self.log else values

    def _x(self, values: Floats) -> list[int]:
        start, end = self._ends
        x: list[int] = (
            np.rint(_MARGIN + (self._linear(values) - start) / (end - start) * (WIDTH - 2 * _MARGIN))
            .astype(int)
            .tolist()
        )
        return x


def _decades(lowest: float, highest: float) -> list[float]:
    first, last = math.floor(math.log10(lowest)), math.ceil(math.log10(highest))
    step = math.ceil((last - first) / 5)
    return [10.0**power for power in range(first, last + step, step)]


def _round_steps(lowest: float, highest: float) -> list[float]:
    # A floor on the span keeps a difference of a few parts in a thousand from filling the plot.
    padding = max(0.02 * max(abs(lowest), abs(highest)) - (highest - lowest), 0) / 2
    lowest, highest = (lowest - padding, highest + padding) if lowest or highest else (0, 1)
    rough = (highest - lowest) / 5
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= rough)
    return [index * step for index in range(math.floor(lowest / step), math.ceil(highest / step) + 1)]


class RatioAxis:
    """The scale that the overview's panels share."""

    width = 150

    def __init__(self, overview: Overview) -> None:
        self._low, self._high = overview.span
        self.ticks = [(self.x(each), f"{each:.3g}") for each in ratio_ticks(overview.span, 4.5)]

    def x(self, ratio: float) -> float:
        share = (math.log(ratio) - self._low) / (self._high - self._low) if ratio else 0
        return round(min(max(share, 0), 1) * self.width, 1)
