"""The CPUs and the memory of a case's sandboxes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import cycle, islice

from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.errors import Refusal
from isobench_control.planning.placement.cores import closest, interleaved
from isobench_control.planning.placement.machine import Machine
from isobench_model.plan import Size
from isobench_model.topology import Core

MOST_MEMORY = 0.9  # of the node's
SPARE_MEMORY = 0.75  # for VMs whose memory is unlimited
_CLIENTS_SHARE = 4  # sandboxes that would fill the machine leave their client one core in so many
_Choice = Callable[[list[Core], int], list[Core]]


def place(asked: SandboxRequest, machine: Machine, client_threads: int = 0) -> Size:
    """Instances get cores of their own while those last, then the cores' other threads, and then share in turn.

    `client_threads` are the CPUs that the clients of all instances can use, if they run on this machine.
    """
    scope = _scope(asked, machine)
    where, total = "a NUMA node" if asked.numa == "local" else "the node", scope.memory
    vcpus, memory = asked.vcpus or len(scope.cpus), asked.memory
    if vcpus > len(scope.cpus):
        raise Refusal(f"sandbox_vcpus is {vcpus}, but {where} has {len(scope.cpus)}. Lower it.")
    if memory and total is not None and memory > MOST_MEMORY * total:
        raise Refusal(f"sandbox_memory is {memory >> 20} MiB, but {where} has {total >> 20} MiB in all. Lower it.")
    # Under `local`, a client finds cores on the other NUMA nodes.
    kept = client_threads if len(scope.cores) == len(machine.cores) else 0
    cores = _without_the_clients(scope, vcpus * asked.instances, asked.spare_cpus, kept)

    def choose(free: list[Core], count: int) -> list[Core]:
        return interleaved(free, count) if asked.numa == "interleave" else closest(free, count, machine.home)

    if asked.shared_cores:
        first, *others = [_pool(asked.shared_cores, vcpus, scope.cores, where, choose)] * asked.instances
    else:
        first, *others = islice(_cpu_sets(cores, vcpus, choose), asked.instances)
    used = {cpu for cpus in (first, *others) for cpu in cpus}
    nodes = [node for node in scope.numa_nodes if scope.numa_memory.get(node, 1)]
    return Size(
        vcpus=vcpus,
        cpus=first,
        memory=memory,
        guest_memory=memory or _rounded(SPARE_MEMORY * (total or 0) / asked.instances),
        more_instances=others,
        numa=asked.numa,
        memory_nodes=[] if asked.numa == "inherit" else nodes,
        huge_pages=asked.huge_pages,
        spare_cpus=_spare_cpus(used, asked.spare_cpus, scope, keep_a_core=kept > 0),
    )


def fitted(asked: SandboxRequest, machine: Machine) -> SandboxRequest:
    """No larger than the node can give."""
    scope = _scope(asked, machine)
    vcpus = asked.vcpus and min(asked.vcpus, len(scope.cpus))
    smaller = replace(
        asked,
        vcpus=vcpus,
        memory=asked.memory and min(asked.memory, _rounded(SPARE_MEMORY * (scope.memory or 0))),
        spare_cpus=min(asked.spare_cpus, max(len(scope.cpus) - (vcpus or len(scope.cpus)) * asked.instances, 0)),
    )
    return _sharing_at_most(len(scope.cores), smaller, scope)


def leaving_a_client_cores(asked: SandboxRequest, machine: Machine) -> SandboxRequest:
    """With fewer vCPUs, if the sandboxes would otherwise take every core."""
    cores = len(machine.cores)
    left = cores - max(cores // _CLIENTS_SHARE, 1)
    if asked.shared_cores and (asked := _sharing_at_most(left, asked, _scope(asked, machine))).shared_cores:
        return asked
    each = left // asked.instances
    takes_all = (asked.vcpus or len(_scope(asked, machine).cpus)) * asked.instances >= cores
    is_confined = len(_scope(asked, machine).cores) < cores
    return replace(asked, vcpus=each) if each and takes_all and not is_confined else asked


def with_at_most(vcpus: int, asked: SandboxRequest, machine: Machine) -> SandboxRequest:
    """One that has more gets a vCPU for each core, so that no core has more of them than another."""
    scope = _scope(asked, machine)
    return replace(asked, vcpus=min(vcpus, len(scope.cores))) if (asked.vcpus or len(scope.cpus)) > vcpus else asked


def _sharing_at_most(cores: int, asked: SandboxRequest, scope: Machine) -> SandboxRequest:
    """Cores that have no CPU beyond one sandbox's vCPUs are not worth sharing."""
    cores = min(cores, asked.shared_cores)
    fewest_cpus = sum(sorted(len(core.cpus) for core in scope.cores)[:cores])
    return replace(asked, shared_cores=cores if fewest_cpus > (asked.vcpus or len(scope.cpus)) else 0)


