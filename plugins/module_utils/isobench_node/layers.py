"""Checks an image's layers before they are unpacked. umoci would quietly put a stray entry somewhere else."""

from __future__ import annotations

import posixpath
import tarfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from .programs import NodeError
from .rooted import resolved

MOST_BYTES, MOST_ENTRIES = 12 << 30, 1_000_000  # what a guest's disk holds
_WHITEOUT = ".wh."


def check(layers: Iterable[Path]) -> None:
    links: dict[PurePosixPath, str] = {}
    folders, size, count = {PurePosixPath("/")}, 0, 0
    for number, layer in enumerate(layers, 1):
        own_links: set[PurePosixPath] = set()
        try:
            with tarfile.open(layer, "r|*") as archive:
                for member in archive:
                    if (size := size + member.size) > MOST_BYTES or (count := count + 1) > MOST_ENTRIES:
                        raise NodeError(
                            f"The image passes the limit of {MOST_BYTES >> 30} GiB or {MOST_ENTRIES:,} files."
                        )
                    path = PurePosixPath("/", posixpath.normpath(member.name.lstrip("/") or "."))
                    home = resolved(str(path.parent), links.get)
                    if why := _way_out(member, path, home, folders, own_links):
                        raise NodeError(
                            f"Layer {number} of the image points outside its tree: {member.name!r} {why}."
                            " isobench does not unpack such an image."
                        )
                    folders.update([home, *home.parents] if home not in folders else [])
                    links.pop(place := home / path.name.removeprefix(_WHITEOUT), None)
                    if member.isdir():
                        folders.add(place)
                    elif member.issym():
                        links[place] = member.linkname
                        own_links.update([place] if _leaves(member.linkname, home) else [])
        except (tarfile.TarError, zlib.error, EOFError) as error:
            if str(error) != "empty file":
                raise NodeError(f"Layer {number} of the image is damaged: {error}.") from None


def _way_out(
    member: tarfile.TarInfo,
    path: PurePosixPath,
    home: PurePosixPath,
    folders: set[PurePosixPath],
    own_links: set[PurePosixPath],
) -> str:
    """A later layer may write through a link such as /var/run, which leads to a folder that the image has."""
    if ".." in path.parts:
        return "climbs out of it"
    if member.islnk() and posixpath.normpath(member.linkname.lstrip("/")).split("/")[0] == "..":
        return f"is a hard link to {member.linkname!r}"
    if home != path.parent and (home not in folders or not own_links.isdisjoint(path.parents)):
        return "would be written through a symbolic link"
    return ""


def _leaves(target: str, home: PurePosixPath) -> bool:
    """Whether a plain tar would follow this link out of the folder that it unpacks into."""
    return target.startswith("/") or posixpath.normpath(f".{home}/{target}").split("/")[0] == ".."
