"""What belongs in a pack: a campaign's own files, and the images and release files that its locks name."""

import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.campaigns.stored_records import read_lock
from isobench.reading.documents import Document
from isobench_model import layout, lock
from isobench_model.codec import RecordError
from isobench_model.experiment import Experiment

FORMAT = 1
DESCRIPTION, CHECKSUMS, CAMPAIGN, ARTIFACTS = "pack.json", "SHA256SUMS", "campaign", "artifacts"
_OF_A_NODE = (layout.PLAN, layout.JOURNAL, layout.LOCK, layout.PROVENANCE, layout.EXPERIMENT, "trials/*/*")
_OF_A_CAMPAIGN = (layout.MANIFEST, layout.ABSENT_NODES, layout.CLAIMS, layout.MEASUREMENTS, f"{layout.SOURCES}/*")
_NAME, _DIGEST = re.compile(r"\w[\w.-]*", re.ASCII), re.compile(r"[0-9a-f]{64}|[0-9a-f]{128}")


class Artifact(NamedTuple):
    name: str
    digest: str
    is_image: bool
    source: str = ""
    """The digest of a container image's manifest. Two such images may have the same files, and start differently."""

    @property
    def algorithm(self) -> str:
        return "sha256" if len(self.digest) == 64 else "sha512"

    @property
    def file(self) -> str:
        """Its path in a pack."""
        return f"{ARTIFACTS}/{self.name}-{self.digest[:12]}" + (".tar.gz" if self.is_image else "")

    @property
    def manifest(self) -> str:
        return self.file.removesuffix(".tar.gz") + ".json"


def copy_campaign(source: Path, copy: Path) -> None:
    """Only what isobench stored there, and nothing to which a link leads."""
    if not (source / layout.MANIFEST).is_file():
        raise InputError(f"{source}: not a campaign folder, as it has no {layout.MANIFEST}")
    top = source.resolve()
    for pattern in (*_OF_A_CAMPAIGN, *(f"nodes/*/{each}" for each in _OF_A_NODE)):
        for path in top.glob(pattern):
            if any(part.startswith(".") for part in path.relative_to(top).parts) or path.is_dir():
                continue
            if Path(os.path.realpath(path)) != path or not path.is_file():
                raise InputError(f"{source / path.relative_to(top)}: a link or a device has no place in a campaign")
            (place := copy / path.relative_to(top)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, place)


def node_folders(campaign: Path) -> list[Path]:
    return sorted(path.parent for path in campaign.glob(f"nodes/*/{layout.PLAN}"))


def read_experiment(node: Path) -> Experiment:
    if not (path := node / layout.EXPERIMENT).exists():
        return Experiment()
    try:
        return Experiment.from_json(Document.from_json(read_text(path), str(path)).content)
    except RecordError as error:
        raise InputError(f"{path}: {error}") from error


def artifacts(campaign: Path) -> list[Artifact]:
    """A kernel's source is not among them, since the kernel is."""
    found: list[Artifact] = []
    for path in (node / layout.LOCK for node in node_folders(campaign)):
        locked = read_lock(path)
        own = [Artifact(name, image.sha256, True, image.digest) for name, image in locked.images.items()]
        for key, each in locked.components.items():
            if isinstance(each, lock.Release | lock.UnpackedPackage) and (name := key.partition("@")[0]) != "linux":
                is_image = isinstance(each, lock.UnpackedPackage)
                own.append(Artifact(name, each.sha256 or getattr(each, "sha512", ""), is_image))
        for artifact in own:
            if not (_NAME.fullmatch(artifact.name) and _DIGEST.fullmatch(artifact.digest)):
                raise InputError(f"{path}: {artifact.name!r} has no valid name or digest")
        found += own
    return list(dict.fromkeys(found))
