"""Where on a node the sandboxes and their clients run."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.errors import Refusal
from isobench_control.node import Node
from isobench_model.plan import Size

MOST_MEMORY = 0.9  # of the node's
SPARE_MEMORY = 0.75  # for VMs whose memory is unlimited


def place(asked: SandboxRequest, node: Node) -> Size:
    """Instances get CPUs of their own while those last, and then share them in turn."""
    by_numa = _grouped(node.cpus, "numa", node)
    cpus, nodes, total, where = node.cpus, list(by_numa), node.memory, "the node"
    if asked.numa == "local":
        cpus, total, nodes, where = by_numa[nodes[0]], total // len(nodes), nodes[:1], "a NUMA node"
    elif asked.numa == "interleave":
        cpus = [cpu for turn in itertools.zip_longest(*by_numa.values()) for cpu in turn if cpu is not None]
    vcpus, memory = asked.vcpus or len(cpus), asked.memory
    if vcpus > len(cpus):
        raise Refusal(f"sandbox_vcpus is {vcpus}, but {where} has {len(cpus)}. Lower it.")
    if memory and memory > MOST_MEMORY * total:
        raise Refusal(f"sandbox_memory is {memory >> 20} MiB, but {where} has {total >> 20} MiB in all. Lower it.")
    _check_huge_pages(asked, node)
    first, *others = itertools.islice(_cpu_sets(cpus, vcpus, node, asked.numa != "interleave"), asked.instances)
    # Rounded, since the total moves a little from boot to boot.
    spare = max(int(SPARE_MEMORY * total / asked.instances) >> 27, 1) << 27
    return Size(
        vcpus=vcpus,
        cpus=first,
        memory=memory,
        guest_memory=memory or spare,
        more_instances=others,
        numa=asked.numa,
        memory_nodes=[] if asked.numa == "inherit" else sorted(nodes),
        huge_pages=asked.huge_pages,
        spare_cpus=_spare_cpus([first, *others], asked.spare_cpus, cpus, node),
    )


def fitted(asked: SandboxRequest, node: Node) -> SandboxRequest:
    """No larger than the node can give."""
    by_numa, cpus, spare = _grouped(node.cpus, "numa", node), node.cpus, SPARE_MEMORY * node.memory
    if asked.numa == "local":
        cpus, spare = next(iter(by_numa.values())), spare / len(by_numa)
    return replace(
        asked,
        vcpus=asked.vcpus and min(asked.vcpus, len(cpus)),
        memory=asked.memory and min(asked.memory, max(int(spare) >> 27, 1) << 27),
    )


def client_cpus(sandbox: Size, node: Node) -> list[int]:
    """Other cores, on the sandbox's NUMA nodes if those have as many to spare. Failing that, whatever there is."""
    used = sandbox.all_cpus()
    cores, homes = {node.layout[cpu].core for cpu in used}, {node.layout[cpu].numa for cpu in used}
    apart = [cpu for cpu in node.cpus if node.layout[cpu].core not in cores]
    near = [cpu for cpu in apart if node.layout[cpu].numa in homes]
    return sorted(near if len(near) >= len(used) else apart or set(node.cpus) - used or used)


def caches(cpus: list[int], node: Node) -> list[int]:
    """The size of each last-level cache that these CPUs reach, 0 if unknown. On EPYC each few cores have their own."""
    return list({node.layout[cpu].cache: node.layout[cpu].cache_bytes for cpu in cpus}.values())


def why_no_shared_huge_pages(node: Node) -> str:
    mode = node.provenance["memory"].get("shared_huge_pages") or "absent"
    if re.search(r"\[(always|within_size|force)\]", mode):
        return ""
    return (
        f"The platform keeps a sandbox's memory in shared memory, for which the node's huge pages are set to {mode!r}."
        " On the node, write always to /sys/kernel/mm/transparent_hugepage/shmem_enabled."
    )


def _spare_cpus(cpu_sets: list[list[int]], count: int, cpus: list[int], node: Node) -> list[int]:
    """Other cores ahead of the sandboxes' second threads, and of those the nearest."""
    used = {cpu for each in cpu_sets for cpu in each}
    if count > len(free := [cpu for cpu in cpus if cpu not in used]):
        raise Refusal(f"sandbox_spare_cpus is {count}, but the sandboxes leave {len(free)}. Lower it.")
    cores, homes, shared = (_grouped(list(used), key, node) for key in ("core", "numa", "cache"))

    def distance(cpu: int) -> tuple[bool, bool, bool]:
        place = node.layout[cpu]
        return place.core in cores, place.numa not in homes, place.cache not in shared

    return sorted(sorted(free, key=distance)[:count])


def _cpu_sets(cpus: list[int], vcpus: int, node: Node, together: bool) -> Iterator[list[int]]:
    """The CPUs of one sandbox after another. `cpus` are in the order of preference."""
    free: list[int] = []
    while True:
        chosen = _closest(free, vcpus, node) if together else free[:vcpus]
        free = [cpu for cpu in free if cpu not in chosen]
        if len(chosen) < vcpus:
            unused = [cpu for cpu in cpus if cpu not in chosen]
            more = _closest(unused, vcpus - len(chosen), node) if together else unused[: vcpus - len(chosen)]
            chosen, free = chosen + more, [cpu for cpu in cpus if cpu not in more]
        yield sorted(chosen)


def _closest(free: list[int], count: int, node: Node) -> list[int]:
    """Whole cores, under one last-level cache if they fit, or else in one NUMA node and under the fewest caches."""
    threads = _grouped(free, "core", node).values()
    # A core of which a sandbox has a thread already is no longer whole.
    most = max(map(len, threads), default=0)
    cores = [each[0] for each in threads if len(each) == most]
    if len(cores) < count:
        return free[:count]
    homes = {cpu: (node.layout[cpu].numa, node.layout[cpu].cache) for cpu in cores}
    under_cache: dict[object, list[int]] = {}
    for cpu in cores:
        under_cache.setdefault(homes[cpu], []).append(cpu)
        if len(under_cache[homes[cpu]]) == count:
            return under_cache[homes[cpu]]
    near = next((each for each in _grouped(cores, "numa", node).values() if len(each) >= count), cores)
    return sorted(near, key=lambda cpu: (homes[cpu][0], -len(under_cache[homes[cpu]])))[:count]


def _grouped(cpus: list[int], key: str, node: Node) -> dict[Any, list[int]]:
    groups: dict[Any, list[int]] = {}
    for cpu in cpus:
        groups.setdefault(getattr(node.layout[cpu], key), []).append(cpu)
    return groups


def _check_huge_pages(asked: SandboxRequest, node: Node) -> None:
    mode = node.provenance["memory"].get("transparent_huge_pages") or "absent"
    if asked.huge_pages == "always" and "[always]" not in mode:
        raise Refusal(
            f"sandbox_huge_pages is always, but the node's transparent huge pages are {mode!r}, which a container"
            " cannot override. Set tuning_transparent_huge_pages=always."
        )
