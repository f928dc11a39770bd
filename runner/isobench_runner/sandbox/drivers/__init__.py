"""One driver for each way of starting a sandbox.

A catalogue entry's `driver: NAME` is the module NAME here, which sets `DRIVER` to its subclass of `Sandbox`.
"""

from ..discovery import Discovered
from .base import Sandbox

DRIVERS: Discovered[type[Sandbox]] = Discovered(__name__, "DRIVER")
