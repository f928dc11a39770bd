"""Volpert's scenarios as drafts of cases, in each of which two tenants contend for one resource."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from isobench_control.config import sandboxes, values
from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal
from isobench_control.workloads import drafts, observers, scenarios, setting_names
from isobench_control.workloads.declarations import Declaration
from isobench_control.workloads.draft_record import Contention, Draft
from isobench_control.workloads.scenarios import CONTROLS, MEASURED, RESOURCES, SCENARIOS, Resource
from isobench_model.shares import proper_share

_UNDEFINED = {("memory", "overcommit"), ("network", "escape"), *(("network", control) for control in CONTROLS)}
_UNDEFINED_AT_FIRST = _UNDEFINED | {("memory", control) for control in CONTROLS}
_BUILD = "install tenant /usr/local/bin; gcc -O2 -Wall -Werror -o /usr/local/bin/cpu_load cpu_load.c"
_EACH_VCPU, _EACH_LOAD = 16 << 20, 4 << 20  # the bytes that are allowed for each
_FIRST_PORT = 5201
_SERVERS = "for ((port = $0; port <= $1; port++)); do iperf3 --server --port=$port & done; wait -n"


def declare(files: Json, variables: Variables) -> list[Draft]:
    setting_names.refuse_near([f"isolation_{name}" for name in (*_READERS, "disk_iops")], variables)
    given = {name: variables.read(f"isolation_{name}", reader) for name, reader in _READERS.items()}
    given["disk_iops"] = variables.optional("isolation_disk_iops", lambda value: values.integer(value, least=100))
    if observers.chosen(variables):
        raise Refusal("isolation.yml has its own observer for the two tenants. Leave campaign_observers unset.")
    if len(requested := sandboxes.requested(variables)) > 1 or requested[0].instances > 1:
        raise Refusal(
            "isolation.yml always runs two sandboxes, one for each tenant."
            " Give each sandbox_* setting a single value, and leave sandbox_instances at 1."
        )
    pairs = [(resource, scenario) for resource in given["resources"] for scenario in given["scenarios"]]
    undefined = _UNDEFINED if given["revision"] > 1 else _UNDEFINED_AT_FIRST
    if not (defined := [pair for pair in pairs if pair not in undefined]):
        raise Refusal(f"There is no {pairs[0][1]} scenario for {pairs[0][0]}. Choose another in isolation_scenarios.")
    return [_draft(files, resource, scenario, given, requested[0]) for resource, scenario in defined]


def _draft(files: Json, resource: Resource, scenario: str, given: Json, sandbox: SandboxRequest) -> Draft:
    step, steps = given["step_time"], given["steps"]
    length = scenarios.length(step, steps)
    revised = given["revision"] > 1
    is_measured = resource == "disk" and given["measure_disk"] and revised and not given["disk_iops"]
    shares_cpus = resource == "cpu" or (resource == "disk" and revised)  # one CPU would not fill a fast disk
    where = {"cpu": "{vcpus}", "memory": "-", "disk": "load", "network": "{server}"}[resource]
    workload: Json = {
        "name": "isolation",
        "packages": ["fio", "gcc", "iperf3", "libc6-dev", "stress-ng"],
        "build": {"name": "tenant", "files": files, "script": _BUILD},
        "uses": ["fork", *(["direct_io"] if resource == "disk" else [])],
        "command": ["tenant", *(["--revised"] if revised else []), resource, where, str(step), str(length)],
        "duration": length + (2 * step + 1) * is_measured,
        "headline": ["I_intFree", "I_plr"],
    }
    if shares_cpus:  # in the first revision, each step starts one more process for each vCPU
        workload |= {"derived": {"needed": f"vcpus * {_EACH_VCPU + steps * _EACH_LOAD}"}}
        workload |= {"memory": "{needed}", "memory_grows": "true"}
    if resource == "disk":
        workload |= {"target": "disk", "files": {"load": "256MiB"}, "direct_files": ["load"]}
    if resource == "network":
        last = str(_FIRST_PORT + steps + 1)
        workload |= {"server": ["bash", "-c", _SERVERS, str(_FIRST_PORT), last], "ports": [last]}
    sandbox = replace(sandbox, instances=2, spare_cpus=0, vcpus=given["cpus"] if shares_cpus else sandbox.vcpus)
    if resource == "memory" and sandbox.numa == "inherit":
        sandbox = replace(sandbox, numa="local")
    capacity = {"cpu": None, "memory": given["memory"], "disk": given["disk_iops"], "network": given["link_mbits"]}
    contention = Contention(
        resource=resource,
        scenario=scenario,
        capacity=capacity[resource],
        steps=steps,
        step=step,
        threshold=given["threshold"],
    )
    draft = drafts.draft(
        drafts.Maker(Declaration.from_json(workload)), f"{resource}-{scenario}", {}, sandbox, ["tenants"]
    )
    # The revision becomes a word of each result's `setup`, which keeps its series apart from earlier ones.
    settings = {"revision": given["revision"]} | ({"capacity": MEASURED} if is_measured else {})
    if resource == "cpu":
        settings |= {"cpus": given["cpus"] or "all", "kata_vcpus": given["kata_vcpus"]}
    marked = {"settings": settings, "revised": {"revision": "true"}} if revised else {}
    return draft.model_copy(update={"contention": contention, **marked})


def _some_of(choices: tuple[str, ...]) -> Callable[[Any], list[str]]:
    def read(value: object) -> list[str]:
        if not (chosen := [values.choice(item, choices) for item in values.items(value)]):
            raise ValueError(f"some of {', '.join(choices)}")
        return list(dict.fromkeys(chosen))

    return read


def _memory(value: object) -> int | None:
    if str(value).strip().lower() == "all":
        return None
    if (size := values.size(value)) < 1 << 30:
        raise ValueError("all, or at least 1GiB")
    return size


_READERS: dict[str, Callable[[Any], Any]] = {
    "resources": _some_of(RESOURCES),
    "scenarios": _some_of(tuple(SCENARIOS)),
    "steps": lambda value: values.integer(value, least=2, most=50),
    "step_time": lambda value: values.integer(value, least=2, most=3600),
    "threshold": proper_share,
    "cpus": sandboxes.SETTINGS["sandbox_vcpus"],
    "kata_vcpus": lambda value: values.choice(value, ("shared", "limit")),
    "memory": _memory,
    "measure_disk": values.switch,
    "revision": lambda value: values.integer(value, least=1, most=2),
    "link_mbits": lambda value: values.integer(value, least=10),
}
