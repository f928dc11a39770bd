"""The sandboxes that the user asks for: one for each combination of the `sandbox_*` settings."""

import itertools
from collections.abc import Callable
from typing import Any

from isobench_control.config import values
from isobench_control.config.variables import Json, Variables, checked
from isobench_control.errors import Refusal

MOST_INSTANCES = 100  # each takes up to nine of the runner's 1,024 file descriptors
_LEAST_MEMORY = 128 << 20


def wishes(variables: Variables) -> list[Json]:
    """Each has the settings without their prefix, and the `suffix` that tells its cases from the others'."""
    axes = {name.removeprefix("sandbox_"): swept(name, variables.raw(name), read) for name, read in SETTINGS.items()}
    found = []
    for point in itertools.product(*axes.values()):
        wish = dict(zip(axes, point, strict=True))
        named = [key for key in wish if len(axes[key]) > 1 or (key == "instances" and wish[key] > 1)]
        suffix = "".join(f"-{key}={_label(key, wish[key])}" for key in named)
        found.append(wish | {"suffix": suffix, "may_grow": variables.follows_profile("sandbox_memory")})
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
}
