"""Kata's Go shim under a containerd of its own."""

from __future__ import annotations

import base64
import json
import re
import shlex
from collections.abc import Mapping
from pathlib import Path

from isobench_model.codec import Json

from ...errors import TrialFailed
from ...host import loop_devices, mounts
from ...host.cgroups import Cgroup
from ..job import WORKDIRS
from . import kata_config
from .base import Sandbox
from .bundles import bundle_config, write_bundle
from .daemons import CONTAINERD_SOCKET, Daemons
from .guest import acpi_witness, huge_pages_argument, page_tables
from .merging import merged

_HOME = Path("/opt/kata")  # where the release's programs and configuration expect to be
_DEFAULTS = "share/defaults/kata-containers"
_JOURNAL = Path("/run/systemd/journal")
_HOST_MEMORY = 384 << 20  # for containerd, the shim, the VMM and virtiofsd, with the page cache that they fill
_ACPI_MAKERS = {"qemu": "BOCHS", "clh": "CLOUDH"}
_FILESYSTEMS = {"virtio-fs": "virtiofs", "virtio-9p": "9p"}


class Kata(Sandbox):
    witness_sections = ("acpi_maker",)
    own_kernel = runs_linux = has_vmm = started_by_client = True

    def witness(self, seen: Mapping[str, str]) -> str:
        mounts = map(str.split, seen["mounts"].splitlines())
        kind, options = next((each[2:4] for each in mounts if each[1] == "/"), ["nothing", ""])
        has_dax = re.search(r"dax(=always)?(,|$)", options)
        return f"a root on {kind}{' with DAX' if has_dax else ''}, and {acpi_witness(seen)}"

    def expected_witness(self) -> str:
        root = _FILESYSTEMS[self.options["shared_fs"]] + (" with DAX" if self.options["dax"] else "")
        return f"^a root on {root}, .* by {_ACPI_MAKERS[self.options['hypervisor']]}$"

    def traits(self) -> dict[str, str]:
        return super().traits() | {"root filesystem": self._sharing() if self._has_block_disk else self.disk_path()}

    def disk_path(self) -> str:
        return "an ext4 image, as a block volume on a direct loop device" if self._has_block_disk else self._sharing()

    @property
    def _has_block_disk(self) -> bool:
        """Tenants get a block device, as Volpert's did. virtiofsd's one thread would fill no disk."""
        is_tenant = self.case.tenants is not None and self.case.tenants_revision > 1 and self.case.target == "disk"
        return is_tenant and self.options["hypervisor"] != "firecracker" and not self.before("kata", "3.0")

    def backing(self) -> Path:
        return self.disks.image(self.case.files) if self._has_block_disk else super().backing()

    def shared_folders(self) -> dict[str, Path]:
        if not self._has_block_disk:
            return super().shared_folders()
        device = self.cleanup.enter_context(loop_devices.direct(self.backing()))
        return super().shared_folders() | {WORKDIRS["disk"]: self._as_volume(device)}

    def _as_volume(self, image: Path) -> Path:
        """A folder that the shim replaces with the image or device, as one of its direct volumes."""
        (folder := self.space.scratch / f"{image.stem}.volume").mkdir()
        volumes = self.space.state / "run/kata-containers/shared/direct-volumes"
        (record := volumes / base64.urlsafe_b64encode(bytes(folder)).decode()).mkdir(parents=True)
        (record / "mountInfo.json").write_text(
            json.dumps({"volume-type": "block", "device": str(image), "fstype": "ext4"})
        )
        return folder

    def _sharing(self) -> str:
        return f"{self.options['shared_fs']}, cache={self.options['cache']}" + (", DAX" if self.options["dax"] else "")

    def network_path(self) -> str:
        return f"virtio-net, as Kata sets up {self.options['hypervisor']}"

    def prepare(self, launcher: Cgroup) -> list[str]:
        if self.size.memory:
            # virtiofsd maps the guest's RAM a second time.
            self.space.cgroup.limit_memory(self.size.memory + 2 * page_tables(self.size.memory) + _HOST_MEMORY)
        quota, spec = self.quota, self.bundle()
        # The shim would add any other to the size in its configuration, and it drops a disk's limit.
        taken = quota if quota and not quota.device and kata_config.vcpus_beside(self, quota.amount) > 0 else None
        spec["linux"]["resources"] = {"cpu": taken.cpu_time()} if taken else {}
        self.quota = None if taken else quota
        if self.network:
            spec["linux"]["namespaces"].append({"type": "network", "path": str(self.network.veth())})
        if _JOURNAL.is_dir():  # the shim does not start without syslog
            mounts.bind(_JOURNAL, self.space.state / _JOURNAL.relative_to("/"))
        daemons = Daemons(self, self.space.scratch, self._setup(taken.amount if taken else 0))
        run = ["run", "--rm", "--runtime=io.containerd.kata.v2", f"--config={write_bundle(self, spec, {})}/config.json"]
        run += self.platform.flags
        return daemons.beside([self.programs["ctr"], f"--address={CONTAINERD_SOCKET}", *run, self.name])

    def bundle(self) -> Json:
        return bundle_config(self)

    def _setup(self, cpu_quota: float) -> str:
        """Shows the shim its release, and our configuration where every version looks for one."""
        release = Path(self.programs["containerd-shim-kata-v2"]).resolve().parents[1]
        if not _HOME.is_dir() and any(path.is_relative_to(_HOME.parent) for path in (release, self.space.scratch)):
            raise TrialFailed(f"with isobench's folders under {_HOME.parent}, Kata needs an empty {_HOME}. Make it")
        config = self.space.scratch / "kata.toml"
        shipped = (release / _DEFAULTS / kata_config.shipped_name(self)).read_text()
        added = huge_pages_argument(self) + "".join(
            f" {json.dumps(word)[1:-1]}" for word in self.platform.kernel_arguments
        )
        shipped = re.sub(r'(?m)^(kernel_params = ".*)"$', lambda line: f'{line[1]}{added}"', shipped)
        ours = kata_config.settings(self, cpu_quota, self._has_block_disk)
        config.write_text(kata_config.changed(shipped, merged(ours, self.platform.config)))
        return (
            f"[ -d {_HOME} ] || {{ mount -t tmpfs none {_HOME.parent}; mkdir {_HOME}; }}\n"
            f"mount --bind {shlex.quote(str(release))} {_HOME}\n"
            f"mount --bind {config} {_HOME}/{_DEFAULTS}/configuration.toml\n"
            "[ ! -d /etc/kata-containers ] || mount -t tmpfs none /etc/kata-containers\n"
            # QEMU keeps the guest's RAM there, and the node's own has room for only half of the node's memory.
            f"mount -t tmpfs -o size={self.size.guest_memory + _HOST_MEMORY} none /dev/shm\n"
            "mount --make-rshared /run"  # the shim shares folders with the guest by mount propagation
        )


DRIVER = Kata
