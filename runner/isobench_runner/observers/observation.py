"""What an observer watches, and the tools that it has. They run in a chroot of their own image."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from isobench_model.plan import TOOLS_IMAGE, Case, Plan

from ..errors import TrialFailed
from ..host import mounts
from ..host.workspace import Workspace
from ..sandbox import console
from ..sandbox.console import Console
from ..sandbox.group import SandboxGroup
from ..sandbox.job import OUTPUT_LIMIT

WAIT = ["/bin/sh", "/tmp/wait"]  # for a tool to run once it is watching, and to stop when this ends
_WAITING = 'echo "$MARKER ready"; read -r _ && echo "$MARKER released"\n'
_SLOWEST_TOOL = 3600  # seconds, to work through what it has recorded
_GROUP_DEPTH = 6  # of the cgroups that a runtime may make below a sandbox's
_RUNNING_TASKS_CPUSET = "curtask->cgroups->subsys[0]"  # the first controller, under cgroup v1 and v2 alike


@dataclass(frozen=True)
class Observation:
    plan: Plan
    case: Case
    group: SandboxGroup
    space: Workspace
    results: Path  # /results to a tool

    @contextmanager
    def created(self) -> Iterator[None]:
        try:
            self.space.create(self.plan.observing.cpus or self.plan.cpus())
            yield
        finally:
            self.space.destroy()

    def processes(self) -> list[int]:
        return [pid for instance in self.group.instances for pid in instance.cgroup.processes()]

    def which_sandbox(self, controller: str = "cpuset", group: str = _RUNNING_TASKS_CPUSET) -> str:
        """bpftrace statements that set $sandbox to the number of the one that holds this group, or to 0."""
        numbered = enumerate((each.cgroup.folder(controller).stat().st_ino for each in self.group.instances), 1)
        tests = " ".join(f"if ($id == {inode}) {{ $sandbox = {number}; }}" for number, inode in numbered)
        return (
            f"$sandbox = 0; $group = {group}; unroll({_GROUP_DEPTH}) {{"
            f" if ($group != 0) {{ $id = $group->cgroup->kn->id; {tests} $group = $group->parent; }} }}"
        )

    @cached_property
    def root(self) -> Path:
        root = self.root_of(TOOLS_IMAGE)
        mounts.mount("tracefs", root / "sys/kernel/tracing", "tracefs")
        (root / WAIT[1].lstrip("/")).write_text(_WAITING)
        return root

    def root_of(self, image: str) -> Path:
        root = mounts.overlay(Path(self.plan.images[image]) / "tree", self.space.scratch)
        mounts.mount("proc", root / "proc", "proc", flags=mounts.READ_ONLY)
        mounts.bind(Path("/sys"), root / "sys", read_only=True)
        for place, source in {"dev/null": Path("/dev/null"), "tmp": self.space.state, "results": self.results}.items():
            mounts.bind(source, root / place)
        return root

    @contextmanager
    def running(self, name: str, command: list[str]) -> Iterator[None]:
        """The command must run WAIT."""
        with self._started(name, command, self.root) as tool:
            console.expect([tool], "ready", self.group.patience, "start")
            yield
            tool.answer()
            # A tool that gave up early has ended WAIT, or is itself gone.
            console.expect([tool], "released", self.group.patience, "watch to the end")

    def bpftrace(self, program: str, output: str) -> list[str]:
        (self.space.state / "program.bt").write_text(program)
        return ["bpftrace", "-f", "json", "-o", f"/results/{output}", "-c", " ".join(WAIT), "/tmp/program.bt"]

    def run(self, name: str, script: str, root: Path | None = None) -> None:
        with self._started(name, ["bash", "-o", "pipefail", "-ec", script], root or self.root):
            pass

    @contextmanager
    def _started(self, name: str, command: list[str], root: Path) -> Iterator[Console]:
        tool = Console(f"isobench-{secrets.token_hex(8)}", name, self._watch(name))
        inside = self.space.cgroup.joined(["chroot", str(root), *command])
        try:
            with tool.attached(inside, {"MARKER": tool.marker}, terminal=False):
                yield tool
                console.expect_end([tool], self.case.time_limit + _SLOWEST_TOOL, "finish")
                if tool.status:
                    raise TrialFailed(f"{name} exited with status {tool.status}: {tool.last_line}")
        finally:
            with (self.results / "observer-log").open("ab") as log:
                log.write(tool.log)

    def _watch(self, name: str) -> Callable[[], None]:
        def watch() -> None:
            if any(path.stat().st_size > OUTPUT_LIMIT for path in self.results.glob("observer-*")):
                raise TrialFailed(f"{name} wrote more than {OUTPUT_LIMIT >> 20} MiB")

        return watch
