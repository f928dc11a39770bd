"""An OCI bundle, for runtimes that are driven without an engine."""

from __future__ import annotations

import json
from pathlib import Path

from isobench_model.codec import Json

from ...host import mounts
from ...host.cgroups import cpu_list
from ...host.commands import ENVIRONMENT
from ...host.quotas import whole_disk
from ..job import AGENT
from .base import Sandbox
from .merging import merged

# The set that container engines grant by default.
_CAPABILITIES = [
    *("CAP_CHOWN", "CAP_DAC_OVERRIDE", "CAP_FOWNER", "CAP_FSETID", "CAP_KILL", "CAP_NET_BIND_SERVICE"),
    *("CAP_SETFCAP", "CAP_SETGID", "CAP_SETPCAP", "CAP_SETUID", "CAP_SYS_CHROOT"),
]
# Older gVisors take any namespace that shows rmem_default for the node's own, and newer kernels show it in all.
# Some mount /proc in a user namespace, which the kernel allows only beside a /proc of which nothing is hidden.
_HIDE_RMEM = (
    '[ ! -e "$0/rmem_default" ] ||'
    ' { mount --no-mtab -t tmpfs none "$0" && mkdir "$0/whole" && mount --no-mtab -t proc proc "$0/whole"; }'
    ' && exec "$@"'
)


def write_bundle(sandbox: Sandbox, config: Json, users: Json) -> Path:
    (sandbox.space.scratch / "config.json").write_text(json.dumps(merged(config, users)))
    return sandbox.space.scratch


def joining_the_network(config: Json) -> list[str]:
    """For a runtime that would otherwise make an empty namespace. Returns the words to put ahead of its command."""
    config["linux"]["namespaces"].append({"type": "network", "path": "/proc/self/ns/net"})
    return ["unshare", "--mount", "sh", "-c", _HIDE_RMEM, "/proc/sys/net/core"]


def bundle_config(sandbox: Sandbox, root: Path | None = None) -> Json:
    """A sandbox that has a network keeps the network namespace in which its runtime starts."""
    memory = sandbox.size.memory
    size = {
        "cpu": {"cpus": cpu_list(sandbox.size.cpus)},
        "memory": {"limit": memory, "swap": memory} if memory else {},
    }
    namespaces = [{"type": kind} for kind in ("pid", "ipc", "uts", "mount", *([] if sandbox.network else ["network"]))]
    return {
        "ociVersion": "1.0.2",
        "hostname": "sandbox",
        "root": {"path": str(root or mounts.overlay(sandbox.image / "tree", sandbox.space.scratch))},
        "process": {
            "args": AGENT,
            "cwd": "/",
            "env": [f"{name}={value}" for name, value in ENVIRONMENT.items()],
            "user": {"uid": 0, "gid": 0},
            "capabilities": dict.fromkeys(("bounding", "effective", "permitted"), _CAPABILITIES),
        },
        "mounts": [
            {"destination": "/proc", "type": "proc", "source": "proc"},
            {"destination": "/dev", "type": "tmpfs", "source": "tmpfs"},
            {"destination": "/dev/shm", "type": "tmpfs", "source": "shm"},
            {"destination": "/sys", "type": "sysfs", "source": "sysfs", "options": ["ro"]},
            *(
                {"destination": place, "type": "bind", "source": str(folder), "options": ["rbind", "rw"]}
                for place, folder in sandbox.shared_folders().items()
            ),
        ],
        "linux": {
            "cgroupsPath": f"/{sandbox.space.cgroup.name}/sandbox",
            "namespaces": namespaces,
            "resources": merged(size, _take_quota(sandbox)),
        },
    }


def _take_quota(sandbox: Sandbox) -> Json:
    quota, sandbox.quota = sandbox.quota, None
    if not quota:
        return {}
    if quota.device:
        major, minor = map(int, (whole_disk(quota.device) / "dev").read_text().split(":"))
        return {"blockIO": {"throttleWriteIOPSDevice": [{"major": major, "minor": minor, "rate": round(quota.amount)}]}}
    return {"cpu": quota.cpu_time()}
