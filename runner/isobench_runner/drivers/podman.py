"""Podman, with a container store of its own for each trial, over the read-only store that holds the images."""

from __future__ import annotations

import json
import resource
from pathlib import Path

from ..cgroups import Cgroup, cpu_list
from ..job import AGENT
from ..plan import Json
from .base import Sandbox

_DEFAULT_SECCOMP = Path("/usr/share/containers/seccomp.json")


class Podman(Sandbox):
    witness = '[[ -e /run/.containerenv ]] && echo "container=$container"'
    testimony = "^container=podman$"
    own_kernel = False

    def environment(self) -> dict[str, str]:
        return {"CONTAINERS_CONF": f"{self.plan.prefix}/podman/containers.conf"}

    def prepare(self, launcher: Cgroup) -> list[str]:
        scratch, state, memory = self.space.scratch, self.space.state, self.size.memory
        seccomp = state / "seccomp.json"
        seccomp.write_text(json.dumps(allowing(json.loads(_DEFAULT_SECCOMP.read_text()), self.options["allow"])))
        return [
            self.programs["podman"],
            f"--root={scratch}/containers",
            f"--runroot={state}/run",
            f"--tmpdir={state}/tmp",
            f"--network-config-dir={state}/networks",
            "--storage-driver=overlay",
            f"--storage-opt=overlay.imagestore={self.plan.prefix}/podman/images",
            f"--runtime={self.programs[self.options['runtime']]}",
            f"--runtime-flag=root={state}/runtime",
            "run",
            "--interactive",
            "--pull=never",
            "--network=none",
            "--log-driver=none",
            f"--cgroup-parent=/{self.space.cgroup.name}",
            f"--cpuset-cpus={cpu_list(self.size.cpus)}",
            *([f"--memory={memory}", f"--memory-swap={memory}"] if memory else []),
            f"--security-opt=seccomp={seccomp}",
            *_inherited_limits(),
            *(f"--volume={folder}:{place}" for place, folder in self.shared_folders().items()),
            f"localhost/isobench/{self.image.name}",
            *AGENT,
        ]


def allowing(profile: Json, calls: list[str]) -> Json:
    """The seccomp profile, with these system calls allowed whatever it said of them."""
    rules = [{**rule, "names": [name for name in rule["names"] if name not in calls]} for rule in profile["syscalls"]]
    rules.append({"names": calls, "action": "SCMP_ACT_ALLOW"})
    return {**profile, "syscalls": [rule for rule in rules if rule["names"]]}


def _inherited_limits() -> list[str]:
    """The limits that `native` has. Podman would raise them, which some hosts refuse."""
    most = int(Path("/proc/sys/kernel/pid_max").read_text())  # Podman lowers its own process limit to this
    processes = [most if limit < 0 else min(limit, most) for limit in resource.getrlimit(resource.RLIMIT_NPROC)]
    limits = {"nofile": resource.getrlimit(resource.RLIMIT_NOFILE), "nproc": processes}
    return [f"--ulimit={name}={soft}:{hard}" for name, (soft, hard) in limits.items()]
