"""Kata's Go shim under a containerd of its own."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Mapping
from pathlib import Path

from isobench_model.codec import Json

from ...errors import TrialFailed
from ...host import mounts
from ...host.cgroups import Cgroup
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
        run = ["run", "--rm", "--runtime=io.containerd.kata.v2", f"--config={write_bundle(self, spec, {})}/config.json"]
        run += self.platform.flags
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
        added = huge_pages_argument(self) + "".join(
            f" {json.dumps(word)[1:-1]}" for word in self.platform.kernel_arguments
        )
        shipped = re.sub(r'(?m)^(kernel_params = ".*)"$', lambda line: f'{line[1]}{added}"', shipped)
        config.write_text(kata_config.changed(shipped, merged(kata_config.settings(self), self.platform.config)))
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
