"""One driver for each way of starting a sandbox. A catalogue entry names its driver."""

from .bare import Bare
from .base import Sandbox
from .cloud_hypervisor import CloudHypervisor
from .docker import Docker
from .firecracker import Firecracker
from .gvisor import Gvisor
from .kata import Kata
from .lxc import Lxc
from .native import Native
from .podman import Podman
from .qemu import Qemu

DRIVERS: dict[str, type[Sandbox]] = {
    "bare": Bare,
    "cloud_hypervisor": CloudHypervisor,
    "docker": Docker,
    "firecracker": Firecracker,
    "gvisor": Gvisor,
    "kata": Kata,
    "lxc": Lxc,
    "native": Native,
    "podman": Podman,
    "qemu": Qemu,
}
