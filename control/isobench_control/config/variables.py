"""A node's Ansible variables, read as settings."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from isobench_control.errors import Refusal

Json = dict[str, Any]
Value = TypeVar("Value")
PREFLIGHT = "__workload_preflight"


class Variables:
    def __init__(self, names: Mapping[str, object], evaluate: Callable[[str], Any]) -> None:
        self.names = names
        self._evaluate = evaluate

    def raw(self, name: str) -> Any:
        return self._evaluate(name) if name in self.names else None

    @property
    def validation(self) -> Json:
        """The plan of the validation that this play is, if it is one."""
        return dict(self.raw("__validation_plan") or {}) if "__validating" in self.names else {}

    @property
    def study(self) -> Json:
        """What was read from the claims of the study that this play is, if it is one."""
        return dict(self.raw("__study_plan") or {}) if "study_claims" in self.names else {}

    def follows_profile(self, name: str) -> bool:
        """Whether it has been left to the profile, and not given a value."""
        return "campaign_profile" in str(self.names[name])

    def read(self, name: str, reader: Callable[[Any], Value]) -> Value:
        return checked(name, self.raw(name), reader)

    def optional(self, name: str, reader: Callable[[Any], Value]) -> Value | None:
        return None if str(self.raw(name)).lower() in ("", "none") else self.read(name, reader)


def mentioned(variables: Mapping[str, object], names: Iterable[str]) -> set[str]:
    """The variables that the templates in these ones may read, directly or through others."""
    found, waiting = set[str](), list(names)
    while waiting:
        new = {word for word in _template_words(repr(variables[waiting.pop()])) if word in variables} - found
        found |= new
        waiting += new
    return found


@cache
def _template_words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", " ".join(re.findall(r"{[{%].*?[}%]}", text))))


def checked(name: str, value: Any, reader: Callable[[Any], Value]) -> Value:
    try:
        return reader(value)
    except ValueError as expected:
        raise Refusal(f"{name} is {'not set' if value is None else repr(value)}; it must be {expected}.") from None
