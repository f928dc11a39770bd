"""Makes a pack from a campaign's folder and the artifact cache."""

import hashlib
import json
import tarfile
import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from isobench.errors import InputError
from isobench.packs import contents, descriptions, secrets
from isobench.packs.anonymity import Anonymiser
from isobench.packs.contents import CAMPAIGN, CHECKSUMS, DESCRIPTION, FORMAT, Artifact
from isobench.reading.campaigns.campaign import read_campaign
from isobench.reporting import write_report
from isobench_model.layout import JOURNAL

_TOP = "isobench-pack"
_MODES: dict[str, tuple[Any, dict[str, Any]]] = {
    # Images are compressed already, so a higher level would cost minutes and gain little.
    **dict.fromkeys((".gz", ".tgz"), ("w:gz", {"compresslevel": 1})),
    ".xz": ("w:xz", {"preset": 1}),
}
_OTHER_ARCHIVES = (".zip", ".7z", ".zst", ".bz2", ".rar")


@dataclass(frozen=True)
class Wishes:
    cache: Path | None
    """None leaves the images and release files out."""
    anonymous: bool = False
    hidden: Collection[str] = ()
    public: Collection[str] = ()


def write_pack(source: Path, out: Path, wishes: Wishes) -> list[str]:
    """Returns what its maker should know. The file appears whole or not at all."""
    if out.suffix.lower() in _OTHER_ARCHIVES:
        raise InputError(f"{out}: a pack is a tar archive; end its name with .tar, .tar.gz or .tar.xz")
    if out.exists() and not _is_a_pack(out):
        raise InputError(f"{out}: this is no pack, and isobench will not replace it; choose another --out")
    if not any(source.glob(f"nodes/*/{JOURNAL}")):
        read_campaign(source)
        raise InputError(f"{source}: it holds no trial")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".pack-", dir=out.parent) as scratch:
        contents.copy_campaign(source, campaign := Path(scratch, _TOP, CAMPAIGN))
        stage, artifacts = campaign.parent, contents.artifacts(source)
        held = {each.file: _stage(each, wishes.cache, stage) for each in artifacts} if wishes.cache else {}
        manifests = sorted(stage.glob(f"{contents.ARTIFACTS}/*.json"))
        _refuse_secrets(secrets.suspects(campaign, manifests), wishes.public)
        if wishes.anonymous or wishes.hidden:
            _anonymise(source, campaign, wishes.hidden)
        write_report([campaign], campaign)
        notes = descriptions.write(stage, out.name, artifacts, holds_artifacts=bool(wishes.cache))
        (stage / DESCRIPTION).write_text(json.dumps({"format": FORMAT}) + "\n")
        own = {path.relative_to(stage).as_posix(): path for path in sorted(stage.rglob("*")) if path.is_file()}
        _archive(
            {DESCRIPTION: stage / DESCRIPTION} | own | held, stage, partial := Path(scratch, "partial"), out.suffix
        )
        partial.replace(out)
    return notes


def _is_a_pack(path: Path) -> bool:
    try:
        with tarfile.open(path, "r|*") as archive:
            return (first := archive.next()) is not None and first.name == f"{_TOP}/{CHECKSUMS}"
    except (tarfile.TarError, OSError, EOFError):
        return path.is_file() and not path.stat().st_size


def _digest(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def _stage(artifact: Artifact, cache: Path, stage: Path) -> Path:
    """Returns its file in the cache. An image's manifest is put beside the campaign."""
    images = cache.glob(f"images/*-{artifact.digest[:12]}.tar.gz")
    candidates = images if artifact.is_image else [cache / "downloads" / artifact.digest, *sorted(cache.glob("*"))]
    for path in filter(Path.is_file, candidates):
        if _digest(path, artifact.algorithm) == artifact.digest:
            if artifact.is_image:
                described = json.loads(path.with_name(path.name.removesuffix(".tar.gz") + ".json").read_bytes())
                if described.get("digest", "") != artifact.source:
                    continue
                own = {"name": artifact.name, "recipe": described["recipe"].rpartition("_")[2]}
                (stage / artifact.manifest).parent.mkdir(exist_ok=True)
                (stage / artifact.manifest).write_text(json.dumps(described | own, indent=1))
            return path
    raise InputError(
        f"{cache}: it lacks {artifact.name} with {artifact.algorithm} {artifact.digest}; give --cache the campaign's"
        " artifact_cache_dir, or leave the files out with --digests-only"
    )


def _refuse_secrets(suspects: dict[str, str], public: Collection[str]) -> None:
    if found := {name: what for name, what in suspects.items() if name not in public}:
        listed = "; ".join(f"{name} is {what}" for name, what in found.items())
        remedy = " ".join(f"--public {name}" for name in found)
        raise InputError(f"the pack would hold what looks like a secret: {listed}. If anyone may know it, add {remedy}")


def _anonymise(source: Path, campaign: Path, hidden: Collection[str]) -> None:
    def values(folder: Path) -> list[float]:
        return sorted(row["value"] for node in read_campaign(folder).nodes for row in node.rows)

    before = values(campaign)
    try:
        Anonymiser(source, hidden).clean(campaign)
        is_the_same = values(campaign) == before
    except (InputError, ValueError):
        is_the_same = False
    if not is_the_same:
        raise InputError(f"{source}: a host's name is also a word that the results need, so it cannot be left out")


def _archive(files: dict[str, Path], stage: Path, path: Path, suffix: str) -> None:
    """The checksums come first, so that an archive that is cut off still says what it lacks."""
    (stage / CHECKSUMS).write_text(
        "".join(f"{_digest(file)}  {name}\n" for name, file in files.items()), encoding="utf-8"
    )
    mode, options = _MODES.get(suffix.lower(), ("w", {}))
    with tarfile.open(path, mode, **options) as archive:
        for name, file in ({CHECKSUMS: stage / CHECKSUMS} | files).items():
            member, status = tarfile.TarInfo(f"{_TOP}/{name}"), file.stat()
            member.size, member.mtime = status.st_size, int(status.st_mtime)
            with file.open("rb") as content:
                archive.addfile(member, content)
