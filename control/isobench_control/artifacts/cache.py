"""The controller's artifact cache: release files that were dropped in or downloaded, and images that were built."""

import fcntl
import hashlib
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from isobench_control.artifacts.pins import OWN_VERSION, Pin, public_url
from isobench_control.artifacts.wanted import EXACT, WantedImage, WantedRelease
from isobench_control.errors import Refusal
from isobench_control.node import Manifest
from isobench_model.lock import Image

# Ahead of the recipe of an image that a stranger built. It then serves only a lock that names it.
FROM_A_PACK = "packed_"


def digest(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def file_name(url: str) -> str:
    return PurePosixPath(unquote(urlsplit(url).path)).name


def best_image(images: list[Manifest], wanted: WantedImage) -> Manifest | None:
    """Of these built images, the locked one; else one with the locked packages; else, if none is locked, the newest."""
    locked = wanted.locked

    def has_its_contents(image: Manifest) -> bool:
        return locked is not None and (image.packages, image.digest) == (locked.packages, locked.digest)

    def is_locked(image: Manifest) -> bool:
        return locked is not None and image.sha256 == locked.sha256 and has_its_contents(image)

    def will_do(image: Manifest) -> bool:
        if image.digest and image.name != wanted.name:  # its lock, its peer and its pack know it by its name
            return False
        # A later release may have changed the recipe, and still runs what an earlier one built and locked.
        if image.recipe != wanted.recipe_id or (locked and wanted.recipe.get(EXACT)):
            return is_locked(image)
        return has_its_contents(image) if locked else (image.built or "") >= wanted.built_since

    return max(filter(will_do, images), key=lambda image: (is_locked(image), image.built or ""), default=None)


@dataclass(frozen=True)
class Cache:
    folder: Path

    def by_digest(self, pinned: str) -> Path:
        return self.folder / "downloads" / pinned

    def download_path(self, wanted: WantedRelease) -> Path:
        return self.by_digest(wanted.digest or _release_name(wanted.name, wanted.version, wanted.url))

    def release(self, wanted: WantedRelease) -> Path | None:
        """The digest finds a file, whatever its name. A file that has no digest yet must have its maker's name."""
        named = (self.download_path(wanted), self.folder / file_name(wanted.url))
        if not wanted.checksum:
            return next((path for path in named if path.is_file()), None)
        candidates = (path for path in dict.fromkeys([*named, *sorted(self.folder.glob("*"))]) if path.is_file())
        return next((path for path in candidates if digest(path, wanted.algorithm) == wanted.digest), None)

    def refuse_impostor(self, wanted: WantedRelease) -> None:
        for path in (self.download_path(wanted), self.folder / file_name(wanted.url)):
            if path.is_file() and wanted.checksum:
                raise Refusal(
                    f"{path} has {wanted.algorithm} {digest(path, wanted.algorithm)}, but {wanted.name} is pinned to"
                    f" {wanted.digest}. Replace the file, or correct the pin."
                )

    def with_accepted(self, name: str, pin: Pin) -> Pin:
        """The pin, with the digest that its first use recorded if it has none of its own."""
        record = self.folder / "accepted" / _release_name(name, pin.version, pin.url or "")
        return pin if pin.checksum or not record.exists() else replace(pin, sha256=record.read_text().strip())

    def accept(self, wanted: WantedRelease) -> WantedRelease:
        """Holds a release that has no digest to the file that is here now."""
        record = self.folder / "accepted" / _release_name(wanted.name, wanted.version, wanted.url)
        record.parent.mkdir(exist_ok=True)
        with self._locked("accepted"):
            if not record.exists() and (path := self.release(wanted)):
                found = digest(path)
                if path == self.download_path(wanted):
                    path.replace(self.by_digest(found))
                record.write_text(f"{found}\n")
        return replace(wanted, checksum=f"sha256:{record.read_text().strip()}") if record.exists() else wanted

    def image(self, wanted: WantedImage) -> tuple[Path, Manifest] | None:
        images = [_read_manifest(path) for path in self.folder.glob(f"images/{wanted.name}-*.json")]
        while image := best_image(images, wanted):
            path = self._image_path(image)
            if path.is_file() and digest(path) == image.sha256:
                return path, image
            images.remove(image)
        return None

    def add_image(self, built: Path, image: Manifest) -> None:
        if (found := digest(built)) != image.sha256:
            raise Refusal(f"The image {image.name} was built with sha256 {image.sha256} and came as {found}.")
        path = built.replace(self._image_path(image))
        built.write_text(json.dumps(image.to_json(), indent=1))
        built.replace(path.with_name(path.name.replace(".tar.gz", ".json")))

    def adopt_image(self, file: Path, image: Manifest) -> None:
        """From a pack."""
        locked = Image(sha256=image.sha256, built="", packages=image.packages, digest=image.digest)
        with self.building() as partial:
            if not self.image(WantedImage(name=image.name, recipe={}, recipe_id="", locked=locked)):
                self.add_image(Path(shutil.move(file, partial)), replace(image, recipe=FROM_A_PACK + image.recipe))

    def adopt_release(self, file: Path, pinned: str) -> None:
        self.by_digest(pinned).parent.mkdir(parents=True, exist_ok=True)
        Path(shutil.move(file, self.by_digest(f"{pinned}.partial"))).replace(self.by_digest(pinned))

    @contextmanager
    def building(self) -> Iterator[Path]:
        """One build at a time, so that all nodes get the same image. Gives a place for the unfinished file."""
        (self.folder / "images").mkdir(parents=True, exist_ok=True)
        with self._locked("images"):
            yield self.folder / "images/partial"

    @contextmanager
    def _locked(self, part: str) -> Iterator[None]:
        with (self.folder / part / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _image_path(self, image: Manifest) -> Path:
        return self.folder / "images" / f"{image.name}-{image.recipe}-{image.sha256[:12]}.tar.gz"


def _release_name(name: str, version: str, url: str) -> str:
    """A mirror gives the same file as the maker, so the address counts only where there is no version."""
    return f"{name}-{quote(public_url(url) if version == OWN_VERSION else version, safe='')}"


def _read_manifest(path: Path) -> Manifest:
    try:
        return Manifest.from_json(json.loads(path.read_bytes()))
    except ValueError as error:
        raise Refusal(f"{path} is damaged: {error}. Remove it, and the image is built again.") from None
