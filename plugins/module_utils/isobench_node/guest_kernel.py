"""A kernel made fit for every VMM: an ELF `vmlinux`, and an initramfs. The runner adds the init to that."""

from __future__ import annotations

import lzma
import os
import re
import shutil
import struct
from pathlib import Path

from .programs import NodeError, run

_DECOMPRESSORS = {b"\x28\xb5": "zstd", b"\xfd7": "xz", b"\x1f\x8b": "gzip"}


def assemble(tree: Path, kernel: Path, with_busybox: Path, modules: dict[str, bytes]) -> None:
    tree.mkdir()
    (tree / "vmlinux").write_bytes(as_elf(kernel.read_bytes()))
    (tree / "initramfs").write_bytes(_initramfs(tree.with_name("initramfs"), with_busybox, modules))


def as_elf(kernel: bytes) -> bytes:
    """Firecracker boots only an ELF kernel. The offsets are those of the x86 boot protocol."""
    if kernel.startswith(b"\x7fELF"):
        return kernel
    if kernel[0x202:0x206] != b"HdrS":
        raise NodeError("The guest kernel is neither an ELF vmlinux nor a bzImage.")
    offset, length = struct.unpack_from("<II", kernel, 0x248)
    start = (kernel[0x1F1] + 1) * 512 + offset
    if (program := _DECOMPRESSORS.get(kernel[start : start + 2])) is None:
        raise NodeError("The guest kernel is compressed with none of gzip, xz and zstd. Give its vmlinux instead.")
    size_bytes = 0 if program == "gzip" else 4  # the unpacked size follows, which gzip's own trailer gives
    return run(program, "--decompress", stdin=kernel[start : start + length - size_bytes])


def config_text(settings: dict[str, str]) -> str:
    return "".join(
        f"# {name} is not set\n" if value == "n" else f"{name}={value}\n" for name, value in settings.items()
    )


def check_config(wanted: dict[str, str], config: str) -> None:
    """`make olddefconfig` silently drops an option that is misspelt, or whose dependencies are off."""
    found = dict(re.findall(r"^(CONFIG_\w+)=(.*)$", config, re.MULTILINE))
    lost = [
        f"{name} is {found.get(name, 'n')}, not {value}"
        for name, value in wanted.items()
        if found.get(name, "n") != value
    ]
    if lost:
        raise NodeError(
            f"After olddefconfig, {'; '.join(lost)}. Check the spelling, and turn on what each depends on."
            " Guests load no modules, so write =y."
        )


def _initramfs(root: Path, with_busybox: Path, modules: dict[str, bytes]) -> bytes:
    for folder in ("bin", "modules"):
        (root / folder).mkdir(parents=True)
    shutil.copy(with_busybox / "usr/bin/busybox", root / "bin/busybox")
    # Numbered, because the init loads them in the order of their names.
    for number, (name, code) in enumerate(modules.items()):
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
