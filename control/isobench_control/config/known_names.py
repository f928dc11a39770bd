"""The names of isobench's settings, from the roles' argument specs; and those that people try in their place."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache

from isobench_control.config import play_state
from isobench_control.config.collection import benchmark_roles, read, roles_folder, shared_defaults

_SHARED_ROLES = ("replay", "settings", "study", "validation")


@dataclass
class KnownNames:
    settings: list[str] = field(default_factory=list)
    shared: list[str] = field(default_factory=list)
    """The settings that count in every playbook."""
    prefixes: set[str] = field(default_factory=lambda: {"isobench_", "platform_"})
    meant: dict[str, str] = field(default_factory=dict)
    """By a mistaken name, the setting."""
    fixed: set[str] = field(default_factory=set)
    """A tool's options that no setting changes."""
    unrelated: set[str] = field(default_factory=set)
    """Variables that are no setting, however much they look like one."""


@cache
def known_names() -> KnownNames:
    known, benchmarks = KnownNames(), []
    for path in sorted(roles_folder().glob("*/meta/argument_specs.yml")):
        role = path.parents[1]
        names = [name for entry in read(path)["argument_specs"].values() for name in entry.get("options") or ()]
        known.settings += names
        known.shared += names if role.name in _SHARED_ROLES else []
        if role.name in benchmark_roles():
            benchmarks.append(role.name)
        else:
            known.prefixes |= {name.partition("_")[0] + "_" for name in names}
    tools = [tool for tool, count in Counter(name.partition("_")[0] for name in benchmarks).items() if count > 1]
    known.prefixes |= {f"{name}_" for name in (*benchmarks, *tools)}
    for listed in map(read, roles_folder().glob("*/meta/mistaken_names.yml")):
        known.meant |= {name: setting for setting, names in listed.get("meant", {}).items() for name in names}
        known.fixed.update(listed.get("fixed", ()))
        known.unrelated.update(listed.get("unrelated", ()))
    known.unrelated |= (play_state.NAMES | set(shared_defaults())) - set(known.settings)
    return known
