"""Loads a kernel for the next kexec alone. No boot entry changes, so any later boot is the node's own again."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from .programs import NodeError, run

_INITRDS = ("boot/initrd.img", "initrd.img")
_ENTER = 'mount -t proc proc "$0/proc" && mount --bind /sys "$0/sys" && exec chroot "$0" "$@"'


def load(tree: Path) -> None:
    """The node's own initramfs finds its root, with the drivers that are built in."""
    built_in = {Path(line).stem.replace("-", "_") for line in (tree / "boot/modules.builtin").read_text().split()}
    if lacking := sorted(needed_modules() - built_in):
        raise NodeError(
            f"The gcov kernel lacks {', '.join(lacking)}, without which the node would not come back."
            " Build them in with coverage_kernel_fragments."
        )
    initrd = next((path for name in _INITRDS if (path := Path("/", name)).exists()), None)
    options = ["--kexec-file-syscall", "--load", "/boot/bzImage", "--reuse-cmdline"]
    script = _ENTER + (f" --initrd=/proc/self/fd/3 3< {initrd}" if initrd else "")
    run("unshare", "--mount", "sh", "-c", script, tree, "kexec", *options)


def needed_modules(root: Path = Path("/")) -> set[str]:
    """Those behind the root filesystem and the default route."""
    _, _, filesystem = next(line.split()[:3] for line in reversed(_lines(root, "mounts")) if line.split()[1] == "/")
    disk = root.stat().st_dev
    routed = (fields[0] for fields in map(str.split, _lines(root, "net/route")) if fields[1] == "00000000")
    devices = [root / f"sys/dev/block/{os.major(disk)}:{os.minor(disk)}", *(root / "sys/class/net" / n for n in routed)]
    return {filesystem, *(module for device in devices for module in _drivers(device.resolve()))}


def _lines(root: Path, name: str) -> list[str]:
    return (root / "proc" / name).read_text(errors="replace").splitlines()


def _drivers(device: Path) -> Iterator[str]:
    """Of the device, the buses above it, and the devices that it is stacked on."""
    for each in (device, *device.parents):
        if (module := each / "driver/module").exists():
            yield module.resolve().name
    for lower in (*device.glob("slaves/*"), *device.glob("lower_*")):
        yield from _drivers(lower.resolve())
