"""Analysis of isobench campaigns and of other benchmark results."""

from importlib import import_module
from typing import TYPE_CHECKING

from isobench.errors import InputError

if TYPE_CHECKING:
    from isobench.api import load, load_study, plot, summarize

__all__ = ["InputError", "load", "load_study", "plot", "summarize"]


def __getattr__(name: str) -> object:
    """Imports pandas on first use, so that the command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("isobench.api"), name)
