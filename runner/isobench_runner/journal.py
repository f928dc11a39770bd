"""The record of finished trials, and the parcels in which the controller fetches it."""

from __future__ import annotations

import json
import os
import shutil
import tarfile
import time
from collections.abc import Iterator
from pathlib import Path

from .files import sync
from .plan import Json

_SYNC_INTERVAL = 1  # seconds; a power cut costs at most the short trials of that long, which then run again


class Journal:
    """A parcel, `outbox/START-END.tar`, holds the raw output of some trials, then those bytes of the journal."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "journal.jsonl"
        self._outbox = folder / "outbox"
        self._synced = 0.0

    def recover(self) -> None:
        """Takes up after a kill, a full disk or a power cut: a torn line and an unfinished trial never happened."""
        self._outbox.mkdir(exist_ok=True)
        with self._path.open("a+b") as file:
            whole = file.seek(self.packed_bytes())
            for line in file:
                if not line.endswith(b"\n") or b"\0" in line:  # after a power cut, unwritten blocks read as zeros
                    break
                whole += len(line)
            file.truncate(whole)
        self.pack()

    def records(self, offset: int = 0) -> Iterator[Json]:
        with self._path.open("rb") as file:
            file.seek(offset)
            yield from map(json.loads, file)

    def append(self, record: Json) -> None:
        """Its output reaches the disk first, so that no line ever vouches for a file that was cut short."""
        if outputs := self._outputs(record):
            sync(*outputs, outputs[0].parent, outputs[0].parent.parent, self._folder)
        with self._path.open("ab") as file:
            file.write(json.dumps(record).encode() + b"\n")
        if time.monotonic() - self._synced > _SYNC_INTERVAL:
            sync(self._path, self._folder)
            self._synced = time.monotonic()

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
        start, end, partial = self.packed_bytes(), self._path.stat().st_size, self._outbox / "partial"
        if start < end:
            try:
                self._write_parcel(partial, start, end)
                sync(partial, self._path)
                partial.replace(self._outbox / f"{start:012d}-{end:012d}.tar")
                sync(self._outbox, self._folder)
            finally:
                partial.unlink(missing_ok=True)
        shutil.rmtree(self._folder / "trials", ignore_errors=True)

    def _write_parcel(self, path: Path, start: int, end: int) -> None:
        with tarfile.open(path, "w", format=tarfile.GNU_FORMAT) as archive, self._path.open("rb") as lines:
            for record in self.records(start):
                for output in self._outputs(record):
                    archive.add(output, f"{record['folder']}/{output.name}")
            member = tarfile.TarInfo(self._path.name)
            member.size = end - start
            lines.seek(start)
            archive.addfile(member, lines)

    def _outputs(self, record: Json) -> list[Path]:
        folder = f"{self._folder}/{record['folder']}"
        return list(Path(folder).iterdir()) if os.access(folder, os.F_OK) else []


def _last_lines(log: str) -> list[str]:
    lines = [line.strip() for line in log.splitlines() if line.strip() and not line.startswith("isobench")]
    return lines[-6:]
