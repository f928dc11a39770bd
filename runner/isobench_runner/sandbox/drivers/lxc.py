"""LXC, with its distribution's common configuration, on the shared userland."""

from __future__ import annotations

import os
import shlex
from collections.abc import Mapping
from pathlib import Path

from isobench_model.evidence import Inside

from ...host import commands, mounts
from ...host.cgroups import Cgroup
from ..job import AGENT
from . import engine
from .base import Sandbox

_APPARMOR_PROFILES = Path("/sys/kernel/security/apparmor/profiles")
# systemctl fails until systemd listens, and also once it is up if any unit has failed.
_UNDER_SYSTEMD = """
{start} < /dev/null &
until {attach} -- systemctl is-system-running --wait < /dev/null 2>&1 | grep -qx -e running -e degraded; do
    jobs > /dev/null; kill -0 $!; sleep 0.01
done
{attach} -- {agent}
{stop}
"""


class Lxc(Sandbox):
    witness_files = {"init": "/proc/1/comm", "apparmor": "/proc/self/attr/apparmor/current"}
    own_kernel = False

    def witness(self, seen: Mapping[str, str]) -> str:
        return f"container={seen['container']} under {seen.get('init', '')}, {seen.get('apparmor') or 'unconfined'}"

    def expected_witness(self) -> str:
        return "^container=lxc under " + ("systemd," if self.options["init"] == "systemd" else "(?!systemd)")

    def shows_own_kernel(self, inside: Inside) -> bool:
        return inside.kernel != os.uname().release  # LXC makes up a boot id

    @property
    def init_waits(self) -> bool:
        return bool(self.options["init"] != "systemd")

    def launching_programs(self) -> dict[str, str]:
        return {"lxc-start": self._tool("start")} if self.options["init"] == "systemd" else self.programs

    def traits(self) -> dict[str, str]:
        copied = {} if self.options["root"] == "overlay" else {"root filesystem": "a copy on the test disk"}
        return super().traits() | copied

    def prepare(self, launcher: Cgroup) -> list[str]:
        scratch = self.space.scratch
        settings = [
            ("include", "/usr/share/lxc/config/common.conf"),
            ("rootfs.path", f"dir:{self._root()}"),
            ("uts.name", "sandbox"),
            ("tty.max", 0),
            # LXC does not start if the kernel has AppArmor and its profile has not been loaded. One that the node's own
            # LXC has loaded must not reach a tree's, which is to run alike on every node.
            *([] if _profile_is_loaded() and not self.tree else [("apparmor.profile", "unconfined")]),
            ("init.cmd", "/usr/lib/systemd/systemd systemd.firstboot=off"),  # lxc-execute has an init of its own
            ("mount.auto", "cgroup:mixed:force"),  # otherwise left to an init, and it shows the sandbox its limit
            # Its cgroups go below the one that it starts in.
            ("cgroup.relative", 1),
            *self._memory_limits(launcher),
            ("net.0.type", "none" if self.network else "empty"),  # none keeps the namespace that it starts in
            *([] if self.network else [("net.0.flags", "up")]),
            ("mount.entry", "shm dev/shm tmpfs nosuid,nodev,mode=1777,create=dir 0 0"),
            *(
                ("mount.entry", f"{folder} {place.lstrip('/')} none bind,create=dir 0 0")
                for place, folder in self.shared_folders().items()
            ),
            *(
                (key.removeprefix("lxc."), each)
                for key, value in self.platform.config.items()
                for each in (value if isinstance(value, list) else [value])
            ),
        ]
        config = scratch / "lxc.conf"
        config.write_text("".join(f"lxc.{key} = {value}\n" for key, value in settings))
        container = [f"--name={self.name}", f"--lxcpath={scratch}", f"--rcfile={config}"]
        command = [self.programs["lxc-execute"], *container, *self.platform.flags, "--", *AGENT]
        if self.options["init"] == "systemd":
            command = self._under_systemd(container)
        command = engine.with_own_run(self.space.state / "run", command)
        return launcher.joined(self.on_bridge(command), everywhere=True)

    def _under_systemd(self, container: list[str]) -> list[str]:
        start, attach, stop = ([self._tool(verb), *container] for verb in ("start", "attach", "stop"))
        flags = ["--foreground", *self.platform.flags]
        # LXC can make cgroups only below one that holds no other process.
        start = self.space.cgroup.child("container").create(self.size.cpus).joined([*start, *flags])
        steps = {"start": start, "attach": attach, "agent": AGENT, "stop": stop}
        return ["sh", "-ec", _UNDER_SYSTEMD.format_map({name: shlex.join(words) for name, words in steps.items()})]

    def _tool(self, verb: str) -> str:
        return str(Path(self.programs["lxc-execute"]).with_name(f"lxc-{verb}"))

    def _root(self) -> Path:
        if self.options["root"] == "overlay":
            return mounts.overlay(self.image / "tree", self.space.scratch)
        root = self.space.scratch / "root"
        commands.run("cannot copy the userland:", "cp", "--archive", self.image / "tree", root)
        return root

    def _memory_limits(self, launcher: Cgroup) -> list[tuple[str, object]]:
        section = "cgroup" if launcher.hierarchies.v1 else "cgroup2"
        limits = launcher.memory_limits(self.size.memory) if self.size.memory else {}
        return [(f"{section}.{name}", limit) for name, limit in limits.items()]


def _profile_is_loaded() -> bool:
    return _APPARMOR_PROFILES.exists() and "lxc-container-default-cgns " in _APPARMOR_PROFILES.read_text()


DRIVER = Lxc
