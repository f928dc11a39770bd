"""An engine's daemons, started for one trial. They share namespaces that show none of the node's sockets or network."""

from __future__ import annotations

import json
import socket
import subprocess
import time
from pathlib import Path

from ...errors import TrialFailed, raise_if_stopped
from ...host.commands import ENVIRONMENT
from .base import Sandbox
from .engine import with_own_run

PATIENCE = 600  # seconds
CONTAINERD_SOCKET = "/run/containerd.sock"


class Daemons:
    def __init__(self, sandbox: Sandbox, store: Path, setup: str) -> None:
        """Starts containerd, after the shell commands of `setup` have prepared its mount namespace."""
        self._sandbox, self.run = sandbox, (sandbox.engine_of or sandbox).space.state / "run"
        if sandbox.engine_of:
            self._containerd = sandbox.engine_of.daemons[0]
            return
        self._cgroup = sandbox.space.cgroup.child("daemons").create(sandbox.host_cpus)
        self._path = _search_path(sandbox)
        config = sandbox.space.scratch / "containerd.toml"
        unwanted = ["io.containerd.grpc.v1.cri", "io.containerd.internal.v1.opt"]  # the second would write to /opt
        config.write_text(f"version = 2\ndisabled_plugins = {json.dumps(unwanted)}\n")
        places = [f"--root={store}/containerd", "--state=/run/containerd", f"--address={CONTAINERD_SOCKET}"]
        command = [sandbox.programs["containerd"], f"--config={config}", "--log-level=warn", *places]
        command = with_own_run(self.run, ["sh", "-ec", f'{setup}\nexec "$@"', "sh", *command])
        command = sandbox.in_tree(command)
        command = sandbox.network.in_node(command) if sandbox.network else ["unshare", "--net", *command]
        self._containerd = self._spawn("containerd", command)

    def beside(self, command: list[str]) -> list[str]:
        return ["nsenter", "--mount", "--net", f"--target={self._containerd}", *command]

    def start(self, name: str, command: list[str]) -> None:
        if not self._sandbox.engine_of:
            self._spawn(name, command)

    def _spawn(self, name: str, command: list[str]) -> int:
        """Returns the daemon's process id once /run/NAME.sock answers."""
        environment = ENVIRONMENT | {"PATH": self._path}
        with self._log(name).open("w") as log:
            daemon = subprocess.Popen(self._cgroup.joined(command), stdout=log, stderr=log, env=environment)
        self._sandbox.cleanup.callback(_end, daemon)
        self._sandbox.daemons.append(daemon.pid)
        give_up = time.monotonic() + PATIENCE
        with socket.socket(socket.AF_UNIX) as client:
            while client.connect_ex(str(self.run / f"{name}.sock")):
                raise_if_stopped()
                if daemon.poll() is not None or time.monotonic() > give_up:
                    raise TrialFailed(f"{name} did not start: {self.last_words(name)}")
                time.sleep(0.02)
        return daemon.pid

    def last_words(self, name: str) -> str:
        return " ".join(self._log(name).read_text(errors="replace").splitlines()[-2:])

    def _log(self, name: str) -> Path:
        return (self._sandbox.engine_of or self._sandbox).space.scratch / f"{name}.log"


def _search_path(sandbox: Sandbox) -> str:
    """The pinned programs come first, by themselves: the folder of one may hold a namesake of another."""
    (pinned := sandbox.space.scratch / "programs").mkdir()
    for name, program in sandbox.programs.items():
        (pinned / name).symlink_to(program)
    folders = dict.fromkeys(Path(program).parent for program in sandbox.programs.values())
    # A tree's are on the usual path inside it, and do not run outside.
    helpers = [str(folder) for folder in folders if sandbox.tree not in folder.parents]
    return ":".join([str(pinned), *helpers, ENVIRONMENT["PATH"]])


def _end(daemon: subprocess.Popen[bytes]) -> None:
    daemon.terminate()
    try:
        daemon.wait(30)
    except subprocess.TimeoutExpired:
        daemon.kill()
        daemon.wait()
