"""Podman, with a container store of its own for each trial, over the read-only store that holds the images."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping
from pathlib import Path

from isobench_model.codec import Json

from ...host.cgroups import Cgroup
from ..job import AGENT
from . import engine
from .base import Sandbox

_DEFAULT_SECCOMP = "usr/share/containers/seccomp.json"


class Podman(Sandbox):
    witness_files = {"containerenv": "/run/.containerenv"}
    witness_pattern = "^container=podman$"
    own_kernel = False
    started_by_client = True
    root_storage = "overlayfs, by the overlay driver"

    def witness(self, seen: Mapping[str, str]) -> str:
        return f"container={seen['container']}" if "containerenv" in seen else ""

    @property
    def launches(self) -> Collection[str]:
        return ["podman", self.options["runtime"]]

    def environment(self) -> dict[str, str]:
        return {"CONTAINERS_CONF": f"{self.plan.prefix}/podman/containers.conf"}

    def prepare(self, launcher: Cgroup) -> list[str]:
        scratch, state = self.space.scratch, self.space.state
        seccomp = state / "seccomp.json"
        default = (self.tree / "tree" if self.tree else Path("/")) / _DEFAULT_SECCOMP
        seccomp.write_text(json.dumps(allowing(json.loads(default.read_text()), self.options["allow"])))
        return [
            self.programs["podman"],
            f"--root={scratch}/containers",
            f"--runroot={state}/run",
            f"--tmpdir={state}/tmp",
            f"--{'cni' if self.before('podman', '4.0') else 'network'}-config-dir={state}/networks",
            "--storage-driver=overlay",
            f"--storage-opt=overlay.imagestore={self.plan.prefix}/podman/images",
            *(["--conmon=/usr/bin/conmon"] if self.tree else []),  # it would prefer one in the node's /usr/local
            f"--runtime={self.programs[self.options['runtime']]}",
            f"--runtime-flag=root={state}/runtime",
            "run",
            f"--network=ns:{self.network.veth()}" if self.network else "--network=none",
            f"--security-opt=seccomp={seccomp}",
            *engine.run_options(self),
            f"localhost/isobench/{self.image.name}",
            *AGENT,
        ]


def allowing(profile: Json, calls: list[str]) -> Json:
    """The seccomp profile, with these system calls allowed whatever it said of them."""
    rules = [{**rule, "names": [name for name in rule["names"] if name not in calls]} for rule in profile["syscalls"]]
    rules.append({"names": calls, "action": "SCMP_ACT_ALLOW"})
    return {**profile, "syscalls": [rule for rule in rules if rule["names"]]}


DRIVER = Podman
