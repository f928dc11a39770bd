"""What a node has yet to be given. The artifact role downloads, builds and installs each by its `kind`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from isobench_control.workloads.copies import Copy
from isobench_model.codec import ALWAYS_WRITTEN, Record
from isobench_model.lock import Image

EXACT = "exact"  # a key of a recipe that does not decide its result, so that only the locked file itself will do


@dataclass(frozen=True, kw_only=True)
class WantedPackage(Record):
    kind: Literal["package"] = field(default="package", metadata=ALWAYS_WRITTEN)
    name: str  # as apt takes it, which may be with =VERSION


@dataclass(frozen=True, kw_only=True)
class WantedRelease(Record):
    """A file from its makers. A `source` goes into an image's build, and not to the node."""

    kind: Literal["release", "source"] = field(default="release", metadata=ALWAYS_WRITTEN)
    name: str
    version: str
    url: str
    checksum: str  # ALGORITHM:DIGEST, or empty if the first download is to be trusted
    cached: bool = field(default=False, metadata=ALWAYS_WRITTEN)
    size: int = 0  # of the file, where that is known
    download: str = ""  # where in the cache a download goes
    programs: list[str] = field(default_factory=list, metadata=ALWAYS_WRITTEN)

    @property
    def algorithm(self) -> str:
        return self.checksum.partition(":")[0]

    @property
    def digest(self) -> str:
        return self.checksum.partition(":")[2]


@dataclass(frozen=True, kw_only=True)
class BuildInput(Record):
    name: str
    file: str  # on the controller
    sha256: str
    maven: str = ""  # where it is downloaded from, unless it is the user's own


@dataclass(frozen=True, kw_only=True)
class WantedImage(Record):
    kind: Literal["image"] = field(default="image", metadata=ALWAYS_WRITTEN)
    name: str
    recipe: dict[str, Any]
    recipe_id: str
    locked: Image | None = None
    built_since: str = ""  # ISO 8601; an older one will not do, unless it is the locked one
    cached: bool = field(default=False, metadata=ALWAYS_WRITTEN)
    programs: list[str] = field(default_factory=list, metadata=ALWAYS_WRITTEN)
    # What goes into its build:
    file: str | None = None
    source: WantedRelease | None = None
    inputs: list[BuildInput] = field(default_factory=list)
    folders: list[Copy] = field(default_factory=list)  # as one archive, in place of `file`
    copies: list[Copy] = field(default_factory=list)

    @property
    def is_tree(self) -> bool:
        return self.recipe.get("kind") == "tree"


Wanted = WantedPackage | WantedRelease | WantedImage


def merged(wanted: Iterable[Wanted]) -> list[Wanted]:
    """Each once, with all the programs that are taken from it. An image's source comes ahead of the image."""
    found: list[Wanted] = []
    for each in wanted:
        if isinstance(each, WantedImage) and each.source:
            _add(found, each.source)
        _add(found, each)
    return found


def _add(found: list[Wanted], new: Wanted) -> None:
    if not isinstance(new, WantedPackage):
        for index, other in enumerate(found):
            if not isinstance(other, WantedPackage) and replace(other, programs=new.programs) == new:
                found[index] = replace(other, programs=list(dict.fromkeys(other.programs + new.programs)))
                return
    if new not in found:
        found.append(new)
