"""What the container engines share."""

from __future__ import annotations

import resource
from pathlib import Path

from ...host.cgroups import cpu_list
from ...host.quotas import whole_disk
from .base import Sandbox


def run_options(sandbox: Sandbox) -> list[str]:
    """For `docker run` and `podman run` alike."""
    memory = sandbox.size.memory
    return [
        "--interactive",
        "--pull=never",
        "--log-driver=none",
        f"--cgroup-parent=/{sandbox.space.cgroup.name}",
        f"--cpuset-cpus={cpu_list(sandbox.size.cpus)}",
        *([f"--memory={memory}", f"--memory-swap={memory}"] if memory else []),
        *_take_quota(sandbox),
        f"--shm-size={sandbox.size.guest_memory}",  # their own default, 64 MiB, would be a limit of engines alone
        *_inherited_limits(),
        *(f"--volume={folder}:{place}" for place, folder in sandbox.shared_folders().items()),
        *sandbox.platform.flags,
    ]


def with_own_run(folder: Path, command: list[str]) -> list[str]:
    """The command, seeing this folder as /run. It meets no daemon of the node's, and its mounts end with it."""
    folder.mkdir(exist_ok=True)
    return ["unshare", "--mount", "sh", "-c", 'mount --no-mtab --rbind "$0" /run && exec "$@"', str(folder), *command]


def _take_quota(sandbox: Sandbox) -> list[str]:
    quota, sandbox.quota = sandbox.quota, None
    if not quota:
        return []
    if quota.device:
        name = whole_disk(quota.device).name.replace("!", "/")
        return [f"--device-write-iops=/dev/{name}:{round(quota.amount)}"]
    return [f"--cpu-{name}={value}" for name, value in quota.cpu_time().items()]


def _inherited_limits() -> list[str]:
    """The limits that `native` has. An engine would raise them, which some hosts refuse."""
    most = int(Path("/proc/sys/kernel/pid_max").read_text())  # Podman lowers its own process limit to this
    processes = [most if limit < 0 else min(limit, most) for limit in resource.getrlimit(resource.RLIMIT_NPROC)]
    limits = {"nofile": resource.getrlimit(resource.RLIMIT_NOFILE), "nproc": processes}
    return [f"--ulimit={name}={soft}:{hard}" for name, (soft, hard) in limits.items()]
