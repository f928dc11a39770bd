"""Everything temporary that a run makes on the node, under one recorded name, so that clean-up needs no guessing."""

from __future__ import annotations

import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from . import mounts
from .cgroups import Cgroup, Hierarchies
from .files import read_json, write_json
from .plan import Plan

_RECORD = "workspace.json"


@dataclass(frozen=True)
class Workspace:
    scratch: Path  # on the test disk
    state: Path  # in memory, and short, since runtimes put sockets there
    cgroup: Cgroup

    def create(self, cpus: list[int], memory_nodes: Sequence[int] = ()) -> Workspace:
        self.scratch.mkdir(mode=0o700, parents=True)
        self.state.mkdir(mode=0o700)
        self.cgroup.create(cpus, memory_nodes)
        return self

    def child(self, name: str) -> Workspace:
        return Workspace(self.scratch / name, self.state / name, self.cgroup.child(name))

    def destroy(self) -> None:
        self.cgroup.destroy()
        for folder in (self.scratch, self.state):
            if folder.exists():
                mounts.unmount_below(folder)
                shutil.rmtree(folder)


@contextmanager
def claimed(plan: Plan, cpus: list[int]) -> Iterator[Workspace]:
    """The caller must hold the node's lock."""
    prefix = Path(plan.prefix)
    release(prefix)
    hierarchies = Hierarchies.mounted()
    record = {"name": f"isobench-{secrets.token_hex(4)}", "disk_dir": plan.disk_dir}
    write_json(prefix / _RECORD, {**record, "delegated": hierarchies.delegated()})
    mounts.enter_private_namespace()
    if hierarchies.v1 and hierarchies.unified:
        # crun refuses hybrid cgroups. The unused half is hidden from the runner's own namespace alone.
        mounts.unmount(hierarchies.unified)
    try:
        yield _named(**record).create(cpus)
    finally:
        release(prefix)


def release(prefix: Path) -> bool:
    """Removes the recorded workspace, whether its runner ended well or was killed. True if there was one."""
    record = read_json(prefix / _RECORD)
    if record is None:
        return False
    workspace = _named(record["name"], record["disk_dir"])
    workspace.destroy()
    workspace.cgroup.hierarchies.restore_delegated(record["delegated"])
    (prefix / _RECORD).unlink()
    return True


def _named(name: str, disk_dir: str) -> Workspace:
    return Workspace(Path(disk_dir).resolve() / name, Path("/run", name), Cgroup(Hierarchies.mounted(), name))
