"""The `platform_*` variables. A variant states only how it differs from its platform."""

from dataclasses import dataclass, field, fields
from functools import partial

from isobench_control.config import values
from isobench_control.config.selection import base_platform
from isobench_control.config.variables import Json, Variables, checked
from isobench_control.errors import Refusal
from isobench_model.spelling import spelling

_PREFIX = "platform_"


@dataclass(frozen=True)
class Entry:
    name: str
    driver: str
    role: str
    components: dict[str, list[str]] = field(default_factory=dict)
    """The programs that it takes from each pinned component."""
    pins: dict[str, Json] = field(default_factory=dict)
    """Pins that hold for this entry alone."""
    needs: list[str] = field(default_factory=list)
    guest: bool = False
    """Whether it is a VM that isobench starts itself."""
    image: str | None = None
    """A guest's own image, in place of the guest kernel, from the recipe `image_NAME`."""
    packages: list[str] = field(default_factory=list)
    """What it needs in the userland."""
    lacks: dict[str, str] = field(default_factory=dict)
    """What a benchmark may use and it cannot give, with the reason."""
    shared_memory: bool = False
    """Whether its sandboxes' memory is shared memory to the host, which has a huge-page mode of its own."""
    options: Json = field(default_factory=dict)
    choices: dict[str, list[str]] = field(default_factory=dict)
    """The values that an option may take."""
    system_variant: str | None = None
    """The variant that runs under the platform's name on a system that has only that one's programs."""

    def why_not(self, uses: list[str]) -> str:
        """Empty if it can give all that."""
        return " ".join(self.lacks[feature] for feature in uses if feature in self.lacks)

    def key(self, component: str) -> str:
        """A component's name in the lock."""
        return f"{component}@{self.name}" if component in self.pins else component


def names(variables: Variables) -> list[str]:
    words = (name.removeprefix(_PREFIX) for name in variables.names if name.startswith(_PREFIX))
    return sorted(word for word in words if base_platform(word))


def entry(name: str, variables: Variables) -> Entry:
    base = variables.raw(f"{_PREFIX}{base_platform(name)}")
    own = variables.raw(f"{_PREFIX}{name}")
    if own is None or base is None:
        raise Refusal(f"-l {name} matches no platform, variant, node or group. {spelling(name, names(variables))}")
    if not isinstance(own, dict):
        raise Refusal(f"{_PREFIX}{name} must be a mapping.")
    _refuse_unknown(name, "key", own, [key.name for key in fields(Entry)][1:])
    if "driver" not in base:
        raise Refusal(f"{_PREFIX}{base_platform(name)} was replaced. Define a variant, {_PREFIX}{name}_NAME, instead.")
    defaults = base.get("options", {})
    _refuse_unknown(name, "option", own.get("options", {}), list(defaults))
    options = defaults | own.get("options", {})
    for key in (key for key, default in defaults.items() if isinstance(default, bool)):
        options[key] = checked(f"{_PREFIX}{name}'s {key}", options[key], values.switch)
    if "vhost" in options and str(options["vhost"]).lower() != "auto":
        options["vhost"] = checked(f"{_PREFIX}{name}'s vhost, unless it is auto,", options["vhost"], values.switch)
    elif "vhost" in options:
        options["vhost"] = "auto"
    # A validation repeats its baseline's set-up.
    options |= {key: False for key in variables.validation.get("switched_off", {}).get(name, []) if key in options}
    for key, choices in base.get("choices", {}).items():
        options[key] = checked(f"{_PREFIX}{name}'s {key}", options[key], partial(values.choice, choices=choices))
    found = Entry(name, **({"role": base_platform(name)} | base | own | {"options": options}))
    _refuse_unknown(name, "component", found.pins, list(found.components))
    return found


def _refuse_unknown(name: str, kind: str, given: Json, known: list[str]) -> None:
    for key in given:
        if key not in known:
            raise Refusal(f"{_PREFIX}{name} has no {kind} {key}. {spelling(key, known)}")
