"""Kata's Go shim under a containerd of its own."""

from __future__ import annotations

import base64
import json
import re
import shlex
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from isobench_model.plan import Json

from ...errors import TrialFailed
from ...host import commands, mounts
from ...host.cgroups import Cgroup
from ...host.direct_io import Impossible
from ...host.testdisk import make_ext4
from ..job import JOB_DIR, OUTPUT_LIMIT, OUTPUTS, WORKDIRS
from . import kata_config
from .base import Sandbox
from .daemons import CONTAINERD_SOCKET, Daemons
from .guest import ACPI_MAKER, huge_pages_argument, page_tables, root_space
from .oci import bundle_config, write_bundle

_HOME = Path("/opt/kata")  # where the release's programs and configuration expect to be
_DEFAULTS = "share/defaults/kata-containers"
_JOURNAL = Path("/run/systemd/journal")
_HOST_MEMORY = 384 << 20  # for containerd, the shim, the VMM and virtiofsd, with the page cache that they fill
_ACPI_MAKERS = {"qemu": "BOCHS", "clh": "CLOUDH"}
_FILESYSTEMS = {"virtio-fs": "virtiofs", "virtio-9p": "9p"}


class Kata(Sandbox):
    witness = (
        'read -r _ _ kind options _ <<< "$(grep -m 1 " / " /proc/self/mounts)"\n'
        '[[ $options =~ dax(=always)?(,|$) ]] && kind+=" with DAX"\n'
        f'echo "a root on $kind, and ACPI tables by {ACPI_MAKER}"'
    )
    own_kernel = runs_linux = has_vmm = started_by_client = True

    def expected_testimony(self) -> str:
        root = _FILESYSTEMS[self.options["shared_fs"]] + (" with DAX" if self.options["dax"] else "")
        return f"^a root on {root}, .* by {_ACPI_MAKERS[self.options['hypervisor']]}$"

    def traits(self) -> dict[str, str]:
        return super().traits() | {"root filesystem": self.disk_path()}

    def disk_path(self) -> str:
        return f"{self.options['shared_fs']}, cache={self.options['cache']}" + (", DAX" if self.options["dax"] else "")

    def network_path(self) -> str:
        return f"virtio-net, as Kata sets up {self.options['hypervisor']}"

    def prepare(self, launcher: Cgroup) -> list[str]:
        if self.size.memory:
            # virtiofsd maps the guest's RAM a second time.
            self.space.cgroup.limit_memory(self.size.memory + 2 * page_tables(self.size.memory) + _HOST_MEMORY)
        spec = self.bundle()
        spec["linux"]["resources"] = {}  # the shim would add them to the size in its configuration
        if self.network:
            spec["linux"]["namespaces"].append({"type": "network", "path": str(self.network.veth())})
        if _JOURNAL.is_dir():  # the shim does not start without syslog
            mounts.bind(_JOURNAL, self.space.state / _JOURNAL.relative_to("/"))
        daemons = Daemons(self, self.space.scratch, self._setup())
        run = ["run", "--rm", "--runtime=io.containerd.kata.v2", f"--config={write_bundle(self, spec)}/config.json"]
        return daemons.beside([self.programs["ctr"], f"--address={CONTAINERD_SOCKET}", *run, self.name])

    def bundle(self) -> Json:
        return bundle_config(self)

    def _setup(self) -> str:
        """Shows the shim its release, and our configuration where every version looks for one."""
        release = Path(self.programs["containerd-shim-kata-v2"]).resolve().parents[1]
        if not _HOME.is_dir() and any(path.is_relative_to(_HOME.parent) for path in (release, self.space.scratch)):
            raise TrialFailed(f"with isobench's folders under {_HOME.parent}, Kata needs an empty {_HOME}. Make it")
        config = self.space.scratch / "kata.toml"
        shipped = (release / _DEFAULTS / kata_config.shipped_name(self)).read_text()
        shipped = re.sub(r'(?m)^(kernel_params = ".*)"$', rf'\1{huge_pages_argument(self)}"', shipped)
        config.write_text(kata_config.changed(shipped, kata_config.settings(self)))
        return (
            f"[ -d {_HOME} ] || {{ mount -t tmpfs none {_HOME.parent}; mkdir {_HOME}; }}\n"
            f"mount --bind {shlex.quote(str(release))} {_HOME}\n"
            f"mount --bind {config} {_HOME}/{_DEFAULTS}/configuration.toml\n"
            "[ ! -d /etc/kata-containers ] || mount -t tmpfs none /etc/kata-containers\n"
            "mount --make-rshared /run"  # the shim shares folders with the guest by mount propagation
        )


class KataOnFirecracker(Kata):
    """Firecracker shares no folders, so the root, the job and the test disk are each an ext4 image."""

    drops_direct_io = True

    def disk_path(self) -> str:
        return "an ext4 image, by virtio-blk on MMIO"

    def host_files(self) -> list[Path]:
        if self.case.target == "root":
            raise Impossible("Kata gives Firecracker its root as a loop device, which has a page cache of its own")
        return super().host_files()

    def expected_testimony(self) -> str:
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
        for name in OUTPUTS:
            read = ["debugfs", "-R", f"cat /{name}", str(self._image("job"))]
            with subprocess.Popen(read, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as reader:
                assert reader.stdout
                yield name, reader.stdout

    def _image(self, name: str) -> Path:
        return self.space.scratch / f"{name}.ext4"

    def _as_volume(self, image: Path) -> Path:
        """A folder that the shim replaces with the image, as one of its direct volumes."""
        folder = self.space.scratch / f"{image.stem}.volume"
        folder.mkdir()
        key = base64.urlsafe_b64encode(bytes(folder)).decode()
        (record := self.space.state / "run/kata-containers/shared/direct-volumes" / key).mkdir(parents=True)
        volume = {"volume-type": "block", "device": str(image), "fstype": "ext4"}
        (record / "mountInfo.json").write_text(json.dumps(volume))
        return folder
