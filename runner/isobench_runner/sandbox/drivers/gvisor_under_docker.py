"""gVisor as one of Docker's runtimes, so with Docker's start, storage and network."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from isobench_model.plan import Case, Plan, Platform

from ...host.cgroups import Cgroup
from .base import Resources
from .docker import Docker
from .gvisor import Gvisor

# Older gVisors refuse a network namespace that shows rmem_default, and newer kernels show it in all. `runsc start`
# enters the container's itself, and each has its own net/core, so the folder above that is hidden.
_HIDING_RMEM = """\
case " $* " in *" start "*)
    exec unshare --mount sh -c 'mount --no-mtab -t tmpfs none /proc/sys/net && exec "$@"' sh "$@"
esac
exec "$@"
"""
_WRAPPER = "hiding-rmem.sh"


class GvisorUnderDocker(Docker):
    witness_sections, witness_pattern = Gvisor.witness_sections, r"gVisor.* with /\.dockerenv$"
    own_kernel = drops_direct_io = True

    def __init__(self, plan: Plan, platform: Platform, case: Case, resources: Resources) -> None:
        self._alone = alone = Gvisor(plan, platform, case, resources)
        network = alone.options["network"] if case.network else "none"
        self._hides_rmem = network == "sandbox"
        wrapper = ["/bin/sh", f"/run/{_WRAPPER}"] if self._hides_rmem else []
        command = [*wrapper, platform.programs["runsc"], *alone.flags(network)]
        runtime = {"path": command[0], "runtimeArgs": command[1:]}
        options = {"network": "host" if alone.options["network"] == "host" else "bridge", "data": "volume"}
        engine = replace(platform, options=options, flags=["--runtime=runsc"], config={"runtimes": {"runsc": runtime}})
        super().__init__(plan, engine, case, resources)

    @property
    def launches(self) -> Collection[str]:
        return [name for name in self.programs if name != "runc"]

    def prepare(self, launcher: Cgroup) -> list[str]:
        if self._hides_rmem:
            (run := self.space.state / "run").mkdir(exist_ok=True)
            (run / _WRAPPER).write_text(_HIDING_RMEM)
        return super().prepare(launcher)

    def witness(self, seen: Mapping[str, str]) -> str:
        return f"{self._alone.witness(seen)} with {super().witness(seen) or 'no sign of Docker'}"

    def traits(self) -> dict[str, str]:
        return self._alone.traits() | ({"network": self._alone.network_path()} if self.network else {})

    def facing_the_host(self, processes: list[int], launched: int) -> list[int]:
        return self._alone.facing_the_host(processes, launched)


DRIVER = GvisorUnderDocker
