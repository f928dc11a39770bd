"""runc or crun on an OCI bundle, with no engine and so no seccomp profile."""

from __future__ import annotations

from collections.abc import Collection

from ...host.cgroups import Cgroup
from .base import Sandbox
from .oci import bundle_config, write_bundle

_CGROUPS = {"destination": "/sys/fs/cgroup", "type": "cgroup", "source": "cgroup", "options": ["ro"]}


class Bare(Sandbox):
    witness = 'echo "process $$ of container=$container"'
    witness_pattern = "^process 1 of container=oci$"
    own_kernel = False
    started_by_client = True

    @property
    def launches(self) -> Collection[str]:
        return [self.options["runtime"]]

    def prepare(self, launcher: Cgroup) -> list[str]:
        config = bundle_config(self)
        config["process"]["env"].append("container=oci")
        config["mounts"].append(_CGROUPS)
        config["linux"]["namespaces"].append({"type": "cgroup"})
        config["linux"]["readonlyPaths"] = ["/proc/sys", "/proc/sysrq-trigger"]
        runtime, bundle = self.programs[self.options["runtime"]], write_bundle(self, config)
        return self.on_bridge([runtime, f"--root={self.space.state}/runtime", "run", f"--bundle={bundle}", self.name])


DRIVER = Bare
