"""The settings in which the cases of a benchmark differ, from a campaign's plans."""

import json
import math
import re
import shlex
from collections.abc import Iterable
from typing import Any

from isobench.reading.campaigns.nodes import Node
from isobench.reading.series import grouped
from isobench.reading.swept import NUMBER, SWITCH, TEXT, Setting, Settings, column_name
from isobench_model.plan import Case, Plan
from isobench_model.sizes import size_label

# A plan stores no units. These are the settings whose unit neither their values nor their cases' names give away.
KNOWN_UNITS = {
    "B": (
        *("fio_block_size", "http_size", "iperf3_mtu", "netperf_request_size", "netperf_response_size"),
        *("nuttcp_mtu", "ping_size", "redis_value_size", "sysbench_memory_block_size"),
    ),
    "%": ("fio_read_share", "redis_get_share"),
    "s": ("memcached_warm_up", "mysql_warm_up"),
}
_UNIT_OF = {setting: unit for unit, settings in KNOWN_UNITS.items() for setting in settings}


def swept_settings(nodes: Iterable[Node]) -> dict[tuple[str, str, str], Settings]:
    """By node, benchmark and planned case. A setting that one node sweeps is given for all of them."""
    planned = ((node.name, node.plan, case) for node in nodes if node.plan for case in node.plan.cases)
    found = {}
    for benchmark, alike in grouped((each[2].benchmark, each) for each in planned).items():
        rows = [(node, case, _settings(plan, case)) for node, plan, case in alike]
        spellings = grouped(((node, name), _plain(value)) for node, _, given in rows for name, value in given.items())
        swept = dict.fromkeys(name for (_, name), values in spellings.items() if len(set(values)) > 1)
        values = grouped((name, (case, given[name])) for _, case, given in rows for name in swept if name in given)
        kinds = {name: _kind(benchmark, name, own) for name, own in values.items()}
        for node, case, given in rows:
            found[node, benchmark, case.name] = {
                column_name(name): Setting(kind, str(_plain(given[name])) if kind == TEXT else given[name])
                for name, kind in kinds.items()
                if name in given
            }
    return found


def _settings(plan: Plan, case: Case) -> dict[str, Any]:
    of_tenants = {"resource": case.tenants.resource, "scenario": case.tenants.scenario} if case.tenants else {}
    return _of_the_sandbox(plan, case) | case.settings | of_tenants


def _of_the_sandbox(plan: Plan, case: Case) -> dict[str, Any]:
    """Only those in the case's name. The others may differ too, as where a case's memory grew to hold its data."""
    size, shared = plan.sandbox_for(case), re.search(r"-shared_cores=(\d{1,9})", case.name)
    values = {
        "vcpus": size.vcpus,
        "memory": size.memory or math.inf,
        "instances": len(size.instances()),
        "numa": size.numa,
        "huge_pages": size.huge_pages,
        "spare_cpus": len(size.spare_cpus),
        "shared_cores": int(shared[1]) if shared else 0,
    }
    return {
        f"sandbox_{name}" if name in case.settings else name: value
        for name, value in values.items()
        if f"-{name}=" in case.name
    }


def _plain(value: object) -> object:
    if isinstance(value, list):
        return shlex.join(map(str, value))
    return value if isinstance(value, int | float | str) else json.dumps(value, sort_keys=True)


def _kind(benchmark: str, name: str, values: list[tuple[Case, object]]) -> str:
    if all(isinstance(value, bool) for _, value in values):
        return SWITCH
    numbers = [(case, value) for case, value in values if isinstance(value, int | float) and type(value) is not bool]
    if len(numbers) < len(values):
        return TEXT
    if unit := _UNIT_OF.get(f"{benchmark}_{name}"):
        return unit
    if any(_is_named_as_a_size(case, value) for case, value in numbers):
        return "B"
    if name == "rate" and all(case.rate == value for case, value in numbers):
        return "op/s"
    is_a_runtime = name == "runtime" and all(case.duration >= value for case, value in numbers)
    # Of the types of settings, only seconds are stored with a decimal point.
    return "s" if is_a_runtime or all(isinstance(value, float) for _, value in numbers) else NUMBER


def _is_named_as_a_size(case: Case, value: float) -> bool:
    if not (isinstance(value, int) and value > 0 and value % 1024 == 0):
        return False
    return bool(re.search(rf"(?<![\d.]){size_label(value)}", case.name)) and not re.search(
        rf"{value}(?![\dkmgt])", case.name
    )
