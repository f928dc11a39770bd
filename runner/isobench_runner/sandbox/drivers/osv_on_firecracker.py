"""The OSv unikernel on Firecracker."""

from .firecracker import Firecracker
from .osv import Osv


class OsvOnFirecracker(Osv, Firecracker):
    def kernel_arguments(self) -> str:
        return f"--nopci {super().kernel_arguments()}"


DRIVER = OsvOnFirecracker
