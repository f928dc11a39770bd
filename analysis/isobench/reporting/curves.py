"""Chooses the figures that the measurements call for: runs, sweeps, distributions and splits."""

import re
from collections.abc import Iterator
from typing import Literal

from isobench.reading.campaigns.lifecycle import OF_EACH_FURTHER, PARTS_OF_A_START
from isobench.reading.observers.catalogue import observer_catalogue
from isobench.reading.series import grouped
from isobench.reporting.charts import FEWEST_POINTS, PERCENTILE, Chart, Point, file_names, is_curve, title_of
from isobench.reporting.findings import Findings, Quantity
from isobench.reporting.sweeps import loads, sweeps
from isobench.text import joined
from isobench_model.schedule import FEWEST_RUNS
from isobench_model.units import TIMES

_TENANTS_USE = re.compile(r"(steady|disruptive)_use_at_(\d{1,3}(?:\.\d+)?)")
_AT_A_COUNT = re.compile(rf"({'|'.join(OF_EACH_FURTHER)})_at_(\d{{1,4}})")


def all_charts(findings: Findings) -> dict[str, Chart]:
    """By the name of its file."""
    charts = [*map(_runs, findings.leading), *curves(findings)]
    titles = (joined(findings.place(each.first.campaign, each.first.node), each.stem or each.title) for each in charts)
    return dict(zip(file_names(zip(titles, (each.kind for each in charts), strict=True)), charts, strict=True))


def curves(findings: Findings) -> Iterator[Chart]:
    yield from _stacks(findings.quantities)
    yield from _split_starts(findings.quantities)
    yield from _densities(findings.quantities)
    yield from ramps(findings.quantities)
    yield from sweeps(findings)
    yield from loads(findings)
    yield from percentiles(findings.quantities)
    for each in findings.leading:
        longest = max(len(summary.series.readings) for summary in each.summaries)
        if each.unit in TIMES and longest >= FEWEST_RUNS and not PERCENTILE.search(each.metric):
            yield _runs(each, "cdf")


def _runs(quantity: Quantity, kind: Literal["runs", "cdf"] = "runs") -> Chart:
    return Chart(kind, title_of(quantity, quantity.case, quantity.metric), [Point(0, "", quantity)])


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
        if len(points) >= FEWEST_POINTS:
            yield Chart("stack", title_of(points[0].quantity, case, whole.title), points, whole.axis_label)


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
                "stack", title_of(points[0].quantity, case, "parts of a start"), points, "s, the median of each part"
            )


def _densities(quantities: list[Quantity]) -> Iterator[Chart]:
    candidates = grouped(
        ((each.campaign, each.node, each.benchmark, each.case, at[1]), Point(float(at[2]), at[2], each))
        for each in quantities
        if (at := _AT_A_COUNT.fullmatch(each.metric))
    )
    for (*_, case, metric), points in candidates.items():
        if is_curve(points):
            yield Chart(
                "sweep", title_of(points[0].quantity, case, metric), sorted(points), "sandboxes running", metric
            )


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
        yield Chart("ramp", title_of(points[0].quantity, case, "both tenants"), points, "disruptive load, %")


def percentiles(quantities: list[Quantity]) -> Iterator[Chart]:
    candidates = grouped(
        (
            (each.campaign, each.node, each.benchmark, each.case, PERCENTILE.sub("", each.metric).strip("_ ")),
            Point(float(at[1].replace("_", ".")), at[1], each),
        )
        for each in quantities
        if each.unit in TIMES and (at := PERCENTILE.search(each.metric))
    )
    for (*_, case, metric), points in candidates.items():
        if is_curve(points):
            yield Chart("percentiles", title_of(points[0].quantity, case, metric), sorted(points), metric=metric)
