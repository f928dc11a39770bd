"""Which observers watch a case, and what they need of the node and of the plan."""

import re
from collections.abc import Callable
from functools import partial

from isobench.interface.inputs import InputError
from isobench.interface.observers import Observer, observer_catalogue, read_epss, read_rules
from isobench_control.config import values
from isobench_control.config.variables import Json, Variables, checked
from isobench_control.errors import Refusal
from isobench_control.workloads.draft_record import Draft
from isobench_model.plan import Observing

_RULE_TABLES = ("observer_profile_rules", "observer_shipped_rules")
ON_REQUEST = tuple(name for name, observer in observer_catalogue().items() if observer.on_request)


def chosen(variables: Variables) -> list[str]:
    names: list[str] = variables.optional("campaign_observers", _names) or []
    if len(slowing := _slowing(names)) > 1:
        raise Refusal(f"The observers {' and '.join(slowing)} would measure each other. Run a campaign for each.")
    return names


def suffix(names: list[str]) -> str:
    """For the name of a case. An observer that slows the trial makes it a different case."""
    return "".join(f"+{name}" for name in _slowing(names))


def needs(cases: list[Draft]) -> list[str]:
    """The capabilities that the node must have."""
    return [need for name in watching(cases) for need in _observer(name).needs]


def need_tools_image(cases: list[Draft]) -> bool:
    return any(_observer(name).needs_tools_image for name in watching(cases))


def settings(cases: list[Draft], variables: Variables) -> Observing:
    """What the analysis needs to read their output."""
    found: Json = {}
    try:
        if "profile" in watching(cases):
            tables = (read_rules(variables.raw(name) or [], name) for name in _RULE_TABLES)
            found["profile_rules"] = [rule.content for table in tables for rule in table]
        if "hap" in watching(cases):
            found["subsystems"] = variables.read("observer_subsystems", _subsystems)
            if path := variables.optional("hap_epss_file", values.local_file):
                found["epss"] = read_epss(path)
    except InputError as error:
        raise Refusal(f"{error}.") from None
    if "coverage" in watching(cases):
        found["directories"] = variables.read("coverage_directories", _matching(r"[\w-]+(/[\w-]+)*", "fs/ext4"))
        found["functions"] = variables.read("coverage_functions", _matching(r"\w+", "do_mmap"))
    return Observing(**found)


def _matching(pattern: str, example: str) -> Callable[[object], list[str]]:
    def read(value: object) -> list[str]:
        names = sorted({str(item).strip("/").lower() for item in values.items(value)})
        if not all(re.fullmatch(pattern, name, re.ASCII) for name in names):
            raise ValueError(f"a list of names in the kernel's source, such as {example}")
        return names

    return read


def _subsystems(value: object) -> Json:
    if isinstance(value, dict) and all(re.fullmatch(r"(?!other$)[a-z]\w*", str(name)) for name in value):
        table = {
            name: re.findall(r"[^\s,]+", globs) if isinstance(globs, str) else globs for name, globs in value.items()
        }
        if all(isinstance(globs, list) and globs for globs in table.values()):
            return table
    raise ValueError("a mapping of subsystems, in lower case, to lists of functions, in which * stands for anything")


def watching(cases: list[Draft]) -> list[str]:
    return sorted({name for case in cases for name in case.observers})


def _observer(name: str) -> Observer:
    """The name may come from a baseline's plan, which nothing has checked."""
    return observer_catalogue()[checked("An observer", name, partial(values.choice, choices=[*observer_catalogue()]))]


def _slowing(names: list[str]) -> list[str]:
    return [name for name in names if _observer(name).slows_the_trial]


def _names(value: object) -> list[str]:
    return sorted({values.choice(item, ON_REQUEST) for item in values.items(value)})
