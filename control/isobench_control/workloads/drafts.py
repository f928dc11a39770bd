"""Turns a declaration and the user's settings into drafts of cases: all that is known without the node."""

import hashlib
import itertools
import math
import re
from typing import Any

from isobench.interface.inputs import InputError, require_tool
from isobench_control.config import sandboxes, setting_names, values
from isobench_control.config.variables import Json, Variables, checked
from isobench_control.errors import Refusal
from isobench_control.workloads import observers, setting_types, shell_syntax
from isobench_control.workloads.declarations import COMMANDS, normalised
from isobench_control.workloads.templates import evaluate, fill, fill_words

_MOST_CASES = 10_000
_BUILD_FOLDER = "/usr/local/share/isobench"


def declare(declaration: Json, variables: Variables) -> list[Json]:
    workload = normalised(declaration)
    name, specs = workload["name"], workload["settings"]
    prefix = f"{name}_"
    setting_names.refuse_near([prefix + key for key in specs], variables)
    _check_parser(workload)
    if earlier := variables.validation.get("cases", {}).get(name):
        return [_repeated(workload, case, variables) for case in earlier]
    axes = {spec.get("each", key): _axis(prefix + key, spec, variables) for key, spec in specs.items()}
    wishes = sandboxes.wishes(variables)
    if (count := len(wishes) * math.prod(map(len, axes.values()))) > _MOST_CASES:
        raise Refusal(f"The lists give {name} {count:,} cases; the limit is {_MOST_CASES:,}. Shorten them.")
    title = str(workload.get("case", name))
    in_title = re.findall(r"{(\w+)", title)
    title += "".join(f"-{key}={{{key}}}" for key, axis in axes.items() if len(axis) > 1 and key not in in_title)
    watchers = observers.chosen(variables)
    lasting = variables.optional("coverage_runtime", values.seconds) if "coverage" in watchers else None
    repeated = {"repeat_for": math.ceil(lasting)} if lasting else {}
    return [
        draft(workload, title, dict(zip(axes, point, strict=True)), wish, watchers) | repeated
        for wish in wishes
        for point in itertools.product(*axes.values())
    ]


def image_name(parts: list[str]) -> str:
    """Fit for a file and for an OCI image, and different for each list of packages."""
    name = "_".join(["userland", *parts])
    if re.fullmatch(r"[a-z0-9]+([_.-][a-z0-9]+)*", name) and len(name) <= 60:
        return name
    return f"userland-{hashlib.sha256(name.encode()).hexdigest()[:12]}"


def _axis(setting: str, spec: Json, variables: Variables) -> list[tuple[Any, Json]]:
    given = variables.raw(setting) if setting in variables.names else spec.get("default")
    return [(value, spec) for value in setting_types.axis(setting, given, spec)]


def _repeated(workload: Json, earlier: Json, variables: Variables) -> Json:
    """A baseline's case. Only what that does not hold, such as a file, comes from the user's settings."""
    point = {}
    for key, spec in workload["settings"].items():
        field, setting = spec.get("each", key), f"{workload['name']}_{key}"
        if (value := earlier["settings"].get(field, spec.get("former"))) is None or spec["type"] == "file":
            point[field] = _axis(setting, spec, variables)[0]
        else:
            read = setting_types.reader(spec | {"multiple": 1})
            point[field] = checked(f"The baseline's {setting}", value or spec.get("zero", value), read), spec
    copies = fill(workload.get("instances", 1), {field: value for field, (value, _) in point.items()})
    wish = earlier["wish"] | {"instances": earlier["wish"]["instances"] // int(copies)}
    return draft(workload, "", point, wish, earlier["observers"]) | {"name": earlier["name"]}


def _check_parser(workload: Json) -> None:
    if "parser" in workload:
        try:
            require_tool(workload["parser"])
        except InputError as error:
            raise Refusal(f"{workload['name']}: {error}.") from None


def draft(workload: Json, title: str, point: dict[str, tuple[Any, Json]], wish: Json, watchers: list[str]) -> Json:
    labels = {key: setting_types.label(value, spec) for key, (value, spec) in point.items()}
    inputs = {key: value for key, (value, spec) in point.items() if spec["type"] == "file"}
    settings = {key: value for key, (value, _) in point.items()} | {key: f"{_BUILD_FOLDER}/{key}" for key in inputs}
    _check_programs(workload, settings)
    target = checked("target", fill(workload.get("target", "root"), settings), _target)
    recipe = workload.get("build", {})
    recipe = recipe if "when" not in recipe or evaluate(recipe["when"], settings) else {}
    named = [*fill_words(workload.get("packages", []), settings), *values.items(recipe.get("packages", []))]
    packages = sorted(set(checked("packages", named, setting_types.packages)))
    build = _build(recipe, workload["name"], settings, labels, inputs)
    addressed = any("{peer}" in word for key in ("command", "setup") for word in workload.get(key, []))
    network = checked(
        "network", fill(workload.get("network", addressed or "server" in workload), settings), values.switch
    )
    features = {
        "disk": target == "disk" or "files" in workload or "space" in workload,
        "mtu": fill(workload.get("mtu", 1500), settings) != "1500",
    }
    return {
        "benchmark": workload["name"],
        "name": fill(title, labels) + wish["suffix"] + observers.suffix(watchers),
        "observers": watchers,
        "settings": settings,
        "auto": {key: spec["auto"] for key, (value, spec) in point.items() if "auto" in spec and value == "auto"},
        "revised": {
            key: spec.get("matters", "true")
            for key, (value, spec) in point.items()
            if "former" in spec and value != checked(f"{key}'s former", spec["former"], setting_types.reader(spec))
        },
        "wish": wish,
        "packages": packages,
        "build": build,
        "image": image_name(build["names"] if build else packages),
        "target": target,
        "network": network or "server" in workload,
        "addressed": addressed or "server" in workload,
        "uses": [*workload.get("uses", []), *(feature for feature, used in features.items() if used)],
        "template": {key: value for key, value in workload.items() if key not in ("build", "settings")},
    }


def _check_programs(workload: Json, settings: Json) -> None:
    for key in filter(workload.get, COMMANDS):
        field = workload[key][0][1:-1]
        if workload[key][0] == f"{{{field}}}" and isinstance(settings.get(field), list):
            shell_syntax.refuse_no_program(f"{workload['name']}_{field}", settings[field])
        else:
            shell_syntax.refuse_no_program(f"{workload['name']}'s {key}", workload[key])


def _target(value: object) -> str:
    return values.choice(value, ("root", "disk"))


def _build(build: Json, benchmark: str, settings: Json, labels: Json, inputs: Json) -> Json | None:
    """What goes into the image beyond its packages."""
    if not build and not inputs:
        return None
    jars = {f"{name.split(':')[1]}.jar": {"maven": name, "sha256": pin} for name, pin in build.get("maven", {}).items()}
    return {
        "names": ["with", fill(build.get("name", benchmark), labels), *(labels[key] for key in inputs)],
        "files": build.get("files", {}),
        "inputs": inputs | jars,
        "script": fill(build.get("script", ""), settings),
    }
