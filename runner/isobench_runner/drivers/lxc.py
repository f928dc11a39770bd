"""LXC, with its distribution's common configuration, on the shared userland."""

from __future__ import annotations

import os

from .. import mounts
from ..cgroups import Cgroup
from ..job import AGENT
from ..plan import Json
from . import engine
from .base import Sandbox


class Lxc(Sandbox):
    witness = 'echo "container=$container"'
    testimony = "^container=lxc$"
    own_kernel = False

    def shows_own_kernel(self, inside: Json) -> bool:
        return bool(inside["kernel"] != os.uname().release)  # LXC makes up a boot id

    def prepare(self, launcher: Cgroup) -> list[str]:
        scratch = self.space.scratch
        settings = [
            ("include", "/usr/share/lxc/config/common.conf"),
            ("rootfs.path", f"dir:{mounts.overlay(self.image / 'tree', scratch)}"),
            ("uts.name", "sandbox"),
            ("tty.max", 0),
            ("mount.auto", "cgroup:mixed:force"),  # otherwise left to an init, and it shows the sandbox its limit
            # Its cgroups go below the one that it starts in.
            ("cgroup.relative", 1),
            *self._memory_limits(launcher),
            ("net.0.type", "none" if self.network else "empty"),  # none keeps the namespace that it starts in
            *(
                ("mount.entry", f"{folder} {place.lstrip('/')} none bind,create=dir 0 0")
                for place, folder in self.shared_folders().items()
            ),
        ]
        config = scratch / "lxc.conf"
        config.write_text("".join(f"lxc.{key} = {value}\n" for key, value in settings))
        command = [self.programs["lxc-execute"], f"--name={self.name}", f"--lxcpath={scratch}", f"--rcfile={config}"]
        command = engine.with_own_run(self.space.state / "run", [*command, "--", *AGENT])
        return launcher.joined(self.on_bridge(command), everywhere=True)

    def _memory_limits(self, launcher: Cgroup) -> list[tuple[str, object]]:
        section = "cgroup" if launcher.hierarchies.v1 else "cgroup2"
        limits = launcher.memory_limits(self.size.memory) if self.size.memory else {}
        return [(f"{section}.{name}", limit) for name, limit in limits.items()]
