"""Reads a pack from a stranger. It is streamed once, and only plain files below one folder are ever written."""

import gzip
import hashlib
import json
import lzma
import re
import shutil
import tarfile
import zlib
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.packs import contents
from isobench.packs.contents import ARTIFACTS, CAMPAIGN, CHECKSUMS, DESCRIPTION, FORMAT, Artifact
from isobench.reading.documents import Document

MOST_FILES = 2_000_000
_SPARE_BYTES = 256 << 20
_DAMAGE = (tarfile.TarError, EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile)
Digests = dict[str, str]


@dataclass(frozen=True)
class Pack:
    campaign: Path
    holds: list[Artifact]
    images: list[tuple[Path, Path]]
    """Each with its manifest."""
    releases: list[tuple[Path, str]]
    """Each with its digest."""


def unpack(source: Path, folder: Path, keeps_artifacts: bool) -> Pack:
    found: dict[str, Digests] = {}
    try:
        _extract(source, folder, keeps_artifacts, found)
    except _DAMAGE as error:
        where = f"it is cut off or damaged, in or after {next(reversed(found))}" if found else "this is no pack"
        raise InputError(f"{source}: {where} ({error})") from None
    _verify(source, folder, found)
    holds = [each for each in contents.artifacts(folder / CAMPAIGN) if each.file in found]
    for each in holds:
        if found[each.file][each.algorithm] != each.digest:
            raise InputError(f"{source}: {each.file} is not the file that the lock names")
        if each.is_image:
            _check_manifest(source, folder, each)
    images = [(folder / each.file, folder / each.manifest) for each in holds if each.is_image]
    releases = [(folder / each.file, each.digest) for each in holds if not each.is_image]
    return Pack(folder / CAMPAIGN, holds, images, releases)


def _extract(source: Path, folder: Path, keeps_artifacts: bool, found: dict[str, Digests]) -> None:
    free, top = shutil.disk_usage(folder).free - _SPARE_BYTES, None
    with tarfile.open(source, "r|*") as archive:
        for count, member in enumerate(archive):
            first, _, name = member.name.removeprefix("./").partition("/")
            if count >= MOST_FILES:
                raise InputError(f"{source}: it passes the limit of {MOST_FILES:,} files")
            if member.isdir():
                continue
            top = top or first
            if first != top or first in ("", "..") or not {"", ".", ".."}.isdisjoint(name.split("/")) or "\0" in name:
                raise InputError(f"{source}: {member.name!r} lies outside the pack's folder")
            if not member.isreg() or member.issparse() or name in found:
                raise InputError(f"{source}: {name!r} is a link, a device or a second file of its name")
            is_kept = keeps_artifacts or not name.startswith(f"{ARTIFACTS}/") or name.endswith(".json")
            if (free := free - member.size * is_kept) < 0:
                raise InputError(f"{source}: there is no room for {name!r} in {folder.parent}; set ANSIBLE_LOCAL_TEMP")
            content = archive.extractfile(member)
            assert content
            found[name] = {}
            found[name] = _store(content, folder / name if is_kept else None, name.startswith(f"{ARTIFACTS}/"))


def _store(content: IO[bytes], path: Path | None, with_sha512: bool) -> Digests:
    digests = [hashlib.sha256(), *([hashlib.sha512()] if with_sha512 else [])]
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") if path else nullcontext() as copy:
        while chunk := content.read(1 << 20):
            for digest in digests:
                digest.update(chunk)
            if copy:
                copy.write(chunk)
    return {digest.name: digest.hexdigest() for digest in digests}


def _verify(source: Path, folder: Path, found: dict[str, Digests]) -> None:
    if DESCRIPTION not in found:
        raise InputError(f"{source}: this is no pack, as it has no {DESCRIPTION}; `isobench pack` makes one")
    if CHECKSUMS not in found:
        raise InputError(f"{source}: it is cut off or damaged, as it has no {CHECKSUMS}")
    listed = {
        name: digest for digest, name in re.findall(r"^(\w{64}) [ *](.+)$", read_text(folder / CHECKSUMS), re.MULTILINE)
    }
    for name in sorted({*listed, *found} - {CHECKSUMS}):
        if name not in found or name not in listed:
            raise InputError(f"{source}: {name} is {'missing' if name in listed else f'not in {CHECKSUMS}'}")
        if found[name]["sha256"] != listed[name]:
            raise InputError(f"{source}: {name} is damaged, as it does not have its checksum")
    version = Document.from_json(read_text(folder / DESCRIPTION), f"{source}: {DESCRIPTION}").get("format", int)
    if version != FORMAT:
        raise InputError(f"{source}: it is a pack of format {version}, and this isobench reads {FORMAT}; upgrade it")


def _check_manifest(source: Path, folder: Path, image: Artifact) -> None:
    """Its name and its recipe become a file's name in the cache."""
    try:
        stated = json.loads((folder / image.manifest).read_bytes())
        agrees = (stated["name"], stated["sha256"], stated.get("digest", "")) == (
            image.name,
            image.digest,
            image.source,
        )
        if agrees and re.fullmatch(r"\w{1,64}", stated["recipe"], re.ASCII):
            return
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        pass
    raise InputError(f"{source}: {image.manifest} is missing, or does not describe the image in the lock")
