"""A placement in words: the CPUs, and why they are these."""

from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.planning.placement.clients import client_cpus
from isobench_control.planning.placement.machine import Machine
from isobench_control.planning.placement.sandboxes import place
from isobench_model.plan import Size
from isobench_model.topology import Core, cpu_ranges, whole_cores


def describe(machine: Machine) -> list[str]:
    cores = machine.cores
    parts = [_counted(len({getattr(core, key) for core in cores}), name) for key, name in _LEVELS.items()]
    lines = [f"The machine has {', '.join(parts)}, {_counted(len(cores), 'core')} and {len(machine.cpus)} CPUs."]
    for node in sorted({*machine.numa_nodes, *machine.numa_memory}):
        memory = f"{machine.numa_memory[node] / 2**30:.1f} GiB" if node in machine.numa_memory else "memory unknown"
        cpus = cpu_ranges(machine.within(node).cpus)
        lines.append(f"  NUMA node {node}: {memory}, " + (f"CPUs {cpus}" if cpus else "no CPUs, so it is not used"))
    return lines


def explain(asked: SandboxRequest, machine: Machine, client_threads: int, device: str) -> list[str]:
    """`device` names the one whose NUMA node is the machine's `home`."""
    threads = client_threads * asked.instances
    size = place(asked, machine, threads)
    client = client_cpus(size, machine, threads)
    lines = [f"sandbox: {cpu_ranges(size.cpus)}", *(f"  {reason}" for reason in _why_sandbox(size, machine, device))]
    if (alone := place(asked, machine)).cpus != size.cpus:
        lines.append(f"  That leaves whole cores to its client. Without a client, it gets {cpu_ranges(alone.cpus)}.")
    lines += [f"sandbox {number}: {cpu_ranges(cpus)}" for number, cpus in enumerate(size.more_instances, 2)]
    if size.spare_cpus:
        lines += [f"spare: {cpu_ranges(size.spare_cpus)}", "  For a VMM's threads that are no vCPU."]
    lines += [f"client: {cpu_ranges(client)}", *(f"  {reason}" for reason in _why_client(client, size, machine))]
    if quiet := set(machine.cpus) - whole_cores(machine.cores, size.all_cpus()):
        lines += [f"interrupts: {cpu_ranges(quiet)}", "  With tuning_irq_affinity=away, off every core of a sandbox."]
    return lines


_LEVELS = {"socket": "socket", "numa": "NUMA node", "cache": "last-level cache"}


def _why_sandbox(size: Size, machine: Machine, device: str) -> list[str]:
    cores = machine.cores_of(size.cpus)
    doubled = f"{size.vcpus} vCPUs share {_counted(len(cores), 'core')}, since there is not one for each."
    reasons = ["Each vCPU has a core of its own." if len(cores) == size.vcpus else doubled]
    if len(size.cpus) > size.vcpus:
        reasons = [f"Every instance may run on any CPU of these {_counted(len(cores), 'core')}."]
    why = {"interleave": "since sandbox_numa is interleave", "local": "the fewest that one NUMA node allows"}
    reasons.append(f"It is {_where(cores)}, {why.get(size.numa, 'the fewest that hold it')}.")
    if machine.home is None:
        reasons.append("No measured device is known to belong to one NUMA node, so none is preferred.")
    elif any(core.numa == machine.home for core in cores):
        reasons.append(f"NUMA node {machine.home} is preferred, since {device} is attached to it.")
    else:
        reasons.append(f"It fits less well on NUMA node {machine.home}, to which {device} is attached.")
    source = f", from NUMA node {cpu_ranges(size.memory_nodes)}" if size.memory_nodes else ""
    if size.memory:
        reasons.append(f"It has {size.memory >> 20} MiB of memory{source}.")
    elif machine.memory:
        reasons.append(f"Its memory has no limit. A VM gets {size.guest_memory >> 20} MiB{source}.")
    return reasons


def _why_client(client: list[int], size: Size, machine: Machine) -> list[str]:
    if whole_cores(machine.cores, size.all_cpus()).isdisjoint(client):
        return [
            f"It is on cores of its own, {_where(machine.cores_of(client))}.",
            "A client gets one CPU for each thread that its benchmark gives it.",
        ]
    flag = "client_bound" if size.all_cpus().intersection(client) else "shared_cores"
    return [
        f"The sandboxes use every core, so a client must share them, and its series are flagged {flag}.",
        "To avoid that, run it on a peer, or lower sandbox_vcpus.",
    ]


def _where(cores: list[Core]) -> str:
    sockets, nodes, caches = ({getattr(core, key) for core in cores} for key in _LEVELS)
    return (
        f"in {_counted(len(sockets), 'socket')}, on NUMA node {cpu_ranges(nodes)},"
        f" under {_counted(len(caches), 'last-level cache')}"
    )


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
