"""A packaged kernel made fit for every VMM: an ELF `vmlinux`, and an initramfs with the guest's init."""

from __future__ import annotations

import lzma
import os
import re
import shutil
import struct
from pathlib import Path

from .programs import NodeError, run

_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"


def extract_vmlinux(bzimage: bytes) -> bytes:
    """Firecracker boots only an ELF kernel. The offsets are those of the x86 boot protocol."""
    setup_sectors = bzimage[0x1F1]
    offset, length = struct.unpack_from("<II", bzimage, 0x248)
    start = (setup_sectors + 1) * 512 + offset
    payload = bzimage[start : start + length - 4]  # the last four bytes give the unpacked size
    return run("zstd", "--decompress", stdin=payload) if payload.startswith(_ZSTD_MAGIC) else lzma.decompress(payload)


def build_initramfs(unpacked: Path, modules: list[str], init: str, scratch: Path) -> bytes:
    root = scratch / "initramfs"
    for folder in ("bin", "modules"):
        (root / folder).mkdir(parents=True)
    shutil.copy(next(unpacked.glob("**/bin/busybox")), root / "bin/busybox")
    (root / "init").write_text(init)
    (root / "init").chmod(0o755)
    # Numbered, because the init loads them in the order of their names.
    for number, (name, code) in enumerate(in_load_order(unpacked, modules).items()):
        (root / f"modules/{number:02d}-{name}.ko").write_bytes(code)
    paths = sorted(root.rglob("*"))
    for path in paths:
        os.utime(path, (0, 0))
    names = "\n".join(str(path.relative_to(root)) for path in paths)
    return run("cpio", "--create", "--format=newc", "--reproducible", cwd=root, stdin=names.encode())


def in_load_order(unpacked: Path, modules: list[str]) -> dict[str, bytes]:
    """The code of these modules, each after those that it depends on. What is built in needs none."""
    files = {_module_name(path.name): path for path in unpacked.rglob("*.ko*")}
    built_in = {_module_name(line) for line in next(unpacked.rglob("modules.builtin")).read_text().splitlines()}
    ordered: dict[str, bytes] = {}

    def add(name: str) -> None:
        if name in ordered or name in built_in:
            return
        if name not in files:
            raise NodeError(f"The guest kernel has no {name}, neither built in nor as a module.")
        code = files[name].read_bytes()
        code = lzma.decompress(code) if files[name].suffix == ".xz" else code
        for dependency in b",".join(re.findall(rb"\0depends=([^\0]+)", code)).decode().split(","):
            if dependency:
                add(_module_name(dependency))
        ordered[name] = code

    for module in modules:
        add(module)
    return ordered


def _module_name(path: str) -> str:
    return Path(path).name.partition(".")[0].replace("-", "_")
