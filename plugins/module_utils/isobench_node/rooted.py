"""Paths within an image's tree. Its links are followed as they would be inside, so none leads to the build host."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path, PurePosixPath

from .programs import NodeError

_MOST_LINKS = 40


def resolved(place: str, link_at: Callable[[PurePosixPath], str | None]) -> PurePosixPath:
    """`link_at` gives the target of the link at an absolute path. As in a chroot, the parent of the top is the top."""
    found, waiting, links = PurePosixPath("/"), place.split("/")[::-1], 0
    while waiting:
        if (part := waiting.pop()) == "..":
            found = found.parent
        elif (target := link_at(found / part)) is None:
            found /= part
        elif (links := links + 1) > _MOST_LINKS:
            raise NodeError(f"The image's links at {place} form a loop.")
        else:
            found = PurePosixPath("/") if target.startswith("/") else found
            waiting += target.split("/")[::-1]
    return found


def inside(tree: Path, place: str) -> Path:
    def on_the_host(path: PurePosixPath) -> Path:
        return tree / path.relative_to("/")

    def link_at(path: PurePosixPath) -> str | None:
        return str(on_the_host(path).readlink()) if path.name and on_the_host(path).is_symlink() else None

    return on_the_host(resolved(place, link_at))
