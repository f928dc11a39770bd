"""Writes a disk in OSv's read-only format.

Its first partition has a superblock, the files in blocks of 512 bytes, and three tables: directory entries, the
targets of links, and inodes.
"""

from __future__ import annotations

import os
import shutil
import stat
import struct
from pathlib import Path
from typing import BinaryIO

_BLOCK = 512
_MAGIC, _VERSION = 0xDEADBEAD, 1
# A file of the host's, a file's content, a link's target, or a directory.
Tree = dict[str, "Path | bytes | str | Tree"]


def tree_of(folder: Path) -> Tree:
    tree: Tree = {}
    for path in sorted(folder.iterdir()):
        if path.is_symlink():
            tree[path.name] = str(path.readlink())
        elif path.is_dir():
            tree[path.name] = tree_of(path)
        elif path.is_file():
            tree[path.name] = path
    return tree


def write_disk(tree: Tree, path: Path) -> None:
    with path.open("wb") as disk:
        disk.seek(2 * _BLOCK)  # past the partition table and the superblock
        volume = _Volume(disk)
        volume.add(tree)
        first = volume.next_block()
        disk.writelines([*volume.entries, *volume.links, *volume.inodes])
        end = volume.next_block()
        # OSv looks for its root in the partition table's second entry.
        disk.seek(0x1CE)
        disk.write(struct.pack("<B3sB3sII", 0, b"\0\2\0", 0x83, b"\xfe\xff\xff", 1, end))
        disk.seek(_BLOCK - 2)
        counts = len(volume.entries), len(volume.links), len(volume.inodes)
        disk.write(b"\x55\xaa" + struct.pack("<8Q", _MAGIC, _VERSION, _BLOCK, first, end - first, *counts))


class _Volume:
    def __init__(self, disk: BinaryIO) -> None:
        self._disk = disk
        self.entries: list[bytes] = []
        self.links: list[bytes] = []
        self.inodes: list[bytes] = []

    def next_block(self) -> int:
        """Pads to its start. Blocks count from the partition's."""
        self._disk.write(bytes(-self._disk.tell() % _BLOCK))
        return self._disk.tell() // _BLOCK - 1

    def add(self, content: Path | bytes | str | Tree) -> int:
        """Returns its inode's number."""
        self.inodes.append(b"")
        number = len(self.inodes)
        if isinstance(content, dict):
            children = [struct.pack("<Q", self.add(child)) + _text(name) for name, child in content.items()]
            kind, place, size = stat.S_IFDIR, len(self.entries), len(children)
            self.entries += children
        elif isinstance(content, str):
            kind, place, size = stat.S_IFLNK, len(self.links), 1
            self.links.append(_text(content))
        else:
            kind, place, size = stat.S_IFREG, self.next_block(), self._copy(content)
        self.inodes[number - 1] = struct.pack("<4Q", kind, number, place, size)
        return number

    def _copy(self, content: Path | bytes) -> int:
        if isinstance(content, bytes):
            return self._disk.write(content)
        with content.open("rb") as file:
            shutil.copyfileobj(file, self._disk)
            return file.tell()


def _text(text: str) -> bytes:
    encoded = os.fsencode(text)
    return struct.pack("<H", len(encoded)) + encoded
