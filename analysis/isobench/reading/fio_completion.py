"""fio's latency under method 1, which was its completion part alone. Those figures are now `*_completion_*`."""

import re

import pandas as pd

from isobench.reading.columns import CASE

_LATENCY = r"^((?:total_)?(?:read|write|trim|mixed))_latency_"
_COMPLETION = r"^((?:total_)?(?:read|write|trim|mixed))_completion_"


def as_completion(metric: str) -> str:
    return re.sub(_LATENCY, r"\1_completion_", metric)


def as_latency(metric: str) -> str:
    """The name that it had under method 1."""
    return re.sub(_COMPLETION, r"\1_latency_", metric)


def migrated(table: pd.DataFrame) -> pd.DataFrame:
    """A CSV's rows under today's names.

    Only fio's parser gave IOPS, bandwidth and a mean latency for one direction, and today it gives a completion too.
    """
    if not any(as_completion(metric) != metric for metric in table["metric"].unique()):
        return table
    cases = table.groupby(CASE, sort=False, dropna=False).ngroup()
    earlier = [case for case, metrics in table["metric"].groupby(cases).unique().items() if _is_earlier(set(metrics))]
    renamed = table["metric"].map({metric: as_completion(metric) for metric in table["metric"].unique()})
    return table.assign(metric=renamed.where(cases.isin(earlier), table["metric"]))


def _is_earlier(metrics: set[str]) -> bool:
    signs = ({f"{way}_iops", f"{way}_bandwidth", f"{way}_latency_mean"} for way in ("read", "write", "trim", "mixed"))
    return any(each <= metrics for each in signs) and all(as_latency(metric) == metric for metric in metrics)
