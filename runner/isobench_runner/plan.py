"""The plan that the controller sends, as the runner reads it."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Any, TypeVar

Json = dict[str, Any]
_Record = TypeVar("_Record", "Size", "Platform", "Case")


@dataclass(frozen=True)
class Size:
    vcpus: int
    cpus: list[int]
    memory: int | None
    guest_memory: int  # a VM needs a size even when memory is unlimited


@dataclass(frozen=True)
class Platform:
    name: str
    driver: str
    options: Json
    programs: dict[str, str]
    versions: dict[str, str]  # by component, where known
    unsupported: dict[str, str]  # reasons, by `case_key`
    emulated: bool


@dataclass(frozen=True)
class Case:
    benchmark: str
    name: str
    image: str
    command: list[str]
    prepare: list[str]
    target: str  # where the command runs: "disk" (the test disk) or "root" (the sandbox's own filesystem)
    files: dict[str, int]  # sizes by name; the runner writes them on the test disk, `prepare` on the root filesystem
    network: bool
    duration: float
    time_limit: float


@dataclass(frozen=True)
class Plan:
    campaign: str
    id: str
    seed: int
    repetitions: int
    reset: str
    prefix: str
    disk_dir: str
    size: Size
    images: dict[str, str]
    platforms: list[Platform]
    cases: list[Case]

    @classmethod
    def from_json(cls, plan: Json) -> Plan:
        return cls(
            **{key: plan[key] for key in ("campaign", "id", "seed", "repetitions", "reset", "prefix", "disk_dir")},
            size=_record(Size, plan["sandbox"]),
            images=plan["images"],
            platforms=[_record(Platform, {**entry, "name": name}) for name, entry in sorted(plan["platforms"].items())],
            cases=[_record(Case, case) for case in plan["cases"]],
        )

    def block(self) -> list[tuple[Platform, Case]]:
        return [
            (platform, case)
            for platform in self.platforms
            for case in self.cases
            if case_key(case.benchmark, case.name) not in platform.unsupported
        ]


def case_key(benchmark: str, name: str) -> str:
    return f"{benchmark} {name}"


def _record(kind: type[_Record], values: Json) -> _Record:
    return kind(**{field.name: values[field.name] for field in fields(kind)})
