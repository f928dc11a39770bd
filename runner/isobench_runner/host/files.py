"""Files that another process may read at any moment."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from isobench_model.files import sync


def write_json(path: Path, value: Any, durable: bool = True) -> None:
    """If `durable`, it is whole after a power cut too."""
    partial = path.with_name(f".{path.name}.partial")
    partial.write_text(json.dumps(value, sort_keys=True))
    if durable:
        sync(partial)
    partial.replace(path)
    if durable:
        sync(path.parent)


def read_json(path: Path) -> Any:
    """The file's value, or None when there is no such file."""
    return json.loads(path.read_bytes()) if path.exists() else None
