"""One driver for each way of starting a sandbox. A catalogue entry names its driver."""

from .bare import Bare
from .base import Sandbox
from .cloud_hypervisor import CloudHypervisor
from .docker import Docker
from .firecracker import Firecracker
from .gvisor import Gvisor
from .kata import Kata, KataOnFirecracker
from .lxc import Lxc
from .native import Native
from .osv import OsvOnFirecracker, OsvOnQemu
from .podman import Podman
from .qemu import Qemu

DRIVERS: dict[str, type[Sandbox]] = {
    "bare": Bare,
    "cloud_hypervisor": CloudHypervisor,
    "docker": Docker,
    "firecracker": Firecracker,
    "gvisor": Gvisor,
    "kata": Kata,
    "kata_on_firecracker": KataOnFirecracker,
    "lxc": Lxc,
    "native": Native,
    "osv_on_firecracker": OsvOnFirecracker,
    "osv_on_qemu": OsvOnQemu,
    "podman": Podman,
    "qemu": Qemu,
}
