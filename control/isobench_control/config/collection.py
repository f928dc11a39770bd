"""The collection `isobench.testbed`: its names, and what its roles hold."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from ansible.module_utils.common.yaml import yaml_load

NAME = "isobench.testbed"


def qualified(name: str) -> str:
    return f"{NAME}.{name}"


@cache
def roles_folder() -> Path:
    """In the copy of the collection that Ansible has loaded."""
    return Path(str(files(f"ansible_collections.{NAME}") / "roles"))


def settings_folder() -> Path:
    return roles_folder() / "settings/defaults/main"


@cache
def shared_defaults() -> dict[str, Any]:
    """With their templates as written."""
    return {name: value for path in sorted(settings_folder().glob("*.yml")) for name, value in read(path).items()}


@cache
def benchmark_roles() -> list[str]:
    tags = {path.parents[1].name: read(path).get("galaxy_info", {}) for path in roles_folder().glob("*/meta/main.yml")}
    return sorted(role for role, info in tags.items() if "benchmark" in info.get("galaxy_tags", ()))


def read(path: Path) -> dict[str, Any]:
    return dict(yaml_load(path.read_bytes()))
