"""The lock: exactly which programs and images a campaign ran. It is stored as lock.yml, and can serve as `pin_set`."""

from __future__ import annotations

from dataclasses import dataclass, field

from .codec import ALWAYS_WRITTEN, Record


@dataclass(frozen=True, kw_only=True)
class _Component(Record):
    unstated_by: str = ""  # the study that states no version of it, so that the default one was taken


@dataclass(frozen=True, kw_only=True)
class Release(_Component):
    """A file from the program's makers, or the user's own."""

    version: str
    url: str = field(default="", metadata=ALWAYS_WRITTEN)
    sha256: str = ""
    sha512: str = ""


@dataclass(frozen=True, kw_only=True)
class Package(_Component):
    """Installed from the node's distribution."""

    package: str
    version: str
    programs: dict[str, str] = field(default_factory=dict, metadata=ALWAYS_WRITTEN)  # the sha256 of each, by name


@dataclass(frozen=True, kw_only=True)
class UnpackedPackage(_Component):
    """From a Debian suite of its own, unpacked into the node's store."""

    package: str
    suite: str
    version: str
    sha256: str
    built: str  # ISO 8601


@dataclass(frozen=True, kw_only=True)
class TreePackage(_Component):
    """Installed, with all that it depends on, in a Debian tree in the node's store."""

    package: str
    version: str
    tree: str  # its name among the lock's images


@dataclass(frozen=True, kw_only=True)
class SystemPrograms(_Component):
    """Those that the node already had."""

    system: bool = field(default=True, metadata=ALWAYS_WRITTEN)
    programs: dict[str, str] = field(default_factory=dict, metadata=ALWAYS_WRITTEN)  # the sha256 of each, by name


@dataclass(frozen=True, kw_only=True)
class Bundled(_Component):
    within: str  # the component that it comes with


Component = Release | Package | UnpackedPackage | TreePackage | SystemPrograms | Bundled


@dataclass(frozen=True, kw_only=True)
class Image(Record):
    sha256: str
    recipe: str = ""  # a digest of how it is built
    built: str  # ISO 8601
    packages: dict[str, str]  # versions, by name
    made_from: str = ""  # where that is more than Debian's packages
    digest: str = ""  # of a container image's manifest, by which its registry knows it


@dataclass(frozen=True, kw_only=True)
class Lock(Record):
    components: dict[str, Component]  # by name, or NAME@VARIANT where a variant has a pin of its own
    images: dict[str, Image]


def read_lock(stored: object) -> Lock:
    """Of any release. It is not among the `migrations`, which the runner loads. Raises RecordError."""
    for section in ("components", "images"):
        if isinstance(stored, dict) and isinstance(entries := stored.get(section), dict):
            stored = stored | {section: {name: _with_build_date(entry) for name, entry in entries.items()}}
    return Lock.from_json(stored)


def _with_build_date(entry: object) -> object:
    """It used to be null for a package whose version came from pin_overrides."""
    return entry | {"built": ""} if isinstance(entry, dict) and entry.get("built", "") is None else entry
