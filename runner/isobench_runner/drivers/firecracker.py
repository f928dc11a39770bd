"""Firecracker, from a configuration file and without its API socket."""

from __future__ import annotations

import json
from pathlib import Path

from .guest import Disk, Guest


class Firecracker(Guest):
    testimony = "by FIRECK$"
    vmm_memory = 64 << 20
    # Its keyboard controller serves only to reset the guest; probing it as a real one costs most of a second.
    kernel_arguments = f"{Guest.kernel_arguments} i8042.noaux i8042.nomux i8042.dumbkbd"

    def command(self, kernel: Path, initramfs: Path, disks: list[Disk]) -> list[str]:
        config = {
            "boot-source": {
                "kernel_image_path": str(kernel),
                "initrd_path": str(initramfs),
                "boot_args": self.kernel_arguments,
            },
            "machine-config": {"vcpu_count": self.size.vcpus, "mem_size_mib": self.size.guest_memory >> 20},
            "drives": [
                {
                    "drive_id": disk.name,
                    "path_on_host": str(disk.path),
                    "is_root_device": False,
                    "is_read_only": disk.read_only,
                    "cache_type": self.options["cache_type"],
                    "io_engine": self.options["io_engine"],
                }
                for disk in disks
            ],
        }
        path = self.space.state / "firecracker.json"
        path.write_text(json.dumps(config))
        # Its log shares the console, where a line of it could split a marker.
        return [self.programs["firecracker"], "--no-api", "--level", "Warning", "--config-file", str(path)]
