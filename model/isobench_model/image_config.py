"""How a container image wants its programs started. It lies in the image's manifest, and in no plan."""

from __future__ import annotations

from dataclasses import dataclass, field

from .codec import Record


@dataclass(frozen=True, kw_only=True)
class ImageConfig(Record):
    entrypoint: list[str] = field(default_factory=list)
    cmd: list[str] = field(default_factory=list)
    env: dict[str, str]
    workdir: str
    user: int = 0
    group: int = 0
    groups: list[int] = field(default_factory=list)
