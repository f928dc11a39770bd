"""gVisor's runsc on an OCI bundle. Every flag that changes a number is given, never left to the release's default."""

from __future__ import annotations

from ..cgroups import Cgroup
from .base import Sandbox
from .oci import bundle_config, write_bundle


class Gvisor(Sandbox):
    witness = "dmesg --notime"
    testimony = "gVisor"
    own_kernel = True

    def prepare(self, launcher: Cgroup) -> list[str]:
        network = self.options["network"] if self.network else "none"
        return [
            self.programs["runsc"],
            f"--root={self.space.state}/runtime",
            f"--platform={self.options['platform']}",
            f"--overlay2={self.options['overlay']}",
            f"--file-access-mounts={self.options['file_access_mounts']}",
            f"--directfs={str(self.options['directfs']).lower()}",
            f"--network={network}",
            "run",
            f"--bundle={write_bundle(self, bundle_config(self, own_network=network != 'host'))}",
            self.name,
        ]
