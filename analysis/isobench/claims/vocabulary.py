"""The metrics that a case can give, so that a claim about any other is refused before it has cost a campaign."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any

from isobench.parsers import known_metrics
from isobench.reading.campaigns import lifecycle
from isobench.reading.observers.catalogue import observer_catalogue
from isobench_model.spelling import spelling

_BY_KEY = {
    "starts": ["time_to_marker", "time_to_exit", "memory_overhead", "vmm_memory", *lifecycle.PARTS_OF_A_START],
    "idle_sandboxes": [lifecycle.COUNT, *(each + step for each in lifecycle.OF_EACH_FURTHER for step in ("", "_at_*"))],
    "snapshot": [*lifecycle.OF_A_SNAPSHOT, lifecycle.READ_BACK],
    "weighed": ["memory_overhead", "vmm_memory"],
    "per_byte": ["host_cpu_per_byte", "host_cycles_per_byte"],
}


def metrics_of(declaration: Mapping[str, Any], observers: list[str], profile_categories: list[str]) -> list[str]:
    """Patterns, in which * stands for what only a run decides."""
    own = [re.sub(r"{\w+}", "*", name) for name in declaration.get("metrics", {})]
    own += known_metrics(parser) if (parser := declaration.get("parser")) else ()
    observed = (metric for observer in observers for metric in observer_catalogue()[observer].metrics)
    return [
        *(own or ["elapsed"]),
        *(f"total_{metric}" for metric in own),
        *(metric for key, metrics in _BY_KEY.items() if key in declaration for metric in metrics),
        *(name for metric in observed for name in _by_category(metric, profile_categories)),
    ]


def _by_category(metric: str, categories: list[str]) -> list[str]:
    return [metric.format(category=each) for each in categories] if "{category}" in metric else [metric]


def complaint(metric: str, known: list[str]) -> str:
    """Empty if it is one of them. A figure's metric may itself be a pattern."""
    typed = metric.lower()
    if any(fnmatchcase(typed.replace("*", "0"), each.lower()) or fnmatchcase(each.lower(), typed) for each in known):
        return ""
    return f"no metric {metric!r}. {spelling(metric, known)}"
