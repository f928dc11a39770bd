"""Checked access to the JSON and YAML in a campaign folder, which may come from anyone."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml

from isobench.errors import InputError
from isobench.input_files import read_text

Value = TypeVar("Value")
_KINDS = {str: "text", int: "a whole number", float: "a number", dict: "a mapping", list: "a list"}


@dataclass(frozen=True)
class Document:
    """A mapping that knows where it was read, so that every refusal can name the place."""

    content: dict[str, Any]
    place: str

    @classmethod
    def of(cls, content: object, place: str) -> "Document":
        if not isinstance(content, dict):
            raise InputError(f"{place}: expected a mapping of names to values")
        return cls(content, place)

    @classmethod
    def from_json(cls, text: str | bytes, place: str) -> "Document":
        try:
            content = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{place}: not valid JSON: {error}") from error
        return cls.of(content, place)

    def get(self, name: str, kind: type[Value], default: Value | None = None) -> Value:
        value = self.content.get(name)
        if value is None:
            if default is None:
                raise InputError(f"{self.place}: {name!r} is missing")
            return default
        if kind is float and type(value) is int:
            value = float(value)
        if type(value) is not kind:
            raise InputError(f"{self.place}: {name!r} must be {_KINDS[kind]}, not {str(value)[:40]!r}")
        return value

    def child(self, name: str) -> "Document":
        return Document(self.get(name, dict, {}), f"{self.place}: {name}")


class TextLoader(yaml.BaseLoader):
    """Scalars stay text, so that version 1.10 is not read as 1.1, and no key silently replaces another."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if self.compared_as(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
            seen.add(self.compared_as(key.value))
        return mapping

    def compared_as(self, key: str) -> str:
        return key


def read_yaml(path: Path) -> object:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path, loader: type[TextLoader] = TextLoader) -> object:
    try:
        return yaml.load(text, loader)
    except (yaml.YAMLError, RecursionError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        raise InputError(f"{path}: line {mark.line + 1 if mark else 1}: not valid YAML: {problem}") from error


def flatten(content: object, place: str, limit: int = 20_000) -> dict[str, str]:
    """Nested values under dotted names. The limit stops YAML aliases from multiplying without end."""
    facts: dict[str, str] = {}
    pending = [("", content)]
    for _ in range(limit):
        if not pending:
            return facts
        name, value = pending.pop()
        if isinstance(value, list) and not any(isinstance(each, dict | list) for each in value):
            facts[name] = " ".join(map(str, value))
        elif isinstance(value, dict | list):
            items = value.items() if isinstance(value, dict) else enumerate(value)
            pending += reversed([(f"{name}.{key}" if name else str(key), each) for key, each in items])
        else:
            facts[name] = value if isinstance(value, str) else json.dumps(value)
    raise InputError(f"{place}: more than the limit of {limit:,} values")
