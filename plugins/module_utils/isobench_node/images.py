"""Building an image, which is a gzipped tar of a tree, from a recipe and Debian's archive."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Callable
from datetime import datetime, timezone
from pathlib import Path

from . import guest_kernel
from .debian import Archive, current_sources, snapshot_sources
from .programs import Json, NodeError, installed_packages, run, sha256

# A fixed time in every file, so that the same packages give the same digest.
_EPOCH = "1700000000"
_LEFT_OUT = ("/usr/share/man/*", "/usr/share/locale/*", "/usr/share/info/*")
_OF_THE_BUILD_HOST = ("etc/hostname", "etc/resolv.conf")

Versions = dict[str, str]


def build(recipe: Json, locked: Json | None, mirror: str, snapshot: str, output: Path) -> Json:
    """Returns the image's `sha256`, `packages` and `built`. A locked image gets exactly its packages, or nothing."""
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        sources = current_sources(recipe["suite"], mirror, Path(scratch))
    try:
        packages = _build_from(sources, recipe, locked, output)
    except NodeError as error:
        if not locked:
            raise
        if not snapshot:
            raise NodeError(
                f"The locked image, built {locked['built']}, is not in the cache, and the archive no longer gives it."
                " Copy it into artifact_cache_dir, set image_snapshot_url to Debian's snapshot service, or take"
                f" today's packages with pin_set=packaged and pin_refresh=true.\n{error}"
            ) from error
        packages = _build_from(snapshot_sources(recipe["suite"], snapshot, locked["built"]), recipe, locked, output)
    built = locked["built"] if locked else datetime.now(timezone.utc).isoformat(timespec="seconds")
    return {"sha256": sha256(output), "packages": packages, "built": built}


def _build_from(sources: list[str], recipe: Json, locked: Json | None, output: Path) -> Versions:
    exact: Versions = locked["packages"] if locked else {}
    with tempfile.TemporaryDirectory(dir=output.parent) as temporary:
        scratch = Path(temporary)
        archive = Archive(scratch / "apt", sources)
        archive.trust(recipe["keys"])
        wanted = [f"{name}={version}" for name, version in exact.items()] or recipe["packages"]
        packages = _BUILDERS[recipe["kind"]](archive, recipe, wanted, scratch / "tree")
        if exact and packages != exact:
            differences = sorted(f"{name} {version}" for name, version in packages.items() ^ exact.items())
            raise NodeError(f"The packages differ from the lock's: {', '.join(differences)}")
        stable = ("--sort=name", f"--mtime=@{_EPOCH}", "--numeric-owner", "--use-compress-program=gzip -1 --no-name")
        run("tar", "--create", *stable, "--file", output, "--directory", scratch / "tree", ".")
    return packages


def _userland(archive: Archive, recipe: Json, packages: list[str], tree: Path) -> Versions:
    run(
        # Its mounts stay in a namespace of its own, even if it is killed.
        *("unshare", "--mount", "mmdebstrap", "--mode=root", "--skip=check/signed-by"),
        f"--variant={recipe['variant']}",
        f"--keyring={archive.keys}",
        "--aptopt=Acquire::Retries 3",
        *(f"--dpkgopt=path-exclude={pattern}" for pattern in _LEFT_OUT),
        *([f"--include={','.join(packages)}"] if packages else []),
        recipe["suite"],
        tree,
        *archive.sources,
        SOURCE_DATE_EPOCH=_EPOCH,
    )
    for name in _OF_THE_BUILD_HOST:
        (tree / name).unlink(missing_ok=True)
    shutil.rmtree(tree / "dev")
    (tree / "dev").mkdir()
    if "apt" not in (installed := installed_packages(tree)):
        shutil.rmtree(tree / "etc/apt")  # names the mirror, which is no part of what is measured
    return installed


def _packages(archive: Archive, recipe: Json, packages: list[str], tree: Path) -> Versions:
    return archive.unpack(packages, tree)


def _kernel(archive: Archive, recipe: Json, packages: list[str], tree: Path) -> Versions:
    unpacked = tree.with_name("unpacked")
    versions = archive.unpack([_behind_metapackage(archive, package) for package in packages], unpacked)
    tree.mkdir()
    (tree / "vmlinux").write_bytes(guest_kernel.extract_vmlinux(next(unpacked.glob("boot/vmlinuz-*")).read_bytes()))
    shutil.copyfile(next(unpacked.glob("boot/config-*")), tree / "config")
    initramfs = guest_kernel.build_initramfs(unpacked, recipe["modules"], recipe["init"], tree.parent)
    (tree / "initramfs").write_bytes(initramfs)
    return versions


def _behind_metapackage(archive: Archive, package: str) -> str:
    return next((name for name in archive.dependencies(package) if name.startswith("linux-image-")), package)


_BUILDERS: dict[str, Callable[[Archive, Json, list[str], Path], Versions]] = {
    "userland": _userland,
    "packages": _packages,
    "kernel": _kernel,
}
