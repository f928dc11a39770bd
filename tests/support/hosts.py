"""Hosts in namespaces of this machine. Each has a /run and a prefix of its own, and so its own lock and store."""

import contextlib
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Hosts:
    inventory: Path
    pids: dict

    def run(self, name, line):
        enter = ["nsenter", "--net", "--mount", f"--target={self.pids[name]}", "sh", "-c", line]
        return subprocess.run(enter, stdout=subprocess.PIPE, text=True, check=True).stdout


@contextlib.contextmanager
def hosts(nodes, peers=()):
    """Their lan0 are on one bridge, and have no way out. Images must be in the cache already."""
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hosts-", dir="/var/tmp")))
        folder.chmod(0o755)
        made = Hosts(folder / "hosts.ini", {name: _hold(stack) for name in ("switch", *nodes, *peers)})
        made.run("switch", "ip link add br0 up type bridge")
        lines = {}
        for name in (*nodes, *peers):
            wire = f"ip link add to-{name} master br0 up type veth peer name lan0 netns {made.pids[name]}"
            made.run("switch", wire)
            made.run(name, "ip link set lan0 up")
            python = folder / f"python-{name}"
            python.write_text(
                f'#!/bin/sh\nexec nsenter --net --mount --target={made.pids[name]} /usr/bin/python3 "$@"\n'
            )
            python.chmod(0o755)
            lines[name] = (
                f"{name} ansible_connection=local ansible_python_interpreter={python}"
                f" testbed_prefix={folder}/isobench-{name} testbed_interface=lan0\n"
            )
        made.inventory.write_text("".join([*map(lines.get, nodes), "[peers]\n", *map(lines.get, peers)]))
        yield made


def _hold(stack):
    """The namespaces last until its input is closed."""
    command = ["unshare", "--net", "--mount", "sh", "-c", "mount -t tmpfs none /run && echo && read _"]
    holder = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
    assert holder.stdout.readline()
    return holder.pid
