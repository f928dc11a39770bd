"""The layout of the host CPUs that a sandbox has, for a guest that is to be shown it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ..errors import TrialFailed


@dataclass(frozen=True)
class Topology:
    sockets: int
    cores: int  # a socket
    threads: int  # a core
    cpus: list[int]  # the host CPU under each vCPU
    nodes: list[int]  # and its NUMA node

    @classmethod
    def of(cls, cpus: list[int], sysfs: Path = Path("/sys/devices/system/cpu")) -> Topology:
        places = sorted(_place(sysfs / f"cpu{cpu}", cpu) for cpu in cpus)
        cores = Counter((socket, core) for socket, _, core, _ in places)
        sockets = Counter(socket for socket, _ in cores)
        if len(set(cores.values())) > 1 or len(set(sockets.values())) > 1:
            raise TrialFailed(
                f"{len(cpus)} CPUs do not fill this node's sockets and cores evenly, so no guest topology matches them."
                " Choose another sandbox_vcpus"
            )
        counts = len(sockets), len(cores) // len(sockets), len(cpus) // len(cores)
        return cls(*counts, [cpu for *_, cpu in places], [node for _, node, *_ in places])


def _place(folder: Path, cpu: int) -> tuple[int, int, str, int]:
    socket = int((folder / "topology/physical_package_id").read_text())
    node = next((int(link.name[4:]) for link in folder.glob("node[0-9]*")), 0)
    return socket, node, (folder / "topology/thread_siblings_list").read_text(), cpu
