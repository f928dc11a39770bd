"""Chooses the figures that the measurements call for: runs, sweeps, distributions and splits."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple

from isobench.reading.campaigns.lifecycle import OF_EACH_FURTHER, PARTS_OF_A_START
from isobench.reading.observers.catalogue import observer_catalogue
from isobench.reading.series import grouped
from isobench.reporting.findings import Findings, Quantity
from isobench.statistics.median import FEWEST_RUNS
from isobench.text import joined
from isobench_model.units import TIMES

_SETTING = re.compile(r"(?<![\d.])(\d{1,15}(?:\.\d{1,15})?)(?: ?([kmgt])i?b?(?![a-z]))?", re.IGNORECASE)
_PERCENTILE = re.compile(r"(?<![a-z0-9])p(\d\d?(?:[._]\d+)?)(?![a-z0-9])", re.IGNORECASE)
_TENANTS_USE = re.compile(r"(steady|disruptive)_use_at_(\d{1,3}(?:\.\d+)?)")
_AT_A_COUNT = re.compile(rf"({'|'.join(OF_EACH_FURTHER)})_at_(\d{{1,4}})")
_FEWEST_POINTS = 3


class Point(NamedTuple):
    x: float
    label: str
    quantity: Quantity


@dataclass(frozen=True)
class Chart:
    kind: Literal["runs", "sweep", "percentiles", "cdf", "stack", "ramp"]
    title: str
    points: list[Point]
    x_label: str = ""

    @property
    def first(self) -> Quantity:
        return self.points[0].quantity


def runs_chart(quantity: Quantity, kind: Literal["runs", "cdf"] = "runs") -> Chart:
    return Chart(kind, _title(quantity, quantity.case, quantity.metric), [Point(0, "", quantity)])


def curves(findings: Findings) -> Iterator[Chart]:
    yield from _stacks(findings.quantities)
    yield from _split_starts(findings.quantities)
    yield from _densities(findings.quantities)
    yield from ramps(findings.quantities)
    yield from sweeps(findings.leading)
    yield from percentiles(findings.quantities)
    for each in findings.leading:
        longest = max(len(summary.series.values) for summary in each.summaries)
        if each.unit in TIMES and longest >= FEWEST_RUNS and not _PERCENTILE.search(each.metric):
            yield runs_chart(each, "cdf")


def sweeps(quantities: list[Quantity]) -> Iterator[Chart]:
    """Cases whose names differ in one number only, as `randread-4k`, `randread-16k` and `randread-64k` do."""
    candidates = grouped(
        (
            (each.campaign, each.node, each.benchmark, each.metric, each.case[: at.start()], each.case[at.end() :]),
            Point(_setting(at), at[0], each),
        )
        for each in quantities
        for at in _SETTING.finditer(each.case)
    )
    for (*_, metric, before, after), points in candidates.items():
        # `job#2` numbers the copies of a job, which is no setting.
        if _is_curve(points) and not before.endswith("#"):
            case = f"{before}X{after}"
            yield Chart("sweep", _title(points[0].quantity, case, metric), sorted(points), f"X in {case}")


def setting_in(name: str) -> float | None:
    """The first number or size in a case's name."""
    return _setting(at) if (at := _SETTING.search(name)) else None


def _setting(at: re.Match[str]) -> float:
    return float(float(at[1]) * 1024 ** " kmgt".index((at[2] or " ").lower()))


def _stacks(quantities: list[Quantity]) -> Iterator[Chart]:
    """An observer's metrics that are parts of one whole."""
    wholes = [whole for observer in observer_catalogue().values() for whole in observer.breakdowns]
    candidates = grouped(
        ((each.campaign, each.node, each.benchmark, each.case, whole), Point(0, each.metric[len(whole.prefix) :], each))
        for each in quantities
        for whole in wholes
        if each.metric.startswith(whole.prefix) and each.unit == whole.unit
    )
    for (*_, case, whole), points in candidates.items():
        if len(points) >= _FEWEST_POINTS:
            yield Chart("stack", _title(points[0].quantity, case, whole.title), points, whole.axis_label)


def _split_starts(quantities: list[Quantity]) -> Iterator[Chart]:
    candidates = grouped(
        ((each.campaign, each.node, each.benchmark, each.case), Point(0, part.removesuffix("_time"), each))
        for part in PARTS_OF_A_START
        for each in quantities
        if each.metric == part and each.unit == "s"
    )
    for (*_, case), points in candidates.items():
        if len(points) == len(PARTS_OF_A_START):
            yield Chart(
                "stack", _title(points[0].quantity, case, "parts of a start"), points, "s, the median of each part"
            )


def _densities(quantities: list[Quantity]) -> Iterator[Chart]:
    candidates = grouped(
        ((each.campaign, each.node, each.benchmark, each.case, at[1]), Point(float(at[2]), at[2], each))
        for each in quantities
        if (at := _AT_A_COUNT.fullmatch(each.metric))
    )
    for (*_, case, metric), points in candidates.items():
        if _is_curve(points):
            yield Chart("sweep", _title(points[0].quantity, case, metric), sorted(points), "sandboxes running")


def ramps(quantities: list[Quantity]) -> Iterator[Chart]:
    candidates = grouped(
        ((each.campaign, each.node, each.benchmark, each.case), Point(float(at[2]), at[1], each))
        for each in quantities
        if each.unit == "%" and (at := _TENANTS_USE.fullmatch(each.metric))
    )
    for each in quantities:
        if each.metric in ("change_point", "step_time"):
            candidates.get((each.campaign, each.node, each.benchmark, each.case), []).append(
                Point(0, each.metric, each)
            )
    for (*_, case), points in candidates.items():
        yield Chart("ramp", _title(points[0].quantity, case, "both tenants"), points, "disruptive load, %")


def percentiles(quantities: list[Quantity]) -> Iterator[Chart]:
    candidates = grouped(
        (
            (each.campaign, each.node, each.benchmark, each.case, _PERCENTILE.sub("", each.metric).strip("_ ")),
            Point(float(at[1].replace("_", ".")), at[1], each),
        )
        for each in quantities
        if each.unit in TIMES and (at := _PERCENTILE.search(each.metric))
    )
    for (*_, case, metric), points in candidates.items():
        if _is_curve(points):
            yield Chart("percentiles", _title(points[0].quantity, case, metric), sorted(points))


def _is_curve(points: list[Point]) -> bool:
    one_unit = len({point.quantity.unit for point in points}) == 1
    return one_unit and len({point.x for point in points}) == len(points) >= _FEWEST_POINTS


def _title(quantity: Quantity, case: str, metric: str) -> str:
    return ": ".join(filter(None, [joined(quantity.benchmark, case), metric]))


def all_charts(findings: Findings) -> dict[str, Chart]:
    charts = [*map(runs_chart, findings.leading), *curves(findings)]
    return dict(zip(file_names((placed_title(each, findings), each.kind) for each in charts), charts, strict=True))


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