def _pool(count: int, vcpus: int, cores: list[Core], where: str, choose: _Choice) -> list[int]:
    if count > len(cores):
        raise Refusal(f"sandbox_shared_cores is {count}, but {where} has {len(cores)}. Lower it.")
    if len(cpus := sorted(cpu for core in choose(cores, count) for cpu in core.cpus)) <= vcpus:
        raise Refusal(
            f"sandbox_shared_cores gives {len(cpus)} CPU(s), which must be more than sandbox_vcpus. Raise it."
        )
    return cpus


def _rounded(amount: float) -> int:
    """To 128 MiB, since the node's total moves a little from boot to boot."""
    return max(int(amount) >> 27, 1) << 27


def _scope(asked: SandboxRequest, machine: Machine) -> Machine:
    """Under `local`, the NUMA node that suits it best."""
    if asked.numa != "local":
        return machine

    def shortcomings(node: Machine) -> tuple[int, ...]:
        vcpus, memory = asked.vcpus or 1, asked.memory or 1
        lacks_memory = node.memory is not None and memory > MOST_MEMORY * node.memory
        caches = {core.cache for core in closest(node.cores, vcpus, None)}
        lacking = max(vcpus - len(node.cpus), 0), lacks_memory, max(vcpus - len(node.cores), 0)
        return node.memory == 0, *lacking, len(caches), node.numa_nodes != [machine.home]

    return min(map(machine.within, machine.numa_nodes), key=shortcomings)


def _without_the_clients(scope: Machine, needed: int, spare: int, client_threads: int) -> list[Core]:
    """Where the vCPUs cannot have a core each anyway, some more of them double up, to leave the client whole cores."""
    if not client_threads or needed <= len(scope.cores):
        return scope.cores
    # The client gets those with the fewest threads, and the last ones, so that the rest fill sockets and caches.
    cores = sorted(scope.cores, key=lambda core: (-len(core.cpus), core.numa != scope.home, core.socket, core.cache))
    for _ in range(min(client_threads, max(len(cores) // _CLIENTS_SHARE, 1))):
        if sum(len(core.cpus) for core in cores[:-1]) >= needed + spare:
            cores.pop()
    return sorted(cores, key=lambda core: core.cpus)


def _cpu_sets(cores: list[Core], vcpus: int, choose: _Choice) -> Iterator[list[int]]:
    """The CPUs of one sandbox after another. They are dealt in rounds: each core's first thread, then its second."""
    rounds = cycle(
        [replace(core, cpus=[core.cpus[thread]]) for core in cores if thread < len(core.cpus)]
        for thread in range(max(len(core.cpus) for core in cores))
    )
    core_of = {cpu: core.cpus[0] for core in cores for cpu in core.cpus}
    free: list[Core] = []
    while True:
        chosen: list[int] = []
        while len(chosen) < vcpus:
            if not (left := [each for each in free if each.cpus[0] not in chosen]):
                free += next(rounds)
                continue
            own = {core_of[cpu] for cpu in chosen}
            taken = choose([each for each in left if core_of[each.cpus[0]] not in own] or left, vcpus - len(chosen))
            chosen += [each.cpus[0] for each in taken]
            for each in taken:
                free.remove(each)
        yield sorted(chosen)


def _spare_cpus(used: set[int], count: int, scope: Machine, keep_a_core: bool) -> list[int]:
    """Other cores ahead of the sandboxes' second threads, and of those the nearest."""
    if count > len(scope.cpus) - len(used):
        raise Refusal(
            f"sandbox_spare_cpus is {count}, but the sandboxes leave {len(scope.cpus) - len(used)}. Lower it."
        )
    if not count:
        return []
    taken = scope.cores_of(used)
    sockets, nodes, caches = ({getattr(core, key) for core in taken} for key in ("socket", "numa", "cache"))

    def distance(core: Core) -> tuple[bool, ...]:
        return core.socket not in sockets, core.numa not in nodes, core.cache not in caches

    apart = sorted((core for core in scope.cores if used.isdisjoint(core.cpus)), key=distance)
    kept = [apart.pop()] if keep_a_core and apart else []
    others = [cpu for core in (*apart, *taken, *kept) for cpu in core.cpus if cpu not in used]
    return sorted(list(dict.fromkeys([*(core.cpus[0] for core in apart), *others]))[:count])
