"""The YAML of a claims file, in which every key and value is text that knows its line."""

from pathlib import Path

import yaml

from isobench.errors import InputError
from isobench.models import Location, follow
from isobench.reading.documents import TextLoader, parse_yaml


class Scalar(str):
    line: int

    def __new__(cls, text: str, line: int = 1) -> "Scalar":
        scalar = super().__new__(cls, text)
        scalar.line = line
        return scalar

    def lower(self) -> "Scalar":
        return Scalar(super().lower(), self.line)


class _Loader(TextLoader):
    def construct_scalar(self, node: yaml.ScalarNode | yaml.MappingNode) -> Scalar:
        return Scalar(" ".join(node.value.split()), node.start_mark.line + 1)

    def compared_as(self, key: str) -> str:
        return " ".join(key.split()).lower()


def load(text: str, path: Path) -> object:
    if not (document := parse_yaml(text, path, _Loader)):
        raise InputError(f"{path}: line 1: the file is empty")
    return document


def line_of(document: object, location: Location) -> int:
    """That of the last key or list item on the way there."""
    line = 1
    for step, value in follow(document, location):
        marker = step if isinstance(step, Scalar) else next(iter(value), None) if isinstance(value, dict) else value
        line = marker.line if isinstance(marker, Scalar) else line
    return line
