"""Kata's Go shim under a containerd of its own, on the release's configuration with a drop-in of ours."""

from __future__ import annotations

import json
import shlex
import shutil
from pathlib import Path

from .. import mounts
from ..cgroups import Cgroup
from ..errors import TrialFailed
from ..plan import Json, Size
from .base import Sandbox
from .daemons import CONTAINERD_SOCKET, Daemons
from .guest import ACPI_MAKER
from .oci import bundle_config, write_bundle

_HOME = Path("/opt/kata")  # where the release's programs and configuration expect to be
_JOURNAL = Path("/run/systemd/journal")
_HOST_MEMORY = 384 << 20  # for containerd, the shim, the VMM and virtiofsd, with the page cache that they fill
_ACPI_MAKERS = {"qemu": "BOCHS", "clh": "CLOUDH"}
_FILESYSTEMS = {"virtio-fs": "virtiofs", "virtio-9p": "9p"}


class Kata(Sandbox):
    witness = (
        f'echo "a root on $(grep -m 1 " / " /proc/self/mounts | cut -d " " -f 3), and ACPI tables by {ACPI_MAKER}"'
    )
    own_kernel = True

    def expected_testimony(self) -> str:
        return f"on {_FILESYSTEMS[self.options['shared_fs']]},.* by {_ACPI_MAKERS[self.options['hypervisor']]}$"

    def prepare(self, launcher: Cgroup) -> list[str]:
        if self.size.memory:
            self.space.cgroup.limit_memory(self.size.memory + _HOST_MEMORY)
        release = Path(self.programs["containerd-shim-kata-v2"]).resolve().parents[1]
        spec = bundle_config(self)
        del spec["linux"]["resources"]  # the shim would add them to the size in its configuration
        if self.network:
            spec["linux"]["namespaces"].append({"type": "network", "path": str(self.network.veth())})
        if _JOURNAL.is_dir():  # the shim does not start without syslog
            mounts.bind(_JOURNAL, self.space.state / _JOURNAL.relative_to("/"))
        daemons = Daemons(self, self.space.scratch, self._setup(release))
        return daemons.beside(
            [
                self.programs["ctr"],
                f"--address={CONTAINERD_SOCKET}",
                "run",
                "--rm",
                "--runtime=io.containerd.kata.v2",
                f"--runtime-config-path={self._write_config(release)}",
                f"--config={write_bundle(self, spec)}/config.json",
                self.name,
            ]
        )

    def _setup(self, release: Path) -> str:
        if not _HOME.is_dir() and any(path.is_relative_to(_HOME.parent) for path in (release, self.space.scratch)):
            raise TrialFailed(f"with isobench's folders under {_HOME.parent}, Kata needs an empty {_HOME}. Make it")
        return (
            f"[ -d {_HOME} ] || {{ mount -t tmpfs none {_HOME.parent}; mkdir {_HOME}; }}\n"
            f"mount --bind {shlex.quote(str(release))} {_HOME}\n"
            "mount --make-rshared /run"  # the shim shares folders with the guest by mount propagation
        )

    def _write_config(self, release: Path) -> Path:
        folder = self.space.scratch / "kata"
        (folder / "config.d").mkdir(parents=True)
        shipped = release / f"share/defaults/kata-containers/configuration-{self.options['hypervisor']}.toml"
        shutil.copyfile(shipped, folder / "configuration.toml")
        (folder / "config.d/isobench.toml").write_text(drop_in(self.size, self.options))
        return folder / "configuration.toml"


def drop_in(size: Size, options: Json) -> str:
    # virtiofsd otherwise serves direct I/O from the host's page cache.
    daemon_arguments = ["--thread-pool-size=1", "--announce-submounts", *["--allow-direct-io"] * options["direct_io"]]
    tables = {
        f"hypervisor.{options['hypervisor']}": {
            "default_vcpus": size.vcpus,
            "default_maxvcpus": size.vcpus,
            "default_memory": size.guest_memory >> 20,
            "shared_fs": options["shared_fs"],
            "virtio_fs_cache": options["cache"],
            "virtio_fs_extra_args": daemon_arguments,
        },
        # The VMM stays in the trial's cgroup, and nothing is plugged in after the start.
        "runtime": {"sandbox_cgroup_only": True, "static_sandbox_resource_mgmt": True},
    }
    return "".join(
        f"[{table}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
        for table, settings in tables.items()
    )
