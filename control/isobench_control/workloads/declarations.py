"""Checks a workload's declaration, from a role or from a user's file. docs/extending.md has the format."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from isobench.interface.inputs import InputError, read_yaml
from isobench_control.config import values
from isobench_control.config.variables import Json, checked
from isobench_control.errors import Refusal
from isobench_control.workloads import setting_types, shell_syntax
from isobench_model.spelling import spelling
from isobench_model.units import unprefixed

COMMANDS = ("command", "setup", "write_files", "server", "load")
_LISTS = ("uses", "expect", "ports", "headline", "direct_files")
_MAPPINGS = ("settings", "derived", "requires", "env", "files", "metrics", "record", "build")
_TEXTS = (
    *("name", "case", "parser", "target", "network", "duration", "fails_on", "memory", "space", "working_set"),
    *("threads", "mtu", "socket_buffer", "per_byte", "uncached", "drop", "fresh", "starts", "instances"),
    *("in_flight", "least_in_flight", "memory_grows", "omit", "weighed"),
)
_SETTING_KEYS = (
    *("type", "each", "default", "auto", "choices", "labels", "least", "most", "multiple", "zero", "sha256"),
    *("former", "matters"),
)
_RATE_AND_LATENCY = {"throughput", "latency_mean"}


def is_file_name(word: str) -> bool:
    return word.lower().endswith((".yml", ".yaml"))


def from_file(name: object) -> Json:
    """It is never a template, and all its values are text until they are checked."""
    path: Path = checked("The workload's file", name, values.local_file)
    try:
        workload = read_yaml(path)
    except InputError as error:
        raise Refusal(str(error)) from None
    if not isinstance(workload, dict):
        raise Refusal(f"{path} must be a mapping with keys such as packages, command and metrics.")
    workload = {"name": re.sub(r"\W", "_", path.stem.lower())} | _lowered(workload)
    try:
        return normalised(workload)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def normalised(given: Json) -> Json:
    _refuse_unknown("The workload", given, [*_TEXTS, *COMMANDS, "packages", *_LISTS, *_MAPPINGS])
    workload = {key: _shaped(key, value) for key, value in given.items() if value not in (None, "")}
    for key in ("name", "command"):
        if key not in workload:
            raise Refusal(f"The workload has no {key}.")
    if not re.fullmatch(r"\w[\w.-]*", workload["name"]):
        raise Refusal(f"The workload's name is {workload['name']!r}; it must be one word.")
    for key, needed in (("server", "ports"), ("ports", "server"), ("load", "server"), ("fresh", "setup")):
        if key in workload and needed not in workload:
            raise Refusal(f"The workload has {key}, and so needs {needed}.")
    workload["settings"] = {key: _setting(key, spec) for key, spec in workload.get("settings", {}).items()}
    if "metrics" in workload:
        workload["metrics"] = {name: _metric(name, spec) for name, spec in workload["metrics"].items()}
    for name, pattern in workload.get("record", {}).items():
        checked(f"The pattern for {name}", pattern, _pattern(groups=1))
    if (
        "in_flight" in workload
        and "parser" not in workload
        and not set(workload.get("metrics", {})) >= _RATE_AND_LATENCY
    ):
        raise Refusal("The workload has in_flight, and so needs a parser, or the metrics throughput and latency_mean.")
    if "fails_on" in workload:
        checked("fails_on", workload["fails_on"], _pattern())
    _refuse_unknown("build", workload.get("build", {}), ("name", "files", "maven", "script", "packages", "when"))
    return workload


def _shaped(key: str, value: Any) -> Any:
    if key in COMMANDS:
        if isinstance(value, str) and "\N{NO-BREAK SPACE}" in value:
            raise Refusal(f"{key} has a no-break space, which parts no words. Type a space, or give a list of words.")
        words = checked(key, value, setting_types.words) if value else []
        if isinstance(value, str):
            shell_syntax.refuse_unquoted(key, value, has_fields=True)
        return words
    if key in _MAPPINGS:
        return _mapping(key, value)
    if isinstance(value, dict) or (key in _TEXTS and isinstance(value, list)):
        raise Refusal(f"{key} must be text. Put it in quotes if it starts with a brace or a bracket.")
    if key in _TEXTS:
        return str(value)
    return [str(each) for each in ([value] if key == "expect" and isinstance(value, str) else values.items(value))]


def _setting(key: str, given: object) -> Json:
    spec = _lowered(_mapping(f"The setting {key}", given))
    _refuse_unknown(f"The setting {key}", spec, _SETTING_KEYS)
    kind = checked(f"The type of {key}", spec.get("type"), lambda value: values.choice(value, setting_types.TYPES))
    limits = {
        name: checked(f"{key}'s {name}", spec[name], lambda value: values.integer(value, least=-(2**63)))
        for name in ("least", "most", "multiple")
        if name in spec
    }
    return spec | limits | {"type": kind}


def _metric(name: str, given: object) -> Json:
    spec = _lowered(_mapping(f"The metric {name}", given))
    _refuse_unknown(f"The metric {name}", spec, ("pattern", "unit", "better", "headline"))
    checked(f"The unit of {name}", spec.get("unit"), lambda value: unprefixed(str(value)))
    metric = {"pattern": checked(f"The pattern for {name}", spec.get("pattern"), _pattern(groups=1))}
    metric |= {"unit": spec["unit"], "headline": checked("headline", spec.get("headline", True), values.switch)}
    if "better" in spec:
        metric["better"] = checked("better", spec["better"], lambda value: values.choice(value, ("higher", "lower")))
    return metric


def _pattern(groups: int | None = None) -> Callable[[Any], Any]:
    def read(value: object) -> str:
        try:
            found = re.compile(str(value)).groups
        except re.error as error:
            raise ValueError(f"a regular expression ({error})") from None
        if groups not in (None, found):
            raise ValueError("a regular expression with one group, in parentheses, around the value")
        return str(value)

    return read


def _mapping(what: str, value: object) -> Json:
    if not isinstance(value, dict):
        raise Refusal(f"{what} must be a mapping of names to values.")
    return value


def _lowered(mapping: Json) -> Json:
    lowered = {key.strip().lower(): value for key, value in mapping.items()}
    if len(lowered) < len(mapping):
        raise Refusal(f"Two of the keys {', '.join(mapping)} differ only in their letter case.")
    return lowered


def _refuse_unknown(what: str, given: Json, known: Collection[str]) -> None:
    for key in given:
        if key not in known:
            raise Refusal(f"{what} has no key {key}. {spelling(key, known)}")
