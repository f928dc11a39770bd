"""A real Docker and containerd as a node's own, on a host in namespaces whose /etc and programs are its own too."""

import contextlib
import json
import subprocess
from pathlib import Path

from support import hosts, machine

CGROUP = "daemons-under-test"
DAEMON_JSON, CONFIG_TOML = "/etc/docker/daemon.json", "/etc/containerd/config.toml"
_PROGRAMS = ("sbin/dockerd", "bin/docker", "bin/containerd", "bin/containerd-shim*", "bin/ctr", "*bin/runc")
_SET_UP = """
for each in etc opt; do
    mkdir {0}/$each {0}/$each.work
    mount -t overlay -o lowerdir=/$each,upperdir={0}/$each,workdir={0}/$each.work none /$each
done
mount -t tmpfs none /usr/local/sbin
mkdir -p /etc/docker /etc/containerd
ip link set lo up
"""


def programs_in(*trees):
    """By name. A later tree's take the place of an earlier one's."""
    return {path.name: path for tree in trees for pattern in _PROGRAMS for path in (tree / "usr").glob(pattern)}


class Host:
    def __init__(self, made):
        self._hosts, self._running = made, {}
        self.inventory, self.folder = made.inventory, made.inventory.parent
        self.run(_SET_UP.format(self.folder))

    def run(self, line):
        return self._hosts.run("node1", f"set -e; PATH=/usr/local/sbin:$PATH; unset DOCKER_HOST DOCKER_CONTEXT; {line}")

    def docker(self, line):
        return self.run(f"docker --config {self.folder}/client --host unix:///run/docker.sock {line}")

    def path(self, name):
        """Where one of its files is seen from outside."""
        return Path(f"/proc/{self._hosts.pids['node1']}/root{name}")

    def install(self, programs):
        for name, path in programs.items():
            self.path(f"/usr/local/sbin/{name}").symlink_to(path)

    def script(self, name, text):
        (path := self.path(f"/usr/local/sbin/{name}")).write_text(f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
        return f"/usr/local/sbin/{name}"

    def configure(self, docker=None, containerd="", version=2):
        settings = {"data-root": f"{self.folder}/docker", "cgroup-parent": f"/{CGROUP}", "group": "root"}
        settings |= {"iptables": False, "userland-proxy": False} | (docker or {})
        self.path(DAEMON_JSON).write_text(json.dumps(settings))
        self.path(CONFIG_TOML).write_text(f'version = {version}\nroot = "{self.folder}/containerd"\n{containerd}')

    def start(self, program, *arguments):
        enter = ["nsenter", "--net", "--mount", f"--target={self._hosts.pids['node1']}"]
        with (self.folder / f"{program}.log").open("a") as log:
            environment = {"PATH": "/usr/local/sbin:/usr/sbin:/usr/bin"}
            daemon = subprocess.Popen([*enter, program, *arguments], stdout=log, stderr=log, env=environment)
        self._running[program] = daemon
        ready = "API listen on" if program == "dockerd" else "containerd successfully booted"
        log = self.folder / f"{program}.log"
        machine.wait_until(lambda: ready in log.read_text() or daemon.poll() is not None, 60)
        assert daemon.poll() is None, log.read_text()

    def stop(self):
        while self._running:
            program, daemon = self._running.popitem()
            daemon.terminate()
            daemon.wait()
            (self.folder / f"{program}.log").unlink()

    @property
    def pids(self):
        return {name: daemon.pid for name, daemon in self._running.items() if daemon.poll() is None}


@contextlib.contextmanager
def host():
    with hosts.hosts(["node1"]) as made:
        try:
            yield (own := Host(made))
        finally:
            own.stop()
            machine.as_root(f"find /sys/fs/cgroup -depth -type d -path '*/{CGROUP}*' -delete")
