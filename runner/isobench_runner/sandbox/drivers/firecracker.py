"""Firecracker, from a configuration file, with its API socket only for a snapshot; on request, under its jailer."""

from __future__ import annotations

import json
import os
from collections.abc import Collection
from pathlib import Path

from ...host import mounts
from ..console import Watch
from ..network import GUEST_MAC, TAP
from .control_sockets import http_api
from .guest import Disk, Guest
from .merging import merged

_JAILED_USER = 65400  # in a range that Debian gives to no account


class Firecracker(Guest):
    witness_pattern = "^ACPI tables by FIRECK$"
    vmm_memory = 64 << 20
    drops_direct_io = True

    @property
    def user(self) -> int:
        return _JAILED_USER if self.options["jailer"] else 0

    @property
    def launches(self) -> Collection[str]:
        return ["firecracker", *(["jailer"] if self.options["jailer"] else [])]

    @property
    def _has_pci(self) -> bool:
        return bool(self.options.get("pci")) and not self.before("firecracker", "1.13")

    def disk_path(self) -> str:
        return f"virtio-blk on {self._transport}, {self.options['io_engine']}, {self.options['cache_type']}"

    def network_path(self) -> str:
        return f"virtio-net on {self._transport}, in the VMM"

    @property
    def _transport(self) -> str:
        return "PCI" if self._has_pci else "MMIO"

    def expected_witness(self) -> str:
        return "^ACPI tables by$" if self.before("firecracker", "1.8") else self.witness_pattern

    def kernel_arguments(self) -> str:
        # Its keyboard controller serves only to reset the guest; probing it as a real one costs most of a second.
        return f"{super().kernel_arguments()} i8042.noaux i8042.nomux i8042.dumbkbd"

    def command(self, kernel: Path, initramfs: Path | None, disks: list[Disk]) -> list[str]:
        start = self._jailer() if self.options["jailer"] else [self.programs["firecracker"]]
        interface = {"iface_id": "eth0", "host_dev_name": TAP, "guest_mac": GUEST_MAC}
        # A key that a version does not know is fatal.
        since = {"cache_type": "0.25", "io_engine": "1.0"}
        caching = {key: self.options[key] for key, version in since.items() if not self.before("firecracker", version)}
        machine = {"vcpu_count": self.size.vcpus, "mem_size_mib": self.size.guest_memory >> 20}
        config = {
            "boot-source": {
                "kernel_image_path": self._given(kernel, "kernel"),
                "initrd_path": initramfs and self._given(initramfs, "initramfs"),
                "boot_args": self.kernel_arguments(),
            },
            "machine-config": machine | ({"ht_enabled": False} if self.before("firecracker", "1.0") else {}),
            "drives": [
                {
                    "drive_id": disk.name,
                    "path_on_host": self._given(disk.path, disk.name, writable=not disk.read_only),
                    "is_root_device": False,
                    "is_read_only": disk.read_only,
                    **caching,
                }
                for disk in disks
            ],
            "network-interfaces": [interface] if self.network else [],
        }
        path = self.space.state / "firecracker.json"
        path.write_text(json.dumps(merged(config, self.platform.config)))
        return [*start, *self._flags(), "--config-file", self._given(path, "config")]

    def save(self, folder: Path, patience: float) -> None:
        files = {"snapshot_path": f"{folder}/state", "mem_file_path": f"{folder}/memory"}
        with http_api(self.control_socket, patience) as send:
            send("PATCH /vm", {"state": "Paused"})
            send("PUT /snapshot/create", {"snapshot_type": "Full", **files})

    def restoring(self, folder: Path) -> list[str]:
        self.control_socket.unlink()
        return [self.programs["firecracker"], *self._flags()]

    def resume(self, folder: Path, patience: float, watch: Watch) -> None:
        memory = {"backend_type": "File", "backend_path": f"{folder}/memory"}
        with http_api(self.control_socket, patience, watch) as send:
            send("PUT /snapshot/load", {"snapshot_path": f"{folder}/state", "mem_backend": memory, "resume_vm": True})

    def _flags(self) -> list[str]:
        api = ["--no-api"] if self.case.snapshot is None else ["--api-sock", str(self.control_socket)]
        # Its log shares the console, where a line of it could split a marker.
        quiet = [] if self.before("firecracker", "1.5") else ["--level", "Warning"]
        pci = ["--enable-pci"] if self._has_pci else []
        return [*api, *quiet, *pci, *self.platform.flags]

    def _jailer(self) -> list[str]:
        jails, cgroup = self.space.state / "jails", self.space.cgroup
        mounts.mount("tmpfs", jails, "tmpfs")  # /run allows no devices
        return [
            self.programs["jailer"],
            *("--id", self.name, "--exec-file", self.programs["firecracker"], "--chroot-base-dir", str(jails)),
            *("--uid", str(self.user), "--gid", str(self.user)),
            *("--cgroup-version", "1" if cgroup.hierarchies.v1 else "2", "--parent-cgroup", f"{cgroup.name}/launcher"),
            "--",
        ]

    def _given(self, path: Path, name: str, writable: bool = False) -> str:
        """Where Firecracker finds a file of the host's."""
        if not self.options["jailer"]:
            return str(path)
        jail = self.space.state / "jails" / Path(self.programs["firecracker"]).name / self.name / "root"
        mounts.bind(path, jail / name, read_only=not writable)
        if writable:
            os.chown(path, self.user, self.user)
        return f"/{name}"


DRIVER = Firecracker
