"""The controller's artifact cache: release files that were dropped in or downloaded, and images that were built."""

import fcntl
import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from isobench_control.artifacts.pins import checksum, public_url
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal


def digest(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, algorithm).hexdigest()


def file_name(url: str) -> str:
    return PurePosixPath(unquote(urlsplit(url).path)).name


def best_image(records: list[Json], want: Json) -> Json | None:
    """Of these built images, the locked one; else one with the locked packages; else, if none is locked, the newest."""
    locked = want["locked"] or {}
    fitting = [
        record
        for record in records
        # A later release may have changed the recipe, and still runs what an earlier one built and locked.
        if (record["sha256"] == locked.get("sha256") and record.get("packages") == locked["packages"])
        or (
            record.get("recipe") == want["recipe_id"]
            and (record["packages"] == locked["packages"] if locked else record["built"] >= want["built_since"])
        )
    ]
    return max(fitting, key=lambda record: (record["sha256"] == locked.get("sha256"), record["built"]), default=None)


@dataclass(frozen=True)
class Cache:
    folder: Path

    def download_path(self, want: Json) -> Path:
        pinned = checksum(want)
        return self.folder / "downloads" / (pinned[1] if pinned else self._record_name(want))

    def release(self, want: Json) -> Path | None:
        """The digest finds a file, whatever its name. A file that has no digest yet must have its maker's name."""
        named = (self.download_path(want), self.folder / file_name(want["url"]))
        if not (pinned := checksum(want)):
            return next((path for path in named if path.is_file()), None)
        candidates = (path for path in dict.fromkeys([*named, *sorted(self.folder.glob("*"))]) if path.is_file())
        return next((path for path in candidates if digest(path, pinned[0]) == pinned[1]), None)

    def refuse_impostor(self, want: Json) -> None:
        for path in (self.download_path(want), self.folder / file_name(want["url"])):
            if path.is_file() and (pinned := checksum(want)):
                raise Refusal(
                    f"{path} has {pinned[0]} {digest(path, pinned[0])}, but {want['name']} is pinned to {pinned[1]}."
                    " Replace the file, or correct the pin."
                )

    def with_accepted(self, name: str, pin: Json) -> Json:
        """The pin, with the digest that its first use recorded if it has none of its own."""
        record = self.folder / "accepted" / self._record_name(pin | {"name": name})
        return pin if checksum(pin) or not record.exists() else pin | {"sha256": record.read_text().strip()}

    def accept(self, want: Json) -> Json:
        """Holds a release that has no digest to the file that is here now."""
        (self.folder / "accepted").mkdir(exist_ok=True)
        with self._locked("accepted"):
            if not checksum(self.with_accepted(want["name"], want)) and (path := self.release(want)):
                found = digest(path)
                if path == self.download_path(want):
                    path.replace(self.download_path({"sha256": found}))
                (self.folder / "accepted" / self._record_name(want)).write_text(f"{found}\n")
        return self.with_accepted(want["name"], want)

    def image(self, want: Json) -> tuple[Path, Json] | None:
        records = [json.loads(path.read_bytes()) for path in self.folder.glob(f"images/{want['name']}-*.json")]
        while record := best_image(records, want):
            path = self._image_path(record)
            if path.is_file() and digest(path) == record["sha256"]:
                return path, record
            records.remove(record)
        return None

    def add_image(self, built: Path, record: Json) -> None:
        if (found := digest(built)) != record["sha256"]:
            raise Refusal(f"The image {record['name']} was built with sha256 {record['sha256']} and came as {found}.")
        path = built.replace(self._image_path(record))
        built.write_text(json.dumps(record, indent=1))
        built.replace(path.with_name(path.name.replace(".tar.gz", ".json")))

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

    @staticmethod
    def _record_name(want: Json) -> str:
        """A mirror gives the same file as the maker, so the address counts only where there is no version."""
        version = public_url(want["url"]) if want["version"] == "own" else want["version"]
        return f"{want['name']}-{quote(version, safe='')}"

    def _image_path(self, record: Json) -> Path:
        return self.folder / "images" / f"{record['name']}-{record['recipe']}-{record['sha256'][:12]}.tar.gz"
