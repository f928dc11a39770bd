"""What the user asked of a node, where its plan and its lock do not say. It is stored as experiment.json."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from .codec import Record

_SECRET = re.compile(
    r"(passw(or)?d|passphrase|secret|token|credentials?|(api|private|access)_?key)(?![a-z])", re.IGNORECASE
)


@dataclass(frozen=True, kw_only=True)
class Experiment(Record):
    playbook: str = ""
    settings: dict[str, Any] = field(default_factory=dict)  # those that decide what is measured, as they took effect
    typed: list[str] = field(default_factory=list)  # which of them were given with -e
    sensitive: list[str] = field(default_factory=list)  # which of them were made from a secret; these have no value
    definitions: dict[str, Any] = field(default_factory=dict)  # the user's own platform_* variables that were used
    entries: dict[str, dict[str, Any]] = field(default_factory=dict)  # by platform, with all that it inherits
    recipes: dict[str, dict[str, Any]] = field(default_factory=dict)  # by image, if it is a userland or a guest kernel
    jars: dict[str, str] = field(default_factory=dict)  # by sha256, the Maven artifacts in those


def names_a_secret(text: str) -> bool:
    return bool(_SECRET.search(text))
