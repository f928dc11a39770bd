"""Finds the cases that differ in one number, and draws on them for sweeps and for latency against throughput."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from isobench.reading.series import grouped
from isobench.reporting.charts import LATENCY, THROUGHPUT, Chart, Point, is_curve, title_of
from isobench.reporting.findings import Findings, Quantity
from isobench.text import abridged, metric_words
from isobench_model.units import TIMES

_NUMBER = re.compile(r"(?<![\d.])(\d{1,15}(?:\.\d{1,15})?)(?: ?([kmgt])i?b?(?![a-z]))?", re.IGNORECASE)
# By throughput, the start of its latencies' names.
_LOADS = {"throughput": ("", "read_"), "transaction_rate": ("",), "read_iops": ("read_",), "write_iops": ("write_",)}
_LATENCIES = ("latency_p99", "latency_p95", "latency_p90", "latency_mean", "latency_p50", "latency")
_UNIT_WORDS = {"B": "bytes"}


class _Family(NamedTuple):
    """Cases such as `randread-4k`, `randread-16k` and `randread-64k`."""

    campaign: str
    node: str
    benchmark: str
    before: str
    after: str

    def case(self, number: str) -> str:
        return f"{self.before}{number}{self.after}"


def sweeps(findings: Findings) -> Iterator[Chart]:
    for family, by_metric in _families(findings.leading).items():
        for metric, points in by_metric.items():
            if is_curve(points):
                name, unit = _setting(family, points, findings)
                ticks = [each._replace(label=each.label.upper()) for each in points] if unit == "B" else points
                title, stem = (title_of(points[0].quantity, family.case(mark), metric) for mark in "*X")
                yield Chart("sweep", title, ticks, _with_unit(name, unit), stem=stem)


def loads(findings: Findings) -> Iterator[Chart]:
    """Latency against throughput, as a setting such as the number of connections raises the load."""
    of_interest = (*_LOADS, *_LATENCIES)
    for family, by_metric in _families(
        [each for each in findings.quantities if each.metric.endswith(of_interest)]
    ).items():
        for rate, prefixes in _LOADS.items():
            names = (prefix + name for prefix in prefixes for name in _LATENCIES)
            delays = next((by_metric[name] for name in names if name in by_metric), [])
            rates = by_metric.get(rate, [])
            # With several instances, the load is their total.
            totals = {each.x: each for each in by_metric.get(f"total_{rate}", [])}
            shared = {each.x for each in rates} & {each.x for each in delays}
            rates = [totals.get(each.x, each) for each in rates if each.x in shared]
            delays = [each for each in delays if each.x in shared]
            if not (is_curve(rates, 2) and is_curve(delays, 2) and delays[0].quantity.unit in TIMES):
                continue
            name, unit = _setting(family, rates, findings)
            if unit in ("B", "s", "%"):  # it changes the work, not the load
                continue
            metric, labels = delays[0].quantity.metric, [each.label for each in rates]
            title, stem = (title_of(rates[0].quantity, family.case(mark), f"{metric} against {rate}") for mark in "*X")
            yield Chart(
                "load",
                title,
                [
                    *(each._replace(label=LATENCY) for each in delays),
                    *(each._replace(label=THROUGHPUT) for each in rates),
                ],
                f"total_{rate}" if totals else rate,
                note=f"Each line follows {_with_unit(name, unit)}: {abridged(labels, 12)}.",
                stem=stem,
            )


def setting_in(name: str) -> float | None:
    """The first number or size in a case's name."""
    return _value(at) if (at := _NUMBER.search(name)) else None


def _families(quantities: list[Quantity]) -> dict[_Family, dict[str, list[Point]]]:
    """With each metric's points, in rising order."""
    found = grouped(
        (
            _Family(each.campaign, each.node, each.benchmark, each.case[: at.start()], each.case[at.end() :]),
            Point(_value(at), at[0], each),
        )
        for each in quantities
        for at in _NUMBER.finditer(each.case)
        if not each.case[: at.start()].endswith("#")  # `job#2` numbers the copies of a job
    )
    return {
        family: grouped((each.quantity.metric, each) for each in sorted(points, key=lambda each: each.x))
        for family, points in found.items()
        if len(points) > 1
    }


def _setting(family: _Family, points: list[Point], findings: Findings) -> tuple[str, str]:
    """Its name and its unit: those of the column that holds these numbers, or else what the cases' names say."""
    cases = [findings.settings.get(each.quantity.key("")[:4], {}) for each in points]
    fitting = [
        (name, setting.unit)
        for name, setting in cases[0].items()
        if all(name in own and _is(own[name].value, point) for own, point in zip(cases, points, strict=True))
    ]
    named = found[1] if (found := re.search(r"(\w+)=$", family.before)) else ""
    name, unit = max(fitting, key=lambda each: each[0].endswith(named), default=(named, ""))
    return metric_words(name.removeprefix("setting_")) or f"* in {family.case('*')}", unit


def _is(value: object, point: Point) -> bool:
    return value == point.label or (isinstance(value, int | float) and math.isclose(value, point.x))


def _with_unit(name: str, unit: str) -> str:
    return f"{name} ({_UNIT_WORDS.get(unit, unit)})" if unit else name


def _value(at: re.Match[str]) -> float:
    return float(float(at[1]) * 1024 ** " kmgt".index((at[2] or " ").lower()))
