"""Kata's configuration: the release's own, with the size and the sharing that the platform asks for."""

from __future__ import annotations

import json
import math
import re

from isobench_model.codec import Json

from ...errors import TrialFailed
from .base import Sandbox

_DAX_WINDOW = 1024  # MiB
_SHIPPED_VCPUS = 1
_DIRECT_VOLUME = {"disable_block_device_use": False, "block_device_cache_set": True, "block_device_cache_direct": True}


def shipped_name(sandbox: Sandbox) -> str:
    hypervisor = sandbox.options["hypervisor"]
    if sandbox.before("kata", "2.0") and (hypervisor, sandbox.options["shared_fs"]) == ("qemu", "virtio-fs"):
        return "configuration-qemu-virtiofs.toml"
    return f"configuration-{'fc' if hypervisor == 'firecracker' else hypervisor}.toml"


def vcpus_beside(sandbox: Sandbox, cpu_quota: float) -> float:
    """The shim adds a container's quota to these. Before Kata 3.3, it counts only whole ones."""
    whole = sandbox.before("kata", "3.3")
    others = sandbox.size.vcpus - (math.ceil(cpu_quota) if whole else cpu_quota)
    is_as_shipped = cpu_quota and sandbox.case.settings.get("kata_vcpus") == "limit"
    return min(others, _SHIPPED_VCPUS) if is_as_shipped else others


def settings(sandbox: Sandbox, cpu_quota: float = 0, direct_volume: bool = False) -> dict[str, Json]:
    """By table."""
    size, hypervisor = sandbox.size, sandbox.options["hypervisor"]
    machine = {
        "default_vcpus": vcpus_beside(sandbox, cpu_quota),
        "default_maxvcpus": size.vcpus,
        "default_memory": size.guest_memory >> 20,
        **(_DIRECT_VOLUME if direct_volume else {}),
    }
    return {
        f"hypervisor.{hypervisor}": machine | ({} if hypervisor == "firecracker" else _sharing(sandbox)),
        # The VMM stays in the trial's cgroup, and nothing is plugged in after the start.
        "runtime": {"sandbox_cgroup_only": True, "static_sandbox_resource_mgmt": True},
    }


def _sharing(sandbox: Sandbox) -> Json:
    options, old_daemon = sandbox.options, sandbox.before("kata", "2.5")
    # virtiofsd otherwise serves direct I/O from the host's page cache. Before Kata 2.1, it has no such option.
    allows_direct = options["direct_io"] and not sandbox.before("kata", "2.1")
    direct = ["-o", "allow_direct_io"] if old_daemon else ["--allow-direct-io"]
    usual = ["--thread-pool-size=1", *([] if old_daemon else ["--announce-submounts"])]
    return {
        "shared_fs": options["shared_fs"],
        "virtio_fs_cache": "none" if old_daemon and options["cache"] == "never" else options["cache"],
        "virtio_fs_cache_size": _DAX_WINDOW if options["dax"] else 0,
        "virtio_fs_extra_args": usual + (direct if allows_direct else []),
    }


def changed(shipped: str, tables: dict[str, Json]) -> str:
    """The shipped text, edited by line: Python 3.10 reads no TOML, and Kata before 2.5 takes no drop-in file."""
    if absent := [table for table in tables if f"[{table}]" not in shipped]:
        raise TrialFailed(f"Kata's configuration has no table [{absent[0]}]")
    lines: list[str] = []
    ours: Json = {}
    for line in shipped.splitlines():
        if header := re.fullmatch(r"\[(.+)\]", line.strip()):
            ours = tables.get(header[1], {})
            lines += [line, *(f"{key} = {json.dumps(value)}" for key, value in ours.items())]
        elif line.partition("=")[0].strip() not in ours:
            lines.append(line)
    return "\n".join(lines) + "\n"
