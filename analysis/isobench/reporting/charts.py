"""What a figure of the measurements shows, and what its file is called."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple

from isobench.reporting.findings import Findings, Quantity
from isobench.text import joined

PERCENTILE = re.compile(r"(?<![a-z0-9])p(\d\d?(?:[._]\d+)?)(?![a-z0-9])", re.IGNORECASE)
FEWEST_POINTS = 3
THROUGHPUT, LATENCY = "throughput", "latency"


class Point(NamedTuple):
    x: float
    label: str
    quantity: Quantity


@dataclass(frozen=True)
class Chart:
    kind: Literal["runs", "sweep", "load", "percentiles", "cdf", "stack", "ramp"]
    title: str
    points: list[Point]
    x_label: str = ""
    metric: str = ""
    """What its values are called, if not by the first point's metric."""
    note: str = ""
    stem: str = ""
    """Of its file's name, if that is not its title."""

    @property
    def first(self) -> Quantity:
        return self.points[0].quantity


def is_curve(points: list[Point], fewest: int = FEWEST_POINTS) -> bool:
    one_unit = len({point.quantity.unit for point in points}) == 1
    return one_unit and len({point.x for point in points}) == len(points) >= fewest


def title_of(quantity: Quantity, case: str, metric: str) -> str:
    return ": ".join(filter(None, [joined(quantity.benchmark, case), metric]))


def placed_title(chart: Chart, findings: Findings) -> str:
    """With its campaign and its node, where a report has several."""
    return joined(findings.place(chart.first.campaign, chart.first.node), chart.title)


def file_names(titles_and_kinds: Iterable[tuple[str, str]]) -> list[str]:
    """A distinct one for each, which is safe on any filesystem."""
    taken: dict[str, None] = {}
    for title, kind in titles_and_kinds:
        stem = "-".join(filter(None, ["-".join(re.findall(r"[a-z0-9]+", title.lower()))[:150], kind]))
        names = (f"{stem}-{copy}" if copy > 1 else stem for copy in count(1))
        taken[next(name for name in names if name not in taken)] = None
    return list(taken)
