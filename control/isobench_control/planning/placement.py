"""Where on a node the sandboxes and their clients run."""

import itertools
import re
from collections.abc import Iterator
from typing import Any

from isobench_control.config.variables import Json
from isobench_control.errors import Refusal

MOST_MEMORY = 0.9  # of the node's
SPARE_MEMORY = 0.75  # for VMs whose memory is unlimited


def place(wish: Json, node: Json) -> Json:
    """The plan's `sandbox`. Instances get CPUs of their own while those last, and then share them in turn."""
    by_numa = _grouped(node["cpus"], "numa", node)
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
    first, *others = itertools.islice(_seats(cpus, vcpus, node, wish["numa"] != "interleave"), wish["instances"])
    # Rounded, since the total moves a little from boot to boot.
    spare = max(int(SPARE_MEMORY * total / wish["instances"]) >> 27, 1) << 27
    spare_cpus = _spare_cpus([first, *others], wish["spare_cpus"], cpus, node)
    return (
        {"vcpus": vcpus, "cpus": first, "memory": memory, "guest_memory": memory or spare}
        | ({"more_instances": others} if others else {})
        | ({"numa": wish["numa"], "memory_nodes": sorted(nodes)} if wish["numa"] != "inherit" else {})
        | ({"huge_pages": wish["huge_pages"]} if wish["huge_pages"] != "inherit" else {})
        | ({"spare_cpus": spare_cpus} if spare_cpus else {})
    )


def taken(sandbox: Json) -> set[int]:
    """The CPUs of all its instances, and the spare ones."""
    return set(sandbox["cpus"]).union(sandbox.get("spare_cpus", []), *sandbox.get("more_instances", []))


def fitted(wish: Json, node: Json) -> Json:
    """No larger than the node can give."""
    by_numa, spare = _grouped(node["cpus"], "numa", node), SPARE_MEMORY * node["provenance"]["memory"]["bytes"]
    cpus = node["cpus"]
    if wish["numa"] == "local":
        cpus, spare = next(iter(by_numa.values())), spare / len(by_numa)
    most = {"vcpus": len(cpus), "memory": max(int(spare) >> 27, 1) << 27}
    return wish | {key: min(wish[key], amount) for key, amount in most.items() if wish[key]}


def client_cpus(sandbox: Json, node: Json) -> list[int]:
    """Other cores, on the sandbox's NUMA nodes if those have as many to spare. Failing that, whatever there is."""
    used = taken(sandbox)
    cores, homes = ({_at(cpu, node)[key] for cpu in used} for key in ("core", "numa"))
    apart = [cpu for cpu in node["cpus"] if _at(cpu, node)["core"] not in cores]
    near = [cpu for cpu in apart if _at(cpu, node)["numa"] in homes]
    return sorted(near if len(near) >= len(used) else apart or set(node["cpus"]) - used or used)


def caches(cpus: list[int], node: Json) -> list[int]:
    """The size of each last-level cache that these CPUs reach, 0 if unknown. On EPYC each few cores have their own."""
    return list({_at(cpu, node)["cache"]: _at(cpu, node)["cache_bytes"] for cpu in cpus}.values())


def why_no_shared_huge_pages(node: Json) -> str:
    mode = node["provenance"]["memory"].get("shared_huge_pages") or "absent"
    if re.search(r"\[(always|within_size|force)\]", mode):
        return ""
    return (
        f"Its memory is shared memory to the node, whose huge pages for that are {mode!r}."
        " Write always to /sys/kernel/mm/transparent_hugepage/shmem_enabled there."
    )


def _spare_cpus(seats: list[list[int]], count: int, cpus: list[int], node: Json) -> list[int]:
    """Other cores ahead of the sandboxes' second threads, and of those the nearest."""
    used = {cpu for seat in seats for cpu in seat}
    if count > len(free := [cpu for cpu in cpus if cpu not in used]):
        raise Refusal(f"sandbox_spare_cpus is {count}, but the sandboxes leave {len(free)}. Lower it.")
    cores, homes, shared = ({_at(cpu, node)[key] for cpu in used} for key in ("core", "numa", "cache"))

    def distance(cpu: int) -> tuple[bool, bool, bool]:
        place = _at(cpu, node)
        return place["core"] in cores, place["numa"] not in homes, place["cache"] not in shared

    return sorted(sorted(free, key=distance)[:count])


def _seats(cpus: list[int], vcpus: int, node: Json, together: bool) -> Iterator[list[int]]:
    """The CPUs of one sandbox after another. `cpus` are in the order of preference."""
    free: list[int] = []
    while True:
        seat = _closest(free, vcpus, node) if together else free[:vcpus]
        free = [cpu for cpu in free if cpu not in seat]
        if len(seat) < vcpus:
            unused = [cpu for cpu in cpus if cpu not in seat]
            more = _closest(unused, vcpus - len(seat), node) if together else unused[: vcpus - len(seat)]
            seat, free = seat + more, [cpu for cpu in cpus if cpu not in more]
        yield sorted(seat)


def _closest(free: list[int], count: int, node: Json) -> list[int]:
    """Whole cores, under one last-level cache if they fit, or else in one NUMA node and under the fewest caches."""
    threads = _grouped(free, "core", node).values()
    # A core of which a sandbox has a thread already is no longer whole.
    most = max(map(len, threads), default=0)
    cores = [each[0] for each in threads if len(each) == most]
    if len(cores) < count:
        return free[:count]
    homes = {cpu: (_at(cpu, node)["numa"], _at(cpu, node)["cache"]) for cpu in cores}
    under_cache: dict[object, list[int]] = {}
    for cpu in cores:
        under_cache.setdefault(homes[cpu], []).append(cpu)
        if len(under_cache[homes[cpu]]) == count:
            return under_cache[homes[cpu]]
    near = next((each for each in _grouped(cores, "numa", node).values() if len(each) >= count), cores)
    return sorted(near, key=lambda cpu: (homes[cpu][0], -len(under_cache[homes[cpu]])))[:count]


def _grouped(cpus: list[int], key: str, node: Json) -> dict[Any, list[int]]:
    groups: dict[Any, list[int]] = {}
    for cpu in cpus:
        groups.setdefault(_at(cpu, node)[key], []).append(cpu)
    return groups


def _at(cpu: int, node: Json) -> Json:
    place: Json = node["layout"][str(cpu)]
    return place


def _check_huge_pages(wish: Json, node: Json) -> None:
    mode = node["provenance"]["memory"].get("transparent_huge_pages") or "absent"
    if wish["huge_pages"] == "always" and "[always]" not in mode:
        raise Refusal(
            f"sandbox_huge_pages is always, but the node's transparent huge pages are {mode!r}, which a container"
            " cannot override. Set tuning_transparent_huge_pages=always."
        )
