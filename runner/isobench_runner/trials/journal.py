"""The record of finished trials, and the parcels in which the controller fetches it."""

from __future__ import annotations

import json
import shutil
import tarfile
import time
from collections.abc import Iterator
from pathlib import Path

from isobench_model import parcels
from isobench_model.codec import RecordError
from isobench_model.files import sync
from isobench_model.journal import JournalLine
from isobench_model.layout import JOURNAL
from isobench_model.migrations import read_line

from ..errors import Refused

_SYNC_INTERVAL = 1  # seconds; a power cut costs at most the short trials of that long, which then run again


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / JOURNAL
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

    def lines(self) -> Iterator[JournalLine]:
        with self._path.open("rb") as file:
            for number, text in enumerate(file, 1):
                try:
                    yield read_line(json.loads(text))
                except RecordError as error:
                    raise Refused(f"The node cannot read line {number} of {self._path}: {error}.") from None

    def append(self, line: JournalLine) -> None:
        """Its output reaches the disk first, so that no line ever vouches for a file that was cut short."""
        if outputs := self._outputs(line.folder):
            sync(*outputs, outputs[0].parent, outputs[0].parent.parent, self._folder)
        with self._path.open("ab") as file:
            file.write(json.dumps(line.to_json()).encode() + b"\n")
        if time.monotonic() - self._synced > _SYNC_INTERVAL:
            sync(self._path, self._folder)
            self._synced = time.monotonic()

    def outbox(self) -> list[str]:
        return [path.name for path in self._outbox.glob("*")]

    def parcels(self) -> list[str]:
        return parcels.among(self.outbox())

    def packed_bytes(self) -> int:
        names = self.outbox()
        return max([parcels.removed_bytes(names), *(parcels.span(name)[1] for name in parcels.among(names))])

    def remove_parcels(self, digests: dict[str, str]) -> list[str]:
        """`digests` are of what the controller holds of each. Returns those that differ, which stay."""
        offered = [name for name in self.parcels() if name in digests]
        differing = [name for name in offered if self._digest(name) != digests[name]]
        if whole := [name for name in offered if name not in differing]:
            # The mark reaches the disk first, so that no power cut has these trials packed again without their output.
            mark = parcels.removal_mark(max(parcels.removed_bytes(self.outbox()), parcels.span(whole[-1])[1]))
            (self._outbox / mark).touch()
            sync(self._outbox)
            for name in [*whole, *(path.name for path in self._outbox.glob("*.removed") if path.name < mark)]:
                (self._outbox / name).unlink(missing_ok=True)
        return differing

    def log_tail(self, folder: str) -> list[str]:
        """The last lines that the sandbox of the packed trial with this folder printed."""
        for name in self.parcels():
            with tarfile.open(self._outbox / name) as archive:
                if f"{folder}/log" in archive.getnames():
                    log = archive.extractfile(f"{folder}/log")
                    return _last_lines(log.read().decode(errors="replace")) if log else []
        return []

    def pack(self) -> None:
        """Only between trials, so that fetching costs a timed command no more than a file copy."""
        start, end, partial = self.packed_bytes(), self._path.stat().st_size, self._outbox / "partial"
        if start < end:
            try:
                self._write_parcel(partial, start, end)
                sync(partial, self._path)
                partial.replace(self._outbox / parcels.name(start, end))
                sync(self._outbox, self._folder)
            finally:
                partial.unlink(missing_ok=True)
        shutil.rmtree(self._folder / "trials", ignore_errors=True)

    def _write_parcel(self, path: Path, start: int, end: int) -> None:
        with tarfile.open(path, "w", format=tarfile.GNU_FORMAT) as archive, self._path.open("rb") as lines:
            lines.seek(start)
            # Only the folder is read, so that stopping can also pack what another release has journalled.
            for folder in (json.loads(line)["folder"] for line in lines):
                for output in self._outputs(folder):
                    archive.add(output, f"{folder}/{output.name}")
            member = tarfile.TarInfo(self._path.name)
            member.size = end - start
            lines.seek(start)
            archive.addfile(member, lines)

    def _digest(self, parcel: str) -> str:
        try:
            with tarfile.open(self._outbox / parcel, "r:") as archive:
                return parcels.digest((each.name, file) for each in archive if (file := archive.extractfile(each)))
        except tarfile.TarError:
            return ""

    def _outputs(self, folder: str) -> list[Path]:
        return list((self._folder / folder).iterdir()) if (self._folder / folder).exists() else []


def _last_lines(log: str) -> list[str]:
    lines = [line.strip() for line in log.splitlines() if line.strip() and not line.startswith("isobench")]
    return lines[-6:]
