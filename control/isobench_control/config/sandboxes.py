"""The sandboxes that the user asks for: one for each combination of the `sandbox_*` settings."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from isobench_control.config import values
from isobench_control.config.variables import Variables, checked
from isobench_control.errors import Refusal
from isobench_model.codec import Record

MOST_INSTANCES = 100  # each takes up to nine of the runner's 1,024 file descriptors
_LEAST_MEMORY = 128 << 20


@dataclass(frozen=True, kw_only=True)
class SandboxRequest(Record):
    """One value of each setting. A node's CPUs and memory turn it into the plan's `Size`."""

    vcpus: int | None  # None is all
    memory: int | None  # None is unlimited
    instances: int = 1
    numa: Literal["inherit", "local", "interleave"] = "inherit"
    huge_pages: Literal["inherit", "always", "never"] = "inherit"
    spare_cpus: int = 0
    shared_cores: int = 0  # on all of whose CPUs every instance may run; with none, each has CPUs of its own
    suffix: str = ""  # tells its cases from those in the other sandboxes
    may_grow: bool = False  # its memory was left to the profile, so a case that needs more may have it


def requested(variables: Variables) -> list[SandboxRequest]:
    axes = {name.removeprefix("sandbox_"): swept(name, variables.raw(name), read) for name, read in SETTINGS.items()}
    found = []
    for point in itertools.product(*axes.values()):
        chosen = dict(zip(axes, point, strict=True))
        named = [key for key in chosen if len(axes[key]) > 1 or (key == "instances" and chosen[key] > 1)]
        suffix = "".join(f"-{key}={_label(key, chosen[key])}" for key in named)
        found.append(SandboxRequest(**chosen, suffix=suffix, may_grow=variables.follows_profile("sandbox_memory")))
    return found


def swept(name: str, value: object, reader: Callable[[Any], Any]) -> list[Any]:
    """The distinct values of a setting that may be a list."""
    if not (read := [checked(name, each, reader) for each in values.sweep(value)]):
        raise Refusal(f"{name} is empty, so there is nothing to run.")
    return [each for index, each in enumerate(read) if each not in read[:index]]


def memory(value: object) -> int | None:
    if str(value).lower() == "unlimited":
        return None
    try:
        if (amount := values.size(value)) >= _LEAST_MEMORY and amount % (1 << 20) == 0:
            return amount
    except ValueError:
        pass
    raise ValueError("unlimited, or whole MiB from 128MiB, such as 2GiB")


def _vcpus(value: object) -> int | None:
    try:
        return None if str(value).lower() == "all" else values.integer(value)
    except ValueError as expected:
        raise ValueError(f"all, or {expected}") from None


def _huge_pages(value: object) -> str:
    try:
        return "always" if values.switch(value) else "never"
    except ValueError:
        return values.choice(value, ("inherit", "always", "never"))


def _label(key: str, value: Any) -> str:
    if value is None:
        return "all" if key == "vcpus" else "unlimited"
    return values.size_label(value) if key == "memory" else str(value)


SETTINGS: dict[str, Callable[[Any], Any]] = {
    "sandbox_vcpus": _vcpus,
    "sandbox_memory": memory,
    "sandbox_instances": lambda value: values.integer(value, most=MOST_INSTANCES),
    "sandbox_numa": lambda value: values.choice(value, ("inherit", "local", "interleave")),
    "sandbox_huge_pages": _huge_pages,
    "sandbox_spare_cpus": lambda value: values.integer(value, least=0),
    "sandbox_shared_cores": lambda value: values.integer(value, least=0),
}
