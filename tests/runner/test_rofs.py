"""The layout that OSv reads. tests/node/test_osv.py boots it, where the cache holds OSv."""

import stat
import struct

from isobench_runner.sandbox import rofs


def test_a_file_and_a_link_are_found_through_the_tables(tmp_path):
    (tmp_path / "tree").mkdir()
    (tmp_path / "tree/é").write_bytes(b"x" * 513)
    (tmp_path / "tree/link").symlink_to("é")
    rofs.write_disk(rofs.tree_of(tmp_path / "tree"), tmp_path / "disk")

    disk = (tmp_path / "disk").read_bytes()
    start, blocks = struct.unpack_from("<II", disk, 0x1CE + 8)
    volume = disk[start * 512 :]
    assert len(volume) == blocks * 512
    magic, _, _, tables, _, *counts = struct.unpack_from("<8Q", volume)
    assert (magic, counts) == (0xDEADBEAD, [2, 1, 3])

    names = struct.pack("<QH4sQH2sH2s", 2, 4, b"link", 3, 2, "é".encode(), 2, "é".encode())
    assert volume[tables * 512 :].startswith(names)
    inodes = struct.iter_unpack("<4Q", volume[tables * 512 + len(names) :][: 3 * 32])
    assert list(inodes) == [(stat.S_IFDIR, 1, 0, 2), (stat.S_IFLNK, 2, 0, 1), (stat.S_IFREG, 3, 1, 513)]
    assert volume[512:][:514] == b"x" * 513 + b"\0"
