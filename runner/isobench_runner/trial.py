"""One trial: reset, launch, measure, collect, destroy."""

from __future__ import annotations

import re
import secrets
import time
from datetime import datetime, timezone
from pathlib import Path

from . import evidence, pagecache
from .console import Console
from .drivers import DRIVERS
from .errors import TrialFailed
from .job import OUTPUT_LIMIT, WORKDIRS
from .plan import Json, Plan
from .schedule import Slot
from .testdisk import TestDisks
from .workspace import Workspace

_START_LIMIT = 120  # seconds, to start or to shut down
_EMULATION_SLOWDOWN = 5
_DAEMON_LOG = 16 << 10
_SLOWEST_DISK = 5e6  # B/s, for the time that a sandbox may take to write its files


class Trial:
    def __init__(self, plan: Plan, slot: Slot, run: Workspace, disks: TestDisks, results: Path) -> None:
        self._plan, self._slot, self._disks = plan, slot, disks
        self._space = run.child(str(slot.position))
        self._sandbox = DRIVERS[slot.platform.driver](plan, slot.platform, slot.case, self._space, disks)
        self._case = self._sandbox.case
        self._marker = f"isobench-{secrets.token_hex(8)}"
        self._console = Console(self._marker, self._watch)
        self._record: Json = {
            "position": slot.position,
            "repetition": slot.repetition,
            "platform": slot.platform.name,
            "benchmark": slot.case.benchmark,
            "case": slot.case.name,
            "folder": f"trials/{slot.position:06d}",
        }
        self._results: Path = results / self._record["folder"]

    def run(self) -> Json:
        """The trial's journal record. Its raw output is left in the record's folder."""
        started, began = datetime.now(timezone.utc), time.monotonic()
        self._results.mkdir(parents=True)
        reason = None
        try:
            with self._sandbox.cleanup:
                self._measure()
        except (TrialFailed, OSError) as error:
            reason = self._explain(error)
            for log in sorted(self._space.scratch.glob("*.log")):  # of an engine's daemons
                self._console.log += f"\n{log.name} ends:\n".encode() + log.read_bytes()[-_DAEMON_LOG:]
        finally:
            self._space.destroy()
        if reason:
            self._disks.discard(self._case.files)
            self._console.log += f"\nisobench: {reason}\n".encode()
        if self._console.last_line:
            (self._results / "log").write_bytes(self._console.log)
        return self._record | {
            "status": "failed" if reason else "ok",
            "reason": reason,
            "started": started.isoformat(timespec="milliseconds"),
            "duration": round(time.monotonic() - began, 4),
        }

    def _measure(self) -> None:
        sandbox = self._sandbox
        self._space.create(self._plan.size.cpus)
        network = sandbox.connect()
        sandbox.write_job(self._marker)
        launcher = self._space.cgroup.child("launcher").create(self._plan.size.cpus)
        self._record["launch"] = sandbox.prepare(launcher)
        launch = launcher.joined(network.in_node(self._record["launch"]) if network else self._record["launch"])
        self._reset()
        try:
            launched = time.monotonic()
            with self._console.attached(launch, sandbox.environment(), sandbox.needs_terminal) as pid:
                status, host = self._converse(pid)
                self._record["lifetime"] = round(time.monotonic() - launched, 6)
        finally:
            inside = sandbox.collect(self._results)
        self._watch()
        if status != 0:
            raise TrialFailed(f"the command exited with status {status}{self._last_complaint()}")
        seen = evidence.read_inside(inside, WORKDIRS[self._case.target])
        self._record["evidence"] = {"proof": sandbox.prove(seen), "inside": seen, "host": host}
        if network:
            self._record["evidence"]["network"] = network.prove()
        if self._case.target == "disk" and seen["filesystem"] == "tmpfs":
            raise TrialFailed("the test disk is a tmpfs inside the sandbox, so no device would be measured")
        # The host's window encloses the command, so a longer time inside means that a clock jumped.
        if not 0 < self._record["elapsed"] <= host["seconds"] * 1.01 + 0.005:
            raise TrialFailed(f"the sandbox's clock counted {self._record['elapsed']} s of {host['seconds']} s")

    def _converse(self, pid: int) -> tuple[int, Json]:
        console, case = self._console, self._case
        patience = _START_LIMIT * (_EMULATION_SLOWDOWN if self._slot.platform.emulated else 1)
        written_inside = sum(case.files.values()) if case.target == "root" else 0
        console.expect("ready", patience + written_inside / _SLOWEST_DISK, "start")
        self._sandbox.started(pid)
        if written_inside:
            self._reset()
        device = evidence.block_device(self._space.scratch) if case.files else None
        before = evidence.host_counters(self._space.cgroup, device)
        console.answer()
        status, start, end = console.expect("finished", case.time_limit, "finish the command")
        host: Json = evidence.growth(before, evidence.host_counters(self._space.cgroup, device))
        if case.files:
            host["resident_bytes"] = pagecache.resident_bytes(self._sandbox.backing())
            host["device"] = device and device.name
        self._record["elapsed"] = round(float(end) - float(start), 6)
        if status != "0" and self._space.cgroup.killed_for_memory():
            raise TrialFailed("the command was killed for exceeding sandbox_memory")
        console.answer()
        self._sandbox.finish(console, patience)
        return int(status), host

    def _reset(self) -> None:
        if self._plan.reset != "none":
            pagecache.drop()

    def _watch(self) -> None:
        if re.search(self._sandbox.halted, self._console.log[-4096:]):
            raise TrialFailed("the guest halted")
        if self._sandbox.output_bytes() > OUTPUT_LIMIT:
            raise TrialFailed(f"the command wrote more than {OUTPUT_LIMIT >> 20} MiB of output")

    def _last_complaint(self) -> str:
        stderr = self._results / "stderr"
        if not stderr.exists():
            return ""
        with stderr.open("rb") as file:
            file.seek(max(0, stderr.stat().st_size - 300))
            return ": " + file.read().decode(errors="replace").strip().rpartition("\n")[2]

    def _explain(self, error: Exception) -> str:
        if panic := re.search(rb"Kernel panic[^\r\n]{0,200}", self._console.log):
            # A failing init says why on the line before.
            before = b"".join(self._console.log[: panic.start()].splitlines()[-2:-1])[-200:]
            after = f", after {before.decode(errors='replace')!r}" if b"kill init" in panic[0] else ""
            return f"the guest panicked: {panic[0].decode(errors='replace')}{after}"
        if crash := re.search(rb"([^\r\n]{1,200})\s+\[(?:backtrace|registers)\]", self._console.log):
            return f"the guest aborted: {crash[1].decode(errors='replace')}"
        if "memory" not in str(error) and self._space.cgroup.killed_for_memory():
            return f"{error}; a process of the sandbox was killed for exceeding sandbox_memory"
        return str(error)
