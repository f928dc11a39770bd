"""The metrics that a case can give, so that a claim about any other is refused before it has cost a campaign."""

import re
from fnmatch import fnmatchcase
from typing import Any

from isobench.reading.observers.cpu import HOST_PARTS, SANDBOX_PARTS
from isobench_model.spelling import spelling


def _latencies(*prefixes: str) -> list[str]:
    return [f"{prefix}latency_{kind}" for prefix in prefixes for kind in ("mean", "min", "max", "p[0-9]*")]


def _each(template: str, *words: str) -> list[str]:
    return [template.format(word) for word in words]


_STREAM = _each("{}_bandwidth", "copy", "scale", "add", "triad")
_DIRECTIONS = ("read", "write", "trim", "mixed")
_FIO_LATENCIES = (*_each("{}_latency", *_DIRECTIONS, "sync"), *_each("{}_completion", *_DIRECTIONS))
_BY_PARSER = {
    "fio": [
        *_each("{}_iops", *_DIRECTIONS),
        *_each("{}_bandwidth", *_DIRECTIONS),
        *(f"{part}_{kind}" for part in _FIO_LATENCIES for kind in ("mean", "p[0-9]*")),
    ],
    "gups": ["update_rate"],
    "hpcc": ["*_performance", "*_update_rate", "*_bandwidth"],
    "hpcc-linpack": ["performance"],
    "hpcc-randomaccess": ["update_rate"],
    "hpcc-stream": _STREAM,
    "iperf3": ["throughput", "sent_throughput", "retransmits", "jitter", "loss"],
    "lcov": ["files", "lines", "lines_hit", "branches", "branches_hit"],
    "linpack": ["performance", "best_performance"],
    "mpstat": ["usr", "user", "nice", "sys", "iowait", "irq", "soft", "steal", "guest", "gnice", "idle"],
    "netperf": ["throughput", "transaction_rate", "latency_stddev", *_latencies("")],
    "nuttcp": ["throughput", "retransmits", "loss"],
    "ping": ["loss", *_latencies("")],
    "redis-benchmark": ["throughput", *_latencies("")],
    "stream": _STREAM,
    "stress-ng": ["throughput", "operations"],
    "sysbench": [
        *("throughput", "query_throughput", "bandwidth", "errors", "events", "total_time", *_latencies("")),
        *(*_each("{}_iops", "read", "write"), *_each("{}_bandwidth", "read", "write")),
    ],
    "tinymembench": ["*_bandwidth", "single_read_latency", "dual_read_latency"],
    "ycsb": ["throughput", *_latencies("*_", "*_intended_")],
}
_BY_OBSERVER = {
    "cpu": [*HOST_PARTS, *SANDBOX_PARTS, "sandbox_cpu", *_each("cpu_per_{}", "op", "byte", "bit", "flop")],
    "profile": ["profile_samples", "profile_unmatched"],
    "syscalls": _each("syscalls_{}", "made", "allowed", "denied", "total"),
    "hap": ["hap_functions", "hap_epss", "hap_epss_functions", "hap_in_*"],
    "coverage": ["coverage_lines", "coverage_branches", "coverage_in_*", "coverage_calls_*"],
    "tenants": [
        *_each("I_{}", "intFree", "plr", "plr_loss", "ulr", "base", "intBase", "end"),
        *("S_I", "change_point", "steady_use_at_*", "disruptive_use_at_*"),
    ],
}
_BY_KEY = {
    "starts": ["time_to_marker", "time_to_exit", "memory_overhead", "vmm_memory"],
    "weighed": ["memory_overhead", "vmm_memory"],
    "per_byte": ["host_cpu_per_byte", "host_cycles_per_byte"],
}


def metrics_of(declaration: dict[str, Any], observers: list[str], profile_categories: list[str]) -> list[str]:
    """Patterns, in which * stands for what only a run decides."""
    own = [re.sub(r"{\w+}", "*", name) for name in declaration.get("metrics", {})]
    own += _BY_PARSER.get(declaration.get("parser", ""), [])
    return [
        *(own or ["elapsed"]),
        *_each("total_{}", *own),
        *(metric for key, metrics in _BY_KEY.items() if key in declaration for metric in metrics),
        *(metric for observer in observers for metric in _BY_OBSERVER[observer]),
        *(_each("profile_{}", *profile_categories) if "profile" in observers else []),
    ]


def complaint(metric: str, known: list[str]) -> str:
    """Empty if it is one of them. A figure's metric may itself be a pattern."""
    typed = metric.lower()
    if any(fnmatchcase(typed.replace("*", "0"), each.lower()) or fnmatchcase(each.lower(), typed) for each in known):
        return ""
    return f"no metric {metric!r}. {spelling(metric, known)}"
