"""What results record of a node. Nothing here is a secret, a serial number, or a name that a reboot may change."""

from __future__ import annotations

import json
import os
import platform
import re
import shutil
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from . import disks, hardware
from .hardware import CPUS, memory_bytes, read
from .programs import Json, NodeError, run

_FIRMWARE = {"firmware": "bios_version", "firmware_maker": "bios_vendor", "firmware_date": "bios_date"}


def describe(root: Path = Path("/")) -> Json:
    cpu = dict(re.findall(r"^(.+?)\s*: (.*)$", read(root / "proc/cpuinfo") or "", re.MULTILINE))
    cores = hardware.cores(hardware.online_cpus(root), root)
    dmi, namespaces = root / "sys/class/dmi/id", root / "proc/sys/kernel/apparmor_restrict_unprivileged_userns"
    return {
        "cpu": {
            "model": cpu.get("model name"),
            "microcode": cpu.get("microcode"),
            "sockets": len({core.socket for core in cores}),
            "cores": len(cores),
            "threads": os.cpu_count(),
            "smt": read(root / CPUS / "smt/control"),
            "governor": read(root / CPUS / "cpu0/cpufreq/scaling_governor"),
            "frequency_driver": read(root / CPUS / "cpu0/cpufreq/scaling_driver"),
            "idle_driver": read(root / CPUS / "cpuidle/current_driver"),
        },
        "caches": _caches(root),
        "numa": {
            f"node{node}": {"cores": count, "distances": read(root / f"sys/devices/system/node/node{node}/distance")}
            for node, count in sorted(Counter(core.numa for core in cores).items())
        },
        "memory": {
            "bytes": memory_bytes(),
            "transparent_huge_pages": read(root / "sys/kernel/mm/transparent_hugepage/enabled"),
            "shared_huge_pages": read(root / "sys/kernel/mm/transparent_hugepage/shmem_enabled"),
        },
        "disks": _tally(disks.description(folder) for folder in root.glob("sys/block/*") if _is_a_disk(folder)),
        "nics": {each.name: _nic(each) for each in sorted(root.glob("sys/class/net/*")) if _is_a_link(each)},
        "kernel": {
            "release": platform.release(),
            "command_line": without_secrets(read(root / "proc/cmdline") or ""),
            "apparmor_restricts_user_namespaces": read(namespaces),
            "clock_source": read(root / "sys/devices/system/clocksource/clocksource0/current_clocksource"),
            "kvm_nx_huge_pages": read(root / "sys/module/kvm/parameters/nx_huge_pages"),
        },
        "mitigations": {path.name: read(path) for path in sorted(root.glob(f"{CPUS}/vulnerabilities/*"))},
        "system": {
            "distribution": platform.freedesktop_os_release()["PRETTY_NAME"],
            "machine": read(dmi / "product_name"),
            **{name: read(dmi / file) for name, file in _FIRMWARE.items()},
        },
    }


def without_secrets(command_line: str) -> str:
    """A network boot may hand credentials to the kernel, as a parameter or within an address."""
    named = r"(?:passw|secret|token|credential|key(?==))[^\s=]*="
    command_line = re.sub(rf'({named})("[^"]*"|\S+)', r"\1(withheld)", command_line, flags=re.IGNORECASE)
    return re.sub(r"(?<=://)[^\s/]+(?=@)", "(withheld)", command_line)


def firewall_rules(modules: list[str]) -> int | None:
    """How many the node has. A tool is asked only once its module is loaded, since asking would load it."""
    tools = {tool: shutil.which(tool, path="/usr/sbin:/sbin") for tool in ("nft", "iptables-save")}
    try:
        if "nf_tables" in modules and tools["nft"]:
            return sum("rule" in entry for entry in json.loads(run("nft", "--json", "list", "ruleset"))["nftables"])
        if {"nf_tables", "ip_tables"}.intersection(modules) and tools["iptables-save"]:
            return run("iptables-save").count(b"\n-A ")
    except NodeError:
        pass
    return None


def _is_a_disk(folder: Path) -> bool:
    """A path to an NVMe namespace is hidden behind that."""
    return (folder / "device").exists() and read(folder / "hidden") != "1"


def _caches(root: Path) -> dict[str, str]:
    sizes: dict[str, dict[str | None, str]] = {}
    for index in sorted(root.glob(f"{CPUS}/cpu[0-9]*/cache/index*")):
        name = f"L{read(index / 'level')}" + {"Data": "d", "Instruction": "i"}.get(read(index / "type") or "", "")
        sizes.setdefault(name, {})[read(index / "shared_cpu_list")] = f"{read(index / 'size')}iB"
    return {name: _tally(each.values()) for name, each in sorted(sizes.items())}


def _is_a_link(folder: Path) -> bool:
    """A card, or a VLAN or bond over cards, through which a testbed often reaches its peer."""
    kinds = {"DEVTYPE=vlan", "DEVTYPE=bond"}
    return (folder / "device").exists() or not kinds.isdisjoint((read(folder / "uevent") or "").split())


def _nic(folder: Path) -> Json:
    speed = int(read(folder / "speed") or 0)
    return {
        "driver": (folder / "device/driver").resolve().name if (folder / "device").exists() else None,
        "model": ":".join(filter(None, (read(folder / "device" / name) for name in ("vendor", "device")))),
        "bits_per_second": speed * 10**6 if speed > 0 else None,
        "mtu": read(folder / "mtu"),
        "numa": read(folder / "device/numa_node"),
    }


def _tally(kinds: Iterable[str]) -> str:
    return "; ".join(f"{count} x {kind}" for kind, count in sorted(Counter(kinds).items()))
