"""Docker, with a daemon of its own for each trial. It sees none of the node's network, sockets or Docker settings."""

from __future__ import annotations

import json
import socket
import subprocess
import time
from dataclasses import replace
from pathlib import Path

from ..cgroups import Cgroup
from ..errors import TrialFailed, raise_if_stopped
from ..job import AGENT, ENVIRONMENT
from ..network import GATEWAY
from ..plan import Case
from . import engine
from .base import Sandbox

_PATIENCE = 600  # seconds


class Docker(Sandbox):
    witness = "[[ -e /.dockerenv ]] && echo /.dockerenv"
    testimony = r"^/\.dockerenv$"
    own_kernel = False

    def adapted(self, case: Case) -> Case:
        return replace(case, target="root") if self.options["data"] == "layered" else case

    def environment(self) -> dict[str, str]:
        return {"DOCKER_HOST": f"unix://{self._run}/docker.sock", "DOCKER_CONFIG": str(self.space.state / "client")}

    def backing(self) -> Path:
        if self.case.target == "disk":
            return super().backing()
        return Path(self._client("inspect", "--format={{.GraphDriver.Data.UpperDir}}", self.name))

    def prepare(self, launcher: Cgroup) -> list[str]:
        daemons = self.space.cgroup.child("daemons").create(self.size.cpus)
        # Each keeps its store for the campaign, on the test disk, so that the image is imported once.
        store = self.space.scratch.with_name(self.platform)
        containerd = engine.with_own_run(self._run, self._containerd(store))
        containerd = self.network.in_node(containerd) if self.network else ["unshare", "--net", *containerd]
        beside_it = ["nsenter", "--mount", "--net", f"--target={self._start('containerd', daemons.joined(containerd))}"]
        self._start("docker", daemons.joined([*beside_it, *self._dockerd(store)]))
        image = f"isobench/{self.image.name}"
        if not self._client("images", "--quiet", image):
            self._client("import", str(self.image / "archive"), image)
        self.cleanup.callback(self._client, "rm", "--force", self.name, check=False)
        return [
            self.programs["docker"],
            "run",
            f"--name={self.name}",
            f"--network={self.options['network'] if self.network else 'none'}",
            *engine.run_options(self),
            image,
            *AGENT,
        ]

    @property
    def _run(self) -> Path:
        return self.space.state / "run"

    def _containerd(self, store: Path) -> list[str]:
        config = self.space.scratch / "containerd.toml"
        unwanted = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]  # the second would write to /opt
        config.write_text(f"version = 2\ndisabled_plugins = {json.dumps(unwanted)}\n")
        places = [f"--root={store}/containerd", "--state=/run/containerd", "--address=/run/containerd.sock"]
        return [self.programs["containerd"], f"--config={config}", *places]

    def _dockerd(self, store: Path) -> list[str]:
        nat = self.network is not None and self.options["network"] == "bridge"
        config = self.space.scratch / "daemon.json"
        settings = {
            "data-root": f"{store}/docker",
            "hosts": ["unix:///run/docker.sock"],
            "group": "root",
            "containerd": "/run/containerd.sock",
            "storage-driver": "overlay2",
            "exec-opts": ["native.cgroupdriver=cgroupfs"],
            # A published port would otherwise be measured through a proxy process.
            "userland-proxy": False,
            "iptables": nat,
            "ip6tables": False,
            **({"bip": f"{GATEWAY}/24"} if nat else {"bridge": "none"}),
        }
        config.write_text(json.dumps(settings))
        # Older daemons write a key into /etc/docker.
        hidden = '[ ! -d /etc/docker ] || mount -t tmpfs docker /etc/docker && exec "$@"'
        return ["sh", "-c", hidden, "sh", self.programs["dockerd"], f"--config-file={config}"]

    def _start(self, name: str, command: list[str]) -> int:
        """Returns the daemon's process id once its socket answers."""
        folders = dict.fromkeys(str(Path(program).parent) for program in self.programs.values())
        environment = ENVIRONMENT | {"PATH": ":".join([*folders, ENVIRONMENT["PATH"]])}
        log = self.space.scratch / f"{name}.log"
        with log.open("w") as output:
            daemon = subprocess.Popen(command, stdout=output, stderr=output, env=environment)
        self.cleanup.callback(_end, daemon)
        give_up = time.monotonic() + _PATIENCE
        with socket.socket(socket.AF_UNIX) as client:
            while client.connect_ex(str(self._run / f"{name}.sock")):
                raise_if_stopped()
                if daemon.poll() is not None or time.monotonic() > give_up:
                    raise TrialFailed(f"{name} did not start: {self._last_words(name)}")
                time.sleep(0.02)
        return daemon.pid

    def _client(self, *arguments: str, check: bool = True) -> str:
        command, environment = [self.programs["docker"], *arguments], ENVIRONMENT | self.environment()
        try:
            done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=_PATIENCE)
        except subprocess.TimeoutExpired:
            raise TrialFailed(f"docker {arguments[0]} took over {_PATIENCE} s") from None
        if check and done.returncode != 0:
            raise TrialFailed(f"docker {arguments[0]} failed: {done.stderr.strip()} {self._last_words('docker')}")
        return done.stdout.strip()

    def _last_words(self, daemon: str) -> str:
        return " ".join((self.space.scratch / f"{daemon}.log").read_text(errors="replace").splitlines()[-2:])


def _end(daemon: subprocess.Popen[bytes]) -> None:
    daemon.terminate()
    try:
        daemon.wait(60)
    except subprocess.TimeoutExpired:
        daemon.kill()
        daemon.wait()
