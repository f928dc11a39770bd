"""Reads a node's plan and lock as the shared records, and names the file where one is damaged."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import yaml

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.documents import Document, TextLoader, parse_yaml
from isobench_model import lock, migrations
from isobench_model.codec import RecordError
from isobench_model.plan import Plan

_Read = TypeVar("_Read")


class _LockLoader(TextLoader):
    """A lock holds one kind of value that is not text: `system: true`."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> object:
        is_true = isinstance(node, yaml.ScalarNode) and node.value == "true" and not node.style
        return is_true or super().construct_object(node, deep)


def read_plan(path: Path) -> Plan:
    return _checked(migrations.read_plan, Document.from_json(read_text(path), str(path)).content, path)


def read_lock(path: Path) -> lock.Lock:
    return _checked(lock.read_lock, parse_yaml(read_text(path), path, _LockLoader), path)


def _checked(read: Callable[[object], _Read], content: object, path: Path) -> _Read:
    try:
        return read(content)
    except RecordError as error:
        raise InputError(f"{path}: {error}") from error
