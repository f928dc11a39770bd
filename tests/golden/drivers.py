"""Has a driver prepare a sandbox on a node that is only a folder, and notes what it would mount, run and write.

This is the one file of the golden and the driver tests that knows the runner's internals.
"""

import contextlib
import json
import os
import pathlib
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

from support import sysfs

from isobench_model.plan import Plan
from isobench_runner.host import libc
from isobench_runner.host.cgroups import Cgroup, Hierarchies
from isobench_runner.host.testdisk import TestDisks
from isobench_runner.host.workspace import Workspace
from isobench_runner.sandbox.drivers import DRIVERS
from isobench_runner.sandbox.drivers.base import Resources
from isobench_runner.sandbox.instance import Instance
from isobench_runner.sandbox.network import Addresses, Network

GIB = 1 << 30
STORE = "/var/lib/isobench/store"
_KATA = "".join(f'[hypervisor.{name}]\nkernel_params = "own"\n' for name in ("qemu", "clh", "firecracker"))
# Wherever the node's own files are read or written, these take their place.
_OF_THE_NODE = ("/proc/sys", "/proc/cpuinfo", "/sys", "/usr/share/containers", "/run/systemd", "/opt/kata")
_FILES = {
    "proc/sys/kernel/pid_max": "4194304",
    "proc/sys/net/ipv4/ip_forward": "0",
    "usr/share/containers/seccomp.json": '{"syscalls": [{"names": ["io_pgetevents", "swapon"], "action": "deny"}]}',
    "runtimes/tree/usr/share/containers/seccomp.json": '{"syscalls": [{"names": ["of the tree"], "action": "deny"}]}',
    "userland/tree/usr/bin/true": "",
    "userland/tree/usr/lib/libc.so": "",
    "userland/tree/etc/hostname": "",
    "osv_agent/tree/agent.so": "",
    "agent/tree/agent": "",
    "guest_kernel/tree/initramfs": "",
    **{
        f"kata/tree/share/defaults/kata-containers/configuration-{name}.toml": f"# {name}\n{_KATA}[runtime]\n"
        for name in ("qemu", "qemu-virtiofs", "clh", "fc")
    },
}


@dataclass
class Launch:
    command: list = field(default_factory=list)
    environment: dict = field(default_factory=dict)
    before: list = field(default_factory=list)  # the mounts and the commands that come first
    files: dict = field(default_factory=dict)  # the texts that were written, by path


def make_node(root):
    sysfs.server(root, "epyc")
    for name, text in _FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def prepare(root, folder, name, platform, network=False, disk=False, cpus=(2, 3)):
    """`root` is from `make_node`, `platform` is an entry of a plan, and all that is written goes to `folder`."""
    plan, launch = _plan(root, name, platform, network, disk, list(cpus)), Launch()
    (folder / "cgroup").mkdir(parents=True)
    cgroup = Cgroup(Hierarchies({}, folder / "cgroup", [folder / "cgroup"]), "trial")
    platform, [case] = plan.platforms[name], plan.cases
    space = Workspace(folder / "scratch", folder / "state", cgroup)
    resources = Resources(plan.sandbox, space, TestDisks(folder / "disks"), folder / "store")
    with _only_noted(root, launch):
        sandbox = DRIVERS[platform.driver](plan, platform, case, resources)
        instance = Instance(sandbox, folder / "results")
        instance.create()
        if network:
            sandbox.network = Network(space.state, Addresses.in_subnet(0), case.mtu)
            sandbox.network.probe = ("198.18.0.2", 1)
        instance.prepare()
        if (job := sandbox.job / "job").exists():
            launch.files[str(job)] = job.read_text().replace("\0", "\n")
        launch.command, launch.environment = sandbox.in_tree(instance.command), sandbox.environment()
    return launch


def _plan(root, name, platform, network, disk, cpus):
    platform = json.loads(re.sub(rf"{STORE}/(kata|runtimes)\b", rf"{root}/\1", json.dumps(platform)))
    case = {"benchmark": "golden", "name": "true", "image": "userland", "command": ["true"], "prepare": []}
    case |= {"target": "disk" if disk else "root", "files": {"data": 4096} if disk else {}, "network": network}
    return Plan.from_json(
        {
            **{"campaign": "golden", "id": "golden", "node": "node", "seed": 0, "repetitions": 1, "reset": "none"},
            **{"prefix": "/var/lib/isobench", "disk_dir": "/var/lib/isobench/scratch", "profile": "", "left_out": {}},
            "sandbox": {"vcpus": len(cpus), "cpus": cpus, "memory": GIB, "guest_memory": GIB},
            "images": {image: f"{root}/{image}" for image in ("userland", "guest_kernel", "osv_agent", "agent")},
            "platforms": {name: platform},
            "cases": [case | {"duration": 0, "time_limit": 600}],
        }
    )


@contextlib.contextmanager
def _only_noted(root, launch):
    """No call reaches the kernel, no program is started, and the node's own files are those under `root`."""
    write_text = Path.write_text

    def place(path):
        return f"{root}{path}" if str(path).startswith(_OF_THE_NODE) else str(path)

    def call(_, function, *arguments):
        if function == "mount":
            *words, flags, options = arguments
            launch.before.append(["mount", *map(os.fsdecode, (*words, options)), hex(flags.value)])
        return 0

    def run(command, input="", **_):
        launch.before.append([*map(str, command), *(input or "").splitlines()])
        if "convert" in command:
            Path(command[-1]).touch()
        return subprocess.CompletedProcess(command, 0, "", "")

    def start(command, **_):
        launch.before.append(list(map(str, command)))
        return mock.Mock(pid=1000)

    def write(path, text, *arguments, **keywords):
        launch.files[str(path)] = text
        return write_text(path, text, *arguments, **keywords)

    with (
        mock.patch.object(pathlib.PurePath, "__fspath__", place),
        mock.patch.object(Path, "write_text", write),
        mock.patch.object(libc, "call", call),
        mock.patch.multiple(subprocess, run=run, Popen=start),
        mock.patch.multiple(os, chown=mock.DEFAULT, mknod=lambda path, *_: Path(path).touch()),
        mock.patch("socket.socket.connect_ex", return_value=0),
        mock.patch("resource.getrlimit", return_value=(1024, 4096)),
    ):
        yield
