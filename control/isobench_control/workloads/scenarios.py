"""Volpert's noisy-neighbour scenarios: the loads and limits of a steady tenant and a disruptive one."""

from typing import Literal, NamedTuple, get_args


class Scenario(NamedTuple):
    """Loads are shares of the tenant's limit, and limits shares of the resource."""

    steady_load: float
    steady_limit: float
    disruptive_load: float
    disruptive_limit: float


Resource = Literal["cpu", "memory", "disk", "network"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)
CONTROLS = ("limited", "unlimited")
MEASURED = "measured"  # as the `capacity` among a case's settings, for a disk
SCENARIOS = {
    "harmony": Scenario(1, 0.5, 1, 0.5),
    "escape": Scenario(1, 0.5, 1.5, 0.5),
    "overcommit": Scenario(1, 0.5, 1, 0.75),
    "steal": Scenario(0.5, 0.5, 1, 0.75),
    # A control of our own. A fair scheduler keeps half for each tenant, so a limit shows only if it keeps more.
    **dict.fromkeys(CONTROLS, Scenario(1, 0.75, 3, 0.25)),
}


def length(step: int, steps: int, warmup_steps: int = 1) -> int:
    """In seconds. The warm-up and a step for the baseline come first, and a last second lets the last step end."""
    return (warmup_steps + 1 + steps) * step + 1
