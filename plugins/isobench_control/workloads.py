"""Turns a benchmark role's declaration and the user's settings into cases. docs/extending.md has the format."""

import hashlib
import itertools
import re
import shlex
from collections.abc import Callable
from functools import partial
from typing import Any

from isobench_control import values
from isobench_control.errors import Refusal
from isobench_control.variables import Json, Variables, checked


def declare(workload: Json, variables: Variables) -> list[Json]:
    specs = {f"{workload['name']}_{key}": (key, spec) for key, spec in workload["settings"].items()}
    variables.refuse_misspelt(specs)
    axes = {spec.get("each", key): _axis(name, spec, variables) for name, (key, spec) in specs.items()}
    return [_case(workload, dict(zip(axes, point, strict=True))) for point in itertools.product(*axes.values())]


def _axis(name: str, spec: Json, variables: Variables) -> list[tuple[Any, str]]:
    """The values that a setting takes, each with its label for the case's name."""
    given = values.items(variables.raw(name)) if "each" in spec else [variables.raw(name)]
    if not given:
        raise Refusal(f"{name} is empty, so there is nothing to run.")
    read = [checked(name, value, _reader(spec)) for value in given]
    return [(value, _label(value, spec)) for index, value in enumerate(read) if value not in read[:index]]


def _reader(spec: Json) -> Callable[[Any], Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "choice": partial(values.choice, choices=spec.get("choices", ())),
        "integer": partial(values.integer, **{key: spec[key] for key in ("least", "most") if key in spec}),
        "packages": _packages,
        "seconds": values.seconds,
        "size": partial(_size, multiple=spec.get("multiple", 1)),
        "switch": values.switch,
        "words": _words,
    }
    return readers[spec["type"]]


def _size(value: object, multiple: int) -> int:
    if (amount := values.size(value)) % multiple:
        raise ValueError(f"a multiple of {multiple} bytes")
    return amount


def _words(value: object) -> list[str]:
    try:
        words = [str(word) for word in value] if isinstance(value, list) else shlex.split(str(value or ""))
    except ValueError as error:
        raise ValueError(f"a command ({str(error).lower()})") from None
    if not words or any("\0" in word for word in words):
        raise ValueError("a command, as in -e 'command_line=\"sleep 1\"'")
    return words


def _packages(value: object) -> list[str]:
    names = [str(name) for name in values.items(value)]
    if not all(re.fullmatch(r"[a-z0-9][a-z0-9+.-]+", name) for name in names):
        raise ValueError("a list of Debian packages")
    return names


def _label(value: Any, spec: Json) -> str:
    if spec["type"] == "size":
        return values.size_label(value)
    if spec["type"] == "words":
        return shlex.join(value)
    return str(spec["labels"][value] if "labels" in spec else value)


def _case(workload: Json, point: dict[str, tuple[Any, str]]) -> Json:
    settings = {key: value for key, (value, _) in point.items()}
    fields = settings | {f"{key}_ms": round(value * 1000) for key, value in settings.items() if type(value) is float}
    target = _fill([workload.get("target", "root")], settings)[0]
    packages = sorted(set(_fill(workload.get("packages", []), settings)))
    return {
        "benchmark": workload["name"],
        "name": workload["case"].format_map({key: label for key, (_, label) in point.items()}),
        "parser": workload.get("parser"),
        "settings": settings,
        "packages": packages,
        "image": image_name(packages),
        "command": _fill(workload["command"], fields),
        "target": target,
        "files": {name: int(size.format_map(settings)) for name, size in workload.get("files", {}).items()},
        "prepare": _fill(workload.get("write_files", []), settings),
        "network": values.switch(str(workload.get("network", False)).format_map(settings)),
        "uses": [*workload.get("uses", []), *(["disk"] if target == "disk" or "files" in workload else [])],
        "duration": float(workload.get("duration", "0").format_map(settings)),
    }


def image_name(packages: list[str]) -> str:
    """Fit for a file and for an OCI image, and different for each list of packages."""
    name = "_".join(["userland", *packages])
    if re.fullmatch(r"[a-z0-9]+([_.-][a-z0-9]+)*", name) and len(name) <= 60:
        return name
    return f"userland-{hashlib.sha256(name.encode()).hexdigest()[:12]}"


def _fill(words: list[str], settings: Json) -> list[str]:
    """`{name}` stands for a setting. A word that is only that, for a list, becomes the list's words."""
    filled: list[str] = []
    for word in words:
        listed = settings.get(word[1:-1]) if word.startswith("{") else None
        filled += listed if isinstance(listed, list) else [word.format_map(settings)]
    return filled
