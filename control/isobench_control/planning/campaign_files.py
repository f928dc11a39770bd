"""Reading what a campaign's folder holds, whichever release stored it. docs/results.md describes the files."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import yaml

from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_model import migrations
from isobench_model.codec import RecordError
from isobench_model.layout import LOCK, MANIFEST, PLAN, PROVENANCE, stored_name
from isobench_model.lock import Lock, read_lock
from isobench_model.plan import Plan

_Read = TypeVar("_Read")


@dataclass(frozen=True)
class Setup:
    """What a node runs, with which programs, and on which hardware."""

    plan: Plan
    lock: Lock
    provenance: Json


def node_path(campaign: Path, node: str) -> Path:
    return campaign / "nodes" / stored_name(node)


def read_manifest(campaign: Path) -> Json | None:
    return read_json(campaign / MANIFEST) if (campaign / MANIFEST).is_file() else None


def read_setup(node_folder: Path) -> Setup:
    lock = _read(node_folder / LOCK, lambda content: read_lock(yaml.safe_load(content)))
    return Setup(read_plan(node_folder), lock, read_json(node_folder / PROVENANCE))


def read_plan(node_folder: Path) -> Plan:
    return _read(node_folder / PLAN, lambda content: migrations.read_plan(json.loads(content)))


def read_json(path: Path) -> Json:
    return _read(path, lambda content: dict(json.loads(content)))


def _read(path: Path, parse: Callable[[bytes], _Read]) -> _Read:
    try:
        return parse(path.read_bytes())
    except RecordError as error:
        raise Refusal(f"{path} cannot be read: {error}.") from error
    except (ValueError, TypeError, yaml.YAMLError) as error:
        raise Refusal(f"{path} is damaged: {error}") from error
