"""What the controller asks of one node, from the validate_* settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Baseline:
    folder: Path
    node: str


@dataclass(frozen=True)
class Policy:
    required: list[str]
    """Platforms that must run."""
    inherited: list[str]
    """Platforms that must run because a baseline has them."""
    allow: list[str]
    expect: dict[str, str]
    tolerance: float
    tolerances: Path | None
    shift: float
    baselines: list[Baseline]
    absent: str | None
    """The baseline that was named, if it does not exist."""
    limits: dict[str, str]
    daemons: list[str]
    """The node's own that are checked where they are installed."""
    skip_runtimes: list[str]

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Policy":
        """`given` has come through Ansible's variables, and holds more that only the controller needs."""
        plain = ("required", "inherited", "allow", "expect", "tolerance", "shift", "absent")
        return cls(
            tolerances=Path(given["tolerances"]) if given["tolerances"] else None,
            baselines=[Baseline(Path(each["folder"]), each["node"]) for each in given["baselines"]],
            limits=given.get("limits", {}),
            daemons=given.get("daemons", []),
            skip_runtimes=given.get("skip_runtimes", []),
            **{name: given[name] for name in plain},
        )
