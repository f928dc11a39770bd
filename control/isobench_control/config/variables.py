"""A node's Ansible variables, read as settings."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from isobench_control.config import play_state
from isobench_control.config.collection import qualified
from isobench_control.config.invocation import Invocation
from isobench_control.errors import Refusal

Json = dict[str, Any]
Value = TypeVar("Value")


class Variables:
    def __init__(
        self, names: Mapping[str, object], evaluate: Callable[[str], Any], invocation: Invocation | None = None
    ) -> None:
        self.names = names
        self.invocation = invocation or Invocation()
        self._evaluate = evaluate

    def raw(self, name: str) -> Any:
        return self._evaluate(name) if name in self.names else None

    @property
    def validation(self) -> Json:
        """The plan of the validation that this play is, if it is one."""
        return dict(self.raw(play_state.VALIDATION) or {}) if play_state.VALIDATING in self.names else {}

    @property
    def study(self) -> Json:
        """What was read from the claims of the study that this play is, if it is one."""
        return dict(self.raw(play_state.STUDY) or {}) if "study_claims" in self.names else {}

    def playbook(self, name: str) -> str:
        """How the user can name one of isobench's playbooks from where they are."""
        return f"playbooks/{name}.yml" if play_state.FOLDER in self.names else qualified(name)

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
