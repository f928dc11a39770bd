"""Taking isobench off a node: its own files by name, and the packages that it is recorded to have installed."""

from __future__ import annotations

import contextlib
import shutil
from pathlib import Path

from .packages import installed_packages
from .programs import NodeError, run

_OURS = (
    *("builder-*", "campaigns", "incoming", "locks", "peering", "podman", "scratch", "store", "tryouts"),
    *("tried.json", "runner-*.pyz"),
)


def remove_files(prefix: Path) -> bool:
    paths = [path for pattern in _OURS for path in prefix.glob(pattern)]
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    with contextlib.suppress(OSError):  # it holds someone else's files, or a disk is mounted on it
        prefix.rmdir()
    return bool(paths)


def recorded_packages(prefix: Path) -> set[str]:
    return {name for listing in (prefix / "packages").glob("*") for name in listing.read_text().split()}


def remove_packages(prefix: Path) -> tuple[list[str], list[str]]:
    """Returns those removed, and those kept because something else has come to need them."""
    ours = recorded_packages(prefix) & set(installed_packages())
    if ours:
        try:
            # Unlike apt, dpkg never takes a dependent package along.
            run("dpkg", "--purge", *sorted(ours), DEBIAN_FRONTEND="noninteractive")
        except NodeError as error:
            if "dependency problems" not in str(error):
                raise
    kept = sorted(ours & set(installed_packages()))
    if kept:  # dpkg would otherwise go on wanting them purged
        run("dpkg", "--set-selections", stdin="".join(f"{name} install\n" for name in kept).encode())
    shutil.rmtree(prefix / "packages", ignore_errors=True)
    return sorted(ours - set(kept)), kept
