"""Reading the files that users write, with the analysis's limits and messages."""

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import require_tool
from isobench.reading.documents import read_yaml
from isobench.text import aligned

__all__ = ["InputError", "aligned", "read_text", "read_yaml", "require_tool"]
