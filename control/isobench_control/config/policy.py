"""What a validation measures on one node, and by what it is judged. The action isobench_validation returns it."""

from dataclasses import dataclass, field
from typing import Any

from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.config.task_results import returned
from isobench_control.config.variables import Variables
from isobench_model.codec import ALWAYS_WRITTEN, Record


@dataclass(frozen=True, kw_only=True)
class BaselineCase(Record):
    """What it takes to repeat a case."""

    name: str
    settings: dict[str, Any]
    sandbox: SandboxRequest
    observers: list[str]


@dataclass(frozen=True, kw_only=True)
class BaselineNode(Record):
    folder: str  # of its campaign
    node: str


@dataclass(frozen=True, kw_only=True)
class Policy(Record):
    required: list[str]  # the platforms that the user names
    inherited: list[str]  # those that worked in a baseline, and so must work again
    further: list[str]  # those of them that are defined here, and so can be run
    allow: list[str]
    expect: dict[str, str]
    tolerance: float
    tolerances: str | None  # the path of a file
    shift: float
    baselines: list[BaselineNode]
    absent: str | None  # the baseline that was named and does not exist yet
    benchmarks: list[str]
    limits: dict[str, str]  # the text of each, by its name
    daemons: list[str]  # the node's own that are checked
    daemons_required: bool  # if not, only where they are installed
    skip_runtimes: list[str]

    # From the first baseline:
    cases: dict[str, list[BaselineCase]] = field(default_factory=dict, metadata=ALWAYS_WRITTEN)  # by benchmark
    sandbox: SandboxRequest | None = None
    switched_off: dict[str, list[str]] = field(default_factory=dict)  # by platform, the options that it ran without


def current_policy(variables: Variables) -> Policy | None:
    """None unless this play is a validation."""
    return returned(Policy, result) if (result := variables.validation) else None
