"""Finds drivers and observers by the names of their modules, so that a new one is one new file."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Iterator, Mapping
from typing import TypeVar

_T = TypeVar("_T")


class Discovered(Mapping[str, _T]):
    """What the modules of a package define as `attribute`, by the module's name. Those that do not are helpers.

    A module is imported only when it is asked for, so a runner holds no more in memory than its plan uses.
    """

    def __init__(self, package: str, attribute: str) -> None:
        self._package, self._attribute = package, attribute

    def __getitem__(self, name: str) -> _T:
        if not name.isidentifier() or not importlib.util.find_spec(f"{self._package}.{name}"):
            raise KeyError(name)
        found: _T = vars(importlib.import_module(f"{self._package}.{name}"))[self._attribute]
        return found

    def __iter__(self) -> Iterator[str]:
        import pkgutil  # a runner lists them only to word a refusal

        modules = pkgutil.iter_modules(importlib.import_module(self._package).__path__)
        return (module.name for module in modules if module.name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)
