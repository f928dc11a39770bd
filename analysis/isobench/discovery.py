"""Finds parsers and observers by their files, so that a new one needs no list edited."""

import pkgutil
from importlib import import_module
from typing import TypeVar

_Declared = TypeVar("_Declared")


def discover(package: str, variable: str, kind: type[_Declared]) -> dict[str, _Declared]:
    """By module name, the value of `variable` in each module of `package` that has one."""
    names = sorted(module.name for module in pkgutil.iter_modules(import_module(package).__path__))
    values = {name: getattr(import_module(f"{package}.{name}"), variable, None) for name in names}
    return {name: value for name, value in values.items() if isinstance(value, kind)}
