"""Reading the files that users write, with the analysis's limits and messages."""

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import require_tool
from isobench.reading.documents import Document as Record
from isobench.reading.documents import read_yaml
from isobench.text import aligned
from isobench_model.shares import share

__all__ = ["InputError", "Record", "aligned", "parse_share", "read_text", "read_yaml", "require_tool"]


def parse_share(text: str) -> float:
    try:
        return share(text)
    except ValueError as expected:
        raise InputError(f"{text[:40]!r} must be {expected}") from None
