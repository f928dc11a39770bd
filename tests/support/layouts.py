"""Servers of any shape, as the cores that they have and as the files that their sysfs would hold."""

import itertools
import tarfile
from dataclasses import dataclass

import pytest
from hypothesis import strategies as st

from isobench_control.planning.placement.machine import Machine
from isobench_model.topology import Core, cpu_ranges
from isobench_node import hardware
from support.playbooks import ROOT

GIB = 1 << 30
REAL = ROOT.parent / "shared/servers"


@dataclass(frozen=True)
class Shape:
    sockets: int = 1
    cores: int = 8  # in a socket
    threads: int = 2
    numa_nodes: int = 1  # in a socket
    caches: int = 1  # in a socket
    cache_mib: int = 32
    node_gib: int = 32
    numbering: str = "threads last"  # or "sockets alternate", or "threads adjacent"
    offline: frozenset = frozenset()
    nodes_without_cpus: int = 0

    def machine(self, home=None):
        numa_nodes = self.sockets * self.numa_nodes
        memory = dict.fromkeys(range(numa_nodes), self.node_gib * GIB)
        memory |= dict.fromkeys(range(numa_nodes, numa_nodes + self.nodes_without_cpus), 128 * GIB)
        placed = [
            (socket, index, [cpu for cpu in self._cpus(socket, index) if cpu not in self.offline])
            for socket, index in itertools.product(range(self.sockets), range(self.cores))
        ]
        caches = {}
        for socket, index, cpus in placed:
            caches.setdefault((socket, index * self.caches // self.cores), []).extend(cpus)
        cores = [
            Core(
                cpus=cpus,
                socket=socket,
                numa=socket * self.numa_nodes + index * self.numa_nodes // self.cores,
                cache=min(caches[socket, index * self.caches // self.cores]),
                cache_bytes=self.cache_mib << 20,
            )
            for socket, index, cpus in placed
            if cpus
        ]
        return Machine(sorted(cores, key=lambda core: core.cpus), memory, home)

    def _cpus(self, socket, index):
        core = index * self.sockets + socket if self.numbering == "sockets alternate" else socket * self.cores + index
        if self.numbering == "threads adjacent":
            return [core * self.threads + thread for thread in range(self.threads)]
        return [core + thread * self.sockets * self.cores for thread in range(self.threads)]


XEON_6230 = Shape(sockets=2, cores=20, numa_nodes=2, numbering="sockets alternate")
MILAN = Shape(sockets=2, cores=32, caches=8, node_gib=128)
ROME_7302P = Shape(cores=16, caches=8, cache_mib=16, node_gib=128)


@st.composite
def shapes(draw):
    sockets, threads = draw(st.integers(1, 4)), draw(st.sampled_from([1, 2]))
    caches, numa_nodes = draw(st.sampled_from([1, 2, 3, 4, 8])), draw(st.sampled_from([1, 2, 4]))
    cores = max(caches, numa_nodes) * draw(st.integers(1, 4))
    return Shape(
        sockets=sockets,
        cores=cores,
        threads=threads,
        numa_nodes=numa_nodes,
        caches=caches,
        numbering=draw(st.sampled_from(["threads last", "sockets alternate", "threads adjacent"])),
        offline=draw(st.frozensets(st.integers(1, sockets * cores * threads), max_size=6)),
        nodes_without_cpus=draw(st.integers(0, 2)),
    )


def write_sysfs(machine, root, offline=()):
    files = {"cpu/online": cpu_ranges(machine.cpus)} | {f"cpu/cpu{cpu}/online": 0 for cpu in offline}
    for node, size in machine.numa_memory.items():
        files[f"node/node{node}/meminfo"] = f"Node {node} MemTotal:  {size >> 10} kB\nNode {node} MemFree:  1 kB"
        files[f"node/node{node}/cpulist"] = cpu_ranges(machine.within(node).cpus)
    for core in machine.cores:
        under_cache = cpu_ranges(cpu for each in machine.cores if each.cache == core.cache for cpu in each.cpus)
        own = {"topology/thread_siblings_list": cpu_ranges(core.cpus), "topology/physical_package_id": core.socket}
        own |= {"cache/index3/shared_cpu_list": under_cache, "cache/index3/size": f"{core.cache_bytes >> 10}K"}
        own |= {"cache/index3/level": 3}
        files |= {f"cpu/cpu{cpu}/{name}": text for cpu in core.cpus for name, text in own.items()}
    return write(root, {f"sys/devices/system/{name}": text for name, text in files.items()})


def write(root, files):
    """A text that starts with an arrow is a link, to a path from the root."""
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        if str(text).startswith("-> "):
            (root / text[3:]).mkdir(parents=True, exist_ok=True)
            (root / name).symlink_to(root / text[3:])
        else:
            (root / name).write_text(f"{text}\n")
    return root


def read_sysfs(root):
    return Machine(hardware.cores(hardware.online_cpus(root), root), hardware.numa_memory(root))


def real_server(name, folder):
    if not (archives := list(REAL.glob(f"{name}.tar.*"))):
        pytest.skip("the real servers' sysfs is not beside the repository")
    with tarfile.open(archives[0]) as archive:
        archive.extractall(folder / name, filter="tar")
    return next((folder / name).iterdir())


def described_node(node, machine):
    """A node's description, with this hardware."""
    node["provenance"]["memory"]["bytes"] = sum(machine.numa_memory.values())
    node["provenance"]["cpu"] |= {"sockets": len({core.socket for core in machine.cores}), "cores": len(machine.cores)}
    node["numa_memory"] = {str(number): size for number, size in machine.numa_memory.items()}
    return node.update(cores=[core.to_json() for core in machine.cores], disk_numa=machine.home) or node
