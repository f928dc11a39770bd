"""The rules that only stored data needs: campaigns and tables that were measured with method 1."""

import math
import re
from functools import lru_cache
from typing import TYPE_CHECKING

from isobench.reading.columns import CASE
from isobench_model.plan import Case

if TYPE_CHECKING:  # the controller imports this module, and pandas is slow to import
    import pandas as pd

# Its cases declared no `in_flight`. That number is the product of these settings.
_IN_FLIGHT = {
    "fio": ("depth", "jobs"),
    "memcached": ("clients",),
    "mysql": ("threads",),
    "netperf": (),
    "redis": ("clients", "pipeline"),
    "sysbench_fileio": ("threads",),
}
_LEAST_IN_FLIGHT_OF_BUFFERED_FIO = 0.25  # it stopped to empty its cache after each pass
DRIVERS_WITH_A_DISK_IMAGE = ("cloud_hypervisor", "firecracker", "kata_on_firecracker", "qemu")
DRIVER_WITHOUT_DIRECT_IO = "gvisor"
# What it called fio's latency was the completion part alone. Those metrics are now `*_completion_*`.
_LATENCY = r"^((?:total_)?(?:read|write|trim|mixed))_latency_"
_COMPLETION = r"^((?:total_)?(?:read|write|trim|mixed))_completion_"


def in_flight(case: Case) -> int:
    """Zero if it is not known."""
    if (factors := _IN_FLIGHT.get(case.benchmark)) is None:
        return 0
    return math.prod(value if isinstance(value := case.settings.get(name), int) else 0 for name in factors)


def least_in_flight(case: Case) -> float | None:
    return _LEAST_IN_FLIGHT_OF_BUFFERED_FIO if case.benchmark == "fio" and case.buffered else None


def is_database(case: Case) -> bool:
    """Its mysql named no direct files, so the buffered log counts among the bytes left in the page cache."""
    return case.unnamed_direct_files and not case.uncached


def leading_metrics(headline: set[str], measured: set[str]) -> set[str]:
    """Its fio trials have no percentiles of the whole latency, so those of the completion part lead instead."""
    return headline | {as_completion(name) for name in headline - measured}


@lru_cache(maxsize=1 << 12)  # it is asked for each trial
def as_completion(metric: str) -> str:
    return re.sub(_LATENCY, r"\1_completion_", metric)


def as_latency(metric: str) -> str:
    """The name that it had under method 1."""
    return re.sub(_COMPLETION, r"\1_latency_", metric)


def migrated(table: "pd.DataFrame") -> "pd.DataFrame":
    """A CSV's rows under today's names.

    Only fio's parser gave IOPS, bandwidth and a mean latency for one direction, and today it gives a completion too.
    """
    if not any(as_completion(metric) != metric for metric in table["metric"].unique()):
        return table
    cases = table.groupby(CASE, sort=False, dropna=False).ngroup()
    earlier = [
        case for case, metrics in table["metric"].groupby(cases).unique().items() if _has_old_fio_names(set(metrics))
    ]
    renamed = table["metric"].map({metric: as_completion(metric) for metric in table["metric"].unique()})
    return table.assign(metric=renamed.where(cases.isin(earlier), table["metric"]))


def _has_old_fio_names(metrics: set[str]) -> bool:
    signs = ({f"{way}_iops", f"{way}_bandwidth", f"{way}_latency_mean"} for way in ("read", "write", "trim", "mixed"))
    return any(each <= metrics for each in signs) and all(as_latency(metric) == metric for metric in metrics)
