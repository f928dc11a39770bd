"""bpftrace's output, which has one JSON message on each line."""

from collections.abc import Iterator
from pathlib import Path

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.documents import Document


def messages(path: Path, kind: str) -> Iterator[Document]:
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if line.strip():
            message = Document.from_json(line, f"{path.name}: line {number}")
            if message.get("type", str) in ("lost_events", "helper_error"):
                raise InputError(f"bpftrace lost events: {line[:200]}")
            if message.get("type", str) == kind:
                yield message
