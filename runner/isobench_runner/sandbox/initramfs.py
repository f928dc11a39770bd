"""Gives a guest its init. That belongs to the runner, so that a kernel from any earlier lock starts today's agent."""

from __future__ import annotations

from importlib import resources
from pathlib import Path

from ..host.testdisk import TestDisks

_PROGRAM = 0o100755


def with_init(initramfs: Path, store: Path) -> Path:
    """Linux unpacks one archive after another, and a later file replaces an earlier one."""

    def write(path: Path) -> None:
        init = resources.files(__package__).joinpath("guest_init.sh").read_bytes()
        path.write_bytes(_padded(initramfs.read_bytes()) + _member(b"init", _PROGRAM, init) + _member(b"TRAILER!!!"))

    return TestDisks(store).once(f"{initramfs.parents[1].name}.initramfs", write)


def _member(name: bytes, mode: int = 0, content: bytes = b"") -> bytes:
    """In cpio's format newc."""
    inode, owner, group, links, time, devices, checksum = 0, 0, 0, 1, 0, (0, 0, 0, 0), 0
    fields = (inode, mode, owner, group, links, time, len(content), *devices, len(name) + 1, checksum)
    return _padded(b"070701" + b"".join(b"%08X" % each for each in fields) + name + b"\0") + _padded(content)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)
