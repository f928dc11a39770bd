"""The types that a workload's settings can have: how each is read, and how it shows in a case's name."""

import contextlib
import re
import shlex
from collections.abc import Callable
from functools import partial
from typing import Any

from isobench_control.artifacts.cache import digest
from isobench_control.config import values
from isobench_control.config.sandboxes import swept
from isobench_control.config.variables import Json, checked
from isobench_control.errors import Refusal
from isobench_control.workloads import shell_syntax

AUTO = "auto"
TYPES = ("choice", "file", "integer", "packages", "seconds", "size", "switch", "words")


def axis(name: str, value: object, spec: Json) -> list[Any]:
    """The values that the setting takes, one for each case."""
    read = reader(spec)
    if spec["type"] == "file":
        listed = value if isinstance(value, list) else [value]
        return [checked(name, each, read) for each in listed]
    if spec["type"] not in ("words", "packages"):
        if "each" not in spec and isinstance(value, str) and not re.search(r"\d\s+\d", value):
            with contextlib.suppress(ValueError):
                return [read(value)]  # spaces and all, as in `1h 30m`
        return swept(name, value, lambda each: AUTO if AUTO in spec and str(each).lower() == AUTO else read(each))
    if spec["type"] == "words":
        read = partial(_command, name)
    if "each" in spec:
        return swept(name, value, read)
    is_sweep = isinstance(value, list) and value and all(isinstance(each, list) for each in value)
    return swept(name, value if is_sweep else [value], read)


def reader(spec: Json) -> Callable[[Any], Any]:
    readers: dict[str, Callable[[Any], Any]] = {
        "choice": partial(values.choice, choices=[str(choice) for choice in spec.get("choices", ())]),
        "file": partial(_file, pinned=spec.get("sha256", False)),
        "integer": partial(values.integer, **{key: spec[key] for key in ("least", "most") if key in spec}),
        "packages": packages,
        "seconds": values.seconds,
        "size": partial(_size, multiple=spec.get("multiple", 1), zero=spec.get("zero")),
        "switch": values.switch,
        "words": words,
    }
    return readers[spec["type"]]


def label(value: Any, spec: Json) -> str:
    if value == AUTO and AUTO in spec:
        return AUTO
    if spec["type"] == "size":
        return values.size_label(value) if value else spec["zero"]
    if spec["type"] == "words":
        return shlex.join(value)
    if spec["type"] == "file":
        return str(value["sha256"][:8])
    return str(spec["labels"][value] if "labels" in spec else value)


def words(value: object) -> list[str]:
    try:
        split = [str(word) for word in value] if isinstance(value, list) else shell_syntax.split(str(value or ""))
    except ValueError as error:
        raise ValueError(f"a command ({str(error).lower()})") from None
    if not split or any("\0" in word for word in split):
        raise ValueError("a command, as in -e 'command_line=\"sleep 1\"'")
    return split


def _command(name: str, value: object) -> list[str]:
    split = words(value)
    if isinstance(value, str):
        shell_syntax.refuse_unquoted(name, value)
    return split


def packages(value: object) -> list[str]:
    names = [str(name).lower() for name in values.items(value)]
    if not all(re.fullmatch(r"[a-z0-9][a-z0-9+.-]+", name) for name in names):
        raise ValueError("a list of Debian packages")
    return names


def _size(value: object, multiple: int, zero: str | None) -> int:
    """`zero` is a word that stands for no size."""
    if zero and str(value).lower() == zero:
        return 0
    if (amount := values.size(value)) % multiple:
        raise ValueError(f"a multiple of {multiple} bytes")
    return amount


def _file(value: object, pinned: object) -> Json:
    path = values.local_file(value)
    found = digest(path)
    if pinned is not False and str(pinned).lower() != found:
        stated = (
            f"is pinned to {pinned}"
            if pinned
            else "has no pin. Check that digest with its maker, then give it as the sha256"
        )
        raise Refusal(f"{path} has sha256 {found}, and {stated}.")
    return {"file": str(path), "sha256": found}
