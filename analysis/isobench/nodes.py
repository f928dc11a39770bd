"""What is known of one node of a campaign."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from isobench.documents import Record
from isobench.observers.model import Tally
from isobench.traits import Traits


@dataclass(frozen=True)
class Failure:
    node: str
    position: int
    platform: str
    benchmark: str
    case: str
    reason: str
    log: Path | None
    """The most telling of `logs`, if the trial left any output."""
    logs: tuple[Path, ...]
    attempt: int


@dataclass
class Node:
    name: str
    facts: dict[str, str]
    """Provenance, lock and settings under dotted names."""
    left_out: dict[str, str]
    planned: int
    plan: Record
    unsupported: dict[tuple[str, str], str] = field(default_factory=dict)
    """By platform and "BENCHMARK CASE", or "BENCHMARK" for all its cases: why that platform cannot run it."""
    platforms: set[str] = field(default_factory=set)
    benchmarks: set[str] = field(default_factory=set)
    finished: int = 0
    boots: set[str] = field(default_factory=set)
    rows: list[dict[str, Any]] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    retried: list[Failure] = field(default_factory=list)
    """Failed attempts of trials that have had a later one."""
    proofs: dict[str, Counter[str]] = field(default_factory=dict)
    """By platform: each distinct proof, and how many trials gave it."""
    flagged: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By flag and platform: the evidence of each trial that raised it."""
    tallies: dict[tuple[str, str, str], dict[str, Tally]] = field(default_factory=dict)
    """What observers counted: by benchmark, case and kind, and then by platform."""
    traits: Traits = field(default_factory=Traits)

    @property
    def method(self) -> int:
        return self.plan.get("method", int, 1)

    def failures_of(self, platform: str, benchmark: str, case: str) -> list[Failure]:
        """The failed trials that would have measured `case`, which may be one of several in a planned case."""
        by_case = self._failures_by_case.get((platform, benchmark), {})
        return [each for planned, alike in by_case.items() if f"{case}/".startswith(f"{planned}/") for each in alike]

    def retries_of(self, platform: str, benchmark: str, case: str) -> int:
        alike = (each for each in self.retried if (each.platform, each.benchmark) == (platform, benchmark))
        return len({each.position for each in alike if f"{case}/".startswith(f"{each.case}/")})

    @cached_property
    def failed_platforms(self) -> set[str]:
        return {each.platform for each in self.failures}

    @cached_property
    def _failures_by_case(self) -> dict[tuple[str, str], dict[str, list[Failure]]]:
        index: dict[tuple[str, str], dict[str, list[Failure]]] = {}
        for each in self.failures:
            index.setdefault((each.platform, each.benchmark), {}).setdefault(each.case, []).append(each)
        return index
