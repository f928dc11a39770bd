"""The OSv unikernel on QEMU."""

from .osv import Osv
from .qemu import Qemu


class OsvOnQemu(Osv, Qemu):
    def kernel_arguments(self) -> str:
        return ("--nopci " if self.microvm else "") + super().kernel_arguments()


DRIVER = OsvOnQemu
