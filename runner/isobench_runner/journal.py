"""The record of finished trials, and the parcels in which the controller fetches it."""

from __future__ import annotations

import json
import os
import shutil
import tarfile
from collections.abc import Iterator
from pathlib import Path

from .plan import Json


class Journal:
    """A parcel, `outbox/START-END.tar`, holds the raw output of some trials, then those bytes of the journal."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "journal.jsonl"
        self._outbox = folder / "outbox"

    def recover(self) -> None:
        """Takes up after a runner that may have been killed: a torn line and an unfinished trial never happened."""
        self._outbox.mkdir(exist_ok=True)
        with self._path.open("a+b") as file:
            file.seek(0)
            file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))
        self.pack()

    def records(self, offset: int = 0) -> Iterator[Json]:
        with self._path.open("rb") as file:
            file.seek(offset)
            yield from map(json.loads, file)

    def append(self, record: Json) -> None:
        with self._path.open("a") as file:
            file.write(json.dumps(record) + "\n")

    def parcels(self) -> list[str]:
        return sorted(path.name for path in self._outbox.glob("*.tar"))

    def packed_bytes(self) -> int:
        return max((int(Path(name).stem.split("-")[1]) for name in self.parcels()), default=0)

    def log_tail(self, record: Json) -> list[str]:
        """The last lines that the sandbox of a packed trial printed."""
        for name in self.parcels():
            with tarfile.open(self._outbox / name) as archive:
                if f"{record['folder']}/log" in archive.getnames():
                    log = archive.extractfile(f"{record['folder']}/log")
                    return _last_lines(log.read().decode(errors="replace")) if log else []
        return []

    def pack(self) -> None:
        """Only between trials, so that fetching costs a timed command no more than a file copy."""
        start, end = self.packed_bytes(), self._path.stat().st_size
        if start < end:
            partial = self._outbox / "partial"
            with partial.open("wb") as parcel, self._path.open("rb") as lines:
                with tarfile.open(fileobj=parcel, mode="w", format=tarfile.GNU_FORMAT) as archive:
                    for record in self.records(start):
                        for output in (self._folder / record["folder"]).iterdir():
                            archive.add(output, f"{record['folder']}/{output.name}")
                    member = tarfile.TarInfo(self._path.name)
                    member.size = end - start
                    lines.seek(start)
                    archive.addfile(member, lines)
                parcel.flush()
                os.fsync(parcel.fileno())
                os.fsync(lines.fileno())
            partial.replace(self._outbox / f"{start:012d}-{end:012d}.tar")
        shutil.rmtree(self._folder / "trials", ignore_errors=True)


def _last_lines(log: str) -> list[str]:
    lines = [line.strip() for line in log.splitlines() if line.strip() and not line.startswith("isobench")]
    return lines[-6:]
