"""Where on a node the sandboxes and their clients run."""

import itertools

from isobench_control.errors import Refusal
from isobench_control.variables import Json

MOST_MEMORY = 0.9  # of the node's
_SPARE_MEMORY = 0.75  # for VMs whose memory is unlimited


def place(wish: Json, node: Json) -> Json:
    """The plan's `sandbox`. Instances get CPUs of their own while those last, and then share them in turn."""
    by_numa = {
        numa: [cpu for cpu in node["cpus"] if _at(cpu, node)["numa"] == numa]
        for numa in dict.fromkeys(_at(cpu, node)["numa"] for cpu in node["cpus"])
    }
    nodes, total, where = list(by_numa), node["provenance"]["memory"]["bytes"], "the node"
    cpus = node["cpus"]
    if wish["numa"] == "local":
        cpus, total, nodes, where = by_numa[nodes[0]], total // len(nodes), nodes[:1], "a NUMA node"
    elif wish["numa"] == "interleave":
        cpus = [cpu for turn in itertools.zip_longest(*by_numa.values()) for cpu in turn if cpu is not None]
    vcpus, memory = wish["vcpus"] or len(cpus), wish["memory"]
    if vcpus > len(cpus):
        raise Refusal(f"sandbox_vcpus is {vcpus}, but {where} has {len(cpus)}. Lower it.")
    if memory and memory > MOST_MEMORY * total:
        raise Refusal(f"sandbox_memory is {memory >> 20} MiB, but {where} has {total >> 20} MiB in all. Lower it.")
    _check_huge_pages(wish, node)
    turns = itertools.cycle(cpus)
    first, *others = (sorted(itertools.islice(turns, vcpus)) for _ in range(wish["instances"]))
    # Rounded, since the total moves a little from boot to boot.
    spare = max(int(_SPARE_MEMORY * total / wish["instances"]) >> 27, 1) << 27
    return (
        {"vcpus": vcpus, "cpus": first, "memory": memory, "guest_memory": memory or spare}
        | ({"more_instances": others} if others else {})
        | ({"numa": wish["numa"], "memory_nodes": sorted(nodes)} if wish["numa"] != "inherit" else {})
        | ({"huge_pages": wish["huge_pages"]} if wish["huge_pages"] != "inherit" else {})
    )


def client_cpus(sandbox: Json, node: Json) -> list[int]:
    """Other cores, on the sandbox's NUMA nodes if those have as many to spare. Failing that, whatever there is."""
    taken = set(sandbox["cpus"]).union(*sandbox.get("more_instances", []))
    cores, homes = ({_at(cpu, node)[key] for cpu in taken} for key in ("core", "numa"))
    apart = [cpu for cpu in node["cpus"] if _at(cpu, node)["core"] not in cores]
    near = [cpu for cpu in apart if _at(cpu, node)["numa"] in homes]
    return sorted(near if len(near) >= len(taken) else apart or set(node["cpus"]) - taken or taken)


def caches(cpus: list[int], node: Json) -> list[int]:
    """The size of each last-level cache that these CPUs reach, 0 if unknown. On EPYC each few cores have their own."""
    return list({_at(cpu, node)["cache"]: _at(cpu, node)["cache_bytes"] for cpu in cpus}.values())


def _at(cpu: int, node: Json) -> Json:
    return dict(node["layout"][str(cpu)])


def _check_huge_pages(wish: Json, node: Json) -> None:
    mode = node["provenance"]["memory"].get("transparent_huge_pages") or "absent"
    if wish["huge_pages"] == "always" and "[always]" not in mode:
        raise Refusal(
            f"sandbox_huge_pages is always, but the node's transparent huge pages are {mode!r}, which a container"
            " cannot override. Write always to /sys/kernel/mm/transparent_hugepage/enabled there."
        )
