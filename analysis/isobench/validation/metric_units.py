"""The unit that a metric will have, as far as that is known ahead of a run."""

import re
from collections.abc import Mapping
from typing import Any

from isobench.validation.limits import names_any
from isobench_model.units import unprefixed

_NETWORK_PARSERS = ("iperf3", "netperf", "nuttcp")
_BY_NAME = {
    "op/s": ("*_iops", "*_rate", "*throughput"),
    "B/s": ("*bandwidth",),
    "FLOP/s": ("*performance",),
    "s": ("*latency*", "*_completion_*", "*_time", "time_to_*", "start_time_at_*", "elapsed", "jitter", "*cpu_per_*"),
    "B": ("memory_overhead", "vmm_memory", "added_memory*", "snapshot_size", "*_mapped"),
    "%": ("loss",),
    "count": ("retransmits", "errors", "events", "sandboxes", "host_cycles_per_byte", "syscalls_*"),
}


def unit_of(metric: str, declaration: Mapping[str, Any]) -> str:
    """Empty if only a run can tell."""
    names = [metric, metric.removeprefix("total_")]
    for name, declared in declaration.get("metrics", {}).items():
        if names_any(re.sub(r"{\w+}", "*", name).casefold(), names):
            return unprefixed(declared["unit"])[0] if declared.get("unit") else ""
    if metric.endswith("throughput") and declaration.get("parser") in _NETWORK_PARSERS:
        return "bit/s"
    return next((unit for unit, patterns in _BY_NAME.items() if any(names_any(each, names) for each in patterns)), "")
