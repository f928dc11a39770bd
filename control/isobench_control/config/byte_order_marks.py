"""Files that Ansible reads, and in which it would take a byte-order mark for a part of the first word."""

import codecs
from collections.abc import Callable
from pathlib import Path

from isobench_control.errors import Refusal


def refuse_marked(path: Path, *, is_yaml: Callable[[], bool] = lambda: False) -> None:
    """YAML allows the mark of UTF-8."""
    with path.open("rb") as file:
        start = file.read(len(codecs.BOM_UTF8))
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise Refusal(f"{path} starts with the byte-order mark of UTF-16, which Ansible cannot read. Save it as UTF-8.")
    if start == codecs.BOM_UTF8 and not is_yaml():
        raise Refusal(
            f"{path} starts with a byte-order mark (BOM), which Ansible cannot read. Save it as UTF-8 without one."
        )
