"""Files and folders of the user's that go into an image, as a tar archive whose bytes follow from their contents."""

import hashlib
import os
import stat
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, cast

import pathspec

from isobench_control.errors import Refusal
from isobench_model.codec import Record

MOST_FILES, MOST_BYTES = 200_000, 12 << 30
_TIME = 1_700_000_000
_IGNORE_FILES = (".containerignore", ".dockerignore")


@dataclass(frozen=True)
class Copy(Record):
    source: str  # on the controller
    name: str  # in the archive
    ignored: list[str] = field(default_factory=list)  # lines of a .containerignore


def of_a_context(folder: Path, name: str, left_out: list[Path]) -> Copy:
    """Folders in `left_out` change with every run, and would make each a new image."""
    listed = next((path for path in map(folder.joinpath, _IGNORE_FILES) if path.is_file()), None)
    lines = listed.read_text("utf-8-sig", errors="replace").splitlines() if listed else []
    inside = [each.resolve().relative_to(folder) for each in left_out if folder in each.resolve().parents]
    return Copy(str(folder), name, [*lines, *map(str, inside)])


def digest(copies: list[Copy]) -> str:
    sink = _Digest()
    write(copies, cast(IO[bytes], sink))
    return sink.sha256.hexdigest()


def write(copies: list[Copy], file: IO[bytes]) -> None:
    members = _checked(member for copy in copies for member in _members(copy))
    with tarfile.open(fileobj=file, mode="w|", format=tarfile.GNU_FORMAT, bufsize=1 << 16) as archive:
        for path, member in members:
            if member.isreg():
                with path.open("rb") as content:
                    archive.addfile(member, content)
            else:
                archive.addfile(member)


class _Digest:
    def __init__(self) -> None:
        self.sha256 = hashlib.sha256()
        self.write = self.sha256.update


def _checked(members: Iterator[tuple[Path, tarfile.TarInfo]]) -> list[tuple[Path, tarfile.TarInfo]]:
    found, size = [], 0
    for path, member in members:
        found.append((path, member))
        if len(found) > MOST_FILES or (size := size + member.size) > MOST_BYTES:
            raise Refusal(
                f"With {path}, the image's files pass the limit of {MOST_FILES:,} files or {MOST_BYTES >> 30} GiB."
                " Name fewer, or list some in the context's .containerignore."
            )
    return found


def _members(copy: Copy) -> Iterator[tuple[Path, tarfile.TarInfo]]:
    """A link that the user names is followed, and one within a folder stays a link."""
    top, ignored = Path(copy.source).resolve(), _patterns(copy.ignored)
    has_exceptions = any(line.strip().startswith("!") for line in copy.ignored)
    waiting = [top]
    while waiting:
        path = waiting.pop()
        is_ignored = path != top and ignored.match_file(path.relative_to(top))
        if path.is_dir() and not path.is_symlink() and (has_exceptions or not is_ignored):
            waiting += sorted(path.iterdir(), reverse=True)
        if not is_ignored:
            yield path, _member(path, str(copy.name / path.relative_to(top)))


def _patterns(lines: list[str]) -> pathspec.PathSpec:  # type: ignore[type-arg]
    """They are git's, except that each starts at the top of the context."""
    rules = (line.strip() for line in lines if line.strip() and not line.startswith("#"))
    anchored = ("!" * rule.startswith("!") + os.path.normpath("/" + rule.lstrip("!/ ")) for rule in rules)
    return pathspec.PathSpec.from_lines("gitignore", anchored)


def _member(path: Path, name: str) -> tarfile.TarInfo:
    status, member = path.lstat(), tarfile.TarInfo(name)
    member.mode, member.mtime = stat.S_IMODE(status.st_mode) & 0o777, _TIME
    if stat.S_ISREG(status.st_mode):
        member.size = status.st_size
    elif stat.S_ISDIR(status.st_mode):
        member.type = tarfile.DIRTYPE
    elif stat.S_ISLNK(status.st_mode):
        member.type, member.linkname = tarfile.SYMTYPE, str(path.readlink())
    else:
        raise Refusal(f"{path} is no file, folder or link, so it cannot be copied into an image.")
    return member
