"""The YAML of a claims file, in which every value knows its line."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import yaml

from isobench.errors import InputError
from isobench.reading.documents import parse_yaml
from isobench_model.spelling import spelling


@dataclass(frozen=True)
class Entry:
    node: yaml.Node
    path: Path

    @classmethod
    def of(cls, text: str, path: Path) -> "Entry":
        if not parse_yaml(text, path) or not (node := yaml.compose(text, yaml.BaseLoader)):
            raise InputError(f"{path}: line 1: the file is empty")
        return cls(node, path)

    @property
    def place(self) -> str:
        return f"{self.path}: line {self.node.start_mark.line + 1}"

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    def error(self, problem: str) -> InputError:
        return InputError(f"{self.place}: {problem}")

    def text(self) -> str:
        if not isinstance(self.node, yaml.ScalarNode) or not self.node.value.strip():
            raise self.error("expected some text here")
        return " ".join(self.node.value.split())

    def word(self, kind: str, known: Collection[str]) -> str:
        if (word := self.text().lower()) not in known:
            raise self.error(f"there is no {kind} {self.text()!r}. {spelling(word, known)}")
        return word

    def name(self) -> str:
        if not re.fullmatch(r"\w+", name := self.text().lower(), re.ASCII):
            raise self.error(f"{self.text()!r} must be one word, of letters, digits and underscores")
        return name

    def items(self) -> list["Entry"]:
        """A single value counts as a list of one."""
        if not isinstance(self.node, yaml.SequenceNode):
            return [self]
        if not self.node.value:
            raise self.error("the list is empty")
        return [Entry(each, self.path) for each in self.node.value]

    def pairs(self) -> list[tuple["Entry", "Entry"]]:
        if self.node.value == "":
            return []
        if not self.is_mapping:
            raise self.error("expected a mapping of names to values here")
        pairs = [(Entry(key, self.path), Entry(value, self.path)) for key, value in self.node.value]
        names = [key.text().lower() for key, _ in pairs]
        if twice := next((key for index, (key, _) in enumerate(pairs) if names[index] in names[:index]), None):
            raise twice.error(f"{twice.text()!r} is given twice")
        return pairs

    def fields(self, *required: str, optional: Collection[str] = ()) -> dict[str, "Entry"]:
        found = {key.word("key", [*required, *optional]): value for key, value in self.pairs()}
        self.require(found, *required)
        return found

    def require(self, found: Collection[str], *keys: str) -> None:
        if absent := [key for key in keys if key not in found]:
            raise self.error(f"{absent[0]!r} is missing")
