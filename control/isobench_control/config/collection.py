"""The collection `isobench.testbed`: its names, and what its roles hold."""

import json
from functools import cache
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path
from typing import Any

from ansible.module_utils.common.yaml import yaml_load

from isobench_control.errors import Refusal

NAME = "isobench.testbed"


def qualified(name: str) -> str:
    return f"{NAME}.{name}"


@cache
def folder() -> Path:
    """The copy of the collection that Ansible has loaded."""
    return Path(str(files(f"ansible_collections.{NAME}") / "roles")).parent


def roles_folder() -> Path:
    return folder() / "roles"


def refuse_other_version() -> None:
    """A copy that ansible-galaxy installed has a manifest, and Ansible prefers it to the one in the Python package."""
    if not (manifest := folder() / "MANIFEST.json").exists():
        return
    if (found := json.loads(manifest.read_bytes())["collection_info"]["version"]) != version("isobench"):
        raise Refusal(
            f"The collection in {folder()} is version {found}, and the Python package isobench is"
            f" {version('isobench')}. Remove that folder, or install the package from it with pip."
        )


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


def declaration_parts(role: Path) -> list[dict[str, Any]]:
    """With their templates as written. A role may put its declaration together from several of a task's variables."""
    tasks = yaml_load((role / "tasks/main.yml").read_bytes())
    return [value for task in tasks for value in task.get("vars", {}).values() if isinstance(value, dict)]


def read(path: Path) -> dict[str, Any]:
    return dict(yaml_load(path.read_bytes()))
