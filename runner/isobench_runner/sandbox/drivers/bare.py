"""runc or crun on an OCI bundle, with no engine and so no seccomp profile."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from isobench_model.codec import Json

from ...host.cgroups import Cgroup
from .base import Sandbox
from .bundles import bundle_config, write_bundle

_CGROUPS = {"destination": "/sys/fs/cgroup", "type": "cgroup", "source": "cgroup", "options": ["ro"]}


class Bare(Sandbox):
    witness_pattern = "^process 1 of container=oci$"
    own_kernel = False
    started_by_client = True

    def witness(self, seen: Mapping[str, str]) -> str:
        return f"process {seen['pid']} of container={seen['container']}"

    @property
    def launches(self) -> Collection[str]:
        return [self.options["runtime"]]

    def prepare(self, launcher: Cgroup) -> list[str]:
        return self.on_bridge(self.run(self.bundle()))

    def bundle(self) -> Json:
        config = bundle_config(self)
        config["process"]["env"].append("container=oci")
        config["mounts"].append(_CGROUPS)
        config["linux"]["namespaces"].append({"type": "cgroup"})
        config["linux"]["readonlyPaths"] = ["/proc/sys", "/proc/sysrq-trigger"]
        return config

    def run(self, config: Json) -> list[str]:
        runtime, bundle = self.programs[self.options["runtime"]], write_bundle(self, config, self.platform.config)
        return [
            runtime,
            f"--root={self.space.state}/runtime",
            *self.platform.flags,
            "run",
            f"--bundle={bundle}",
            self.name,
        ]


DRIVER = Bare
