"""What a user's platform or variant adds to its driver: a binary, flags, a configuration or a kernel."""

from typing import get_args

from isobench_control.config.entries import Addition, Entry
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal

_OCI = "oci"


def applied(entry: Entry, platform: str) -> Entry:
    """With its `binary` as a pin, and its `own_kernel` as an option. `platform` is the one that it is a variant of."""
    variable = f"platform_{entry.name}"
    for key in get_args(Addition):
        if getattr(entry, key) and key not in entry.takes:
            offer = f"It takes {', '.join(entry.takes)}." if entry.takes else "It starts no runtime."
            raise Refusal(f"{variable} has {key}, which the driver {entry.driver} cannot use. {offer}")
    changed: Json = {}
    if entry.driver == _OCI:
        if not entry.binary:
            raise Refusal(f"{variable} needs `binary: {{url: ..., sha256: ...}}`, the runtime's program.")
        program = entry.binary.program or platform
        options = {"runtime": program, "own_kernel": bool(entry.own_kernel)}
        changed = {"components": {platform: [program]}, "options": options}
    elif entry.own_kernel not in (None, entry.guest or entry.driver.startswith(("gvisor", "kata"))):
        raise Refusal(f"{variable}'s own_kernel contradicts the driver {entry.driver}. Only oci lets you choose.")
    if binary := entry.binary:
        if not (component := next(iter(changed.get("components", entry.components)), None)):
            raise Refusal(f"{variable} has a binary, and the driver {entry.driver} starts no runtime.")
        if not (binary.sha256 or binary.sha512):
            raise Refusal(f"{variable}'s binary needs its sha256, as `sha256sum` prints it.")
        pin = {"url": ""} | binary.model_dump(exclude_defaults=True, exclude={"program"})
        changed["pins"] = entry.pins | {component: pin}
    return entry.model_copy(update=changed)
