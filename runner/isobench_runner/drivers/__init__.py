"""One driver for each way of starting a sandbox. A catalogue entry names its driver."""

from .base import Sandbox
from .firecracker import Firecracker
from .gvisor import Gvisor
from .native import Native
from .podman import Podman
from .qemu import Qemu

DRIVERS: dict[str, type[Sandbox]] = {
    "firecracker": Firecracker,
    "gvisor": Gvisor,
    "native": Native,
    "podman": Podman,
    "qemu": Qemu,
}
