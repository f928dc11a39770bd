"""Kata with Firecracker as its VMM."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from isobench_model.codec import Json
from isobench_model.plan import NODE_TOOLS_IMAGE

from ...host import commands
from ...host.direct_io import Impossible
from ...host.testdisk import make_ext4
from ..job import JOB_DIR, OUTPUT_LIMIT, OUTPUTS, WORKDIRS
from .bundles import bundle_config
from .guest import root_space
from .kata import Kata


class KataOnFirecracker(Kata):
    """Firecracker shares no folders, so the root, the job and the test disk are each an ext4 image."""

    drops_direct_io = True

    def disk_path(self) -> str:
        return "an ext4 image, by virtio-blk on MMIO"

    def host_files(self) -> list[Path]:
        if self.case.target == "root":
            raise Impossible("Kata gives Firecracker its root as a loop device, which has a page cache of its own")
        return super().host_files()

    def expected_witness(self) -> str:
        return "^a root on ext4, .* by$"  # Kata turns its ACPI off

    def backing(self) -> Path:
        return self.disks.image(self.case.files) if self.case.target == "disk" else self._image("root")

    def shared_folders(self) -> dict[str, Path]:
        make_ext4(self._image("job"), OUTPUT_LIMIT, self.job)
        disk = {WORKDIRS["disk"]: self.backing()} if self.case.target == "disk" else {}
        return {place: self._as_volume(image) for place, image in {JOB_DIR: self._image("job"), **disk}.items()}

    def bundle(self) -> Json:
        tree, root = self.image / "tree", self.space.scratch / "rootfs"
        make_ext4(self._image("root"), root_space(self) + sum(path.lstat().st_size for path in tree.rglob("*")), tree)
        # The shim hands the guest the block device that it finds under the root. The host must not write to it.
        root.mkdir()
        for options in (["-o", "loop,noload", str(self._image("root"))], ["-o", "remount,ro"]):
            commands.run("cannot mount the root; is the loop module there?", "mount", "--no-mtab", *options, root)
        return bundle_config(self, root)

    def outputs(self) -> Iterator[tuple[str, IO[bytes]]]:
        # Not by the search path: a tree gets its links in `tools` only when unpacked, and a node's may lack this one.
        tools = self.plan.images.get(NODE_TOOLS_IMAGE)
        debugfs = f"{tools}/bin/debugfs" if tools else "debugfs"
        for name in OUTPUTS:
            read = [debugfs, "-R", f"cat /{name}", str(self._image("job"))]
            with subprocess.Popen(read, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as reader:
                assert reader.stdout
                yield name, reader.stdout

    def _image(self, name: str) -> Path:
        return self.space.scratch / f"{name}.ext4"


DRIVER = KataOnFirecracker
