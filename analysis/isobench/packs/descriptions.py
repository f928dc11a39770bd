"""The files of a pack that are for people: its README, the effective settings and the user's platforms."""

import json
import shlex
from pathlib import Path
from typing import Any

import jinja2
import yaml

from isobench.claims.reading import read_study
from isobench.packs import contents
from isobench.packs.contents import CAMPAIGN, Artifact
from isobench.reading.campaigns.stored_records import read_lock, read_plan
from isobench_model import layout, lock
from isobench_model.experiment import Experiment


def write(stage: Path, file_name: str, artifacts: list[Artifact], holds_artifacts: bool) -> list[str]:
    """Returns the limits of a replay, which the README states too."""
    campaign = stage / CAMPAIGN
    nodes = {
        node.name: (read_plan(node / layout.PLAN), contents.read_experiment(node))
        for node in contents.node_folders(campaign)
    }
    plan, experiment = next(iter(nodes.values()))
    by_node = {
        name: {"settings": own.settings, "cases": {case.key: case.settings for case in each.cases}}
        for name, (each, own) in nodes.items()
    }
    _write_yaml(stage / "settings.yml", by_node)
    if platforms := {name: given for _, own in nodes.values() for name, given in own.definitions.items()}:
        _write_yaml(stage / "platforms.yml", platforms)
    limits = _limits(campaign, experiment)
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("isobench.packs"), undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    readme = environment.get_template("README.md.j2").render(
        manifest=json.loads((campaign / layout.MANIFEST).read_bytes()),
        plan=plan,
        nodes=len(nodes),
        file=shlex.quote(file_name),
        first_command=_first_command(experiment, campaign),
        study=read_study(campaign / layout.CLAIMS) if (campaign / layout.CLAIMS).exists() else None,
        has_platforms=bool(platforms),
        artifacts=artifacts,
        holds_artifacts=holds_artifacts,
        limits=limits,
    )
    (stage / "README.md").write_text(readme + "\n", encoding="utf-8")
    return limits


def _write_yaml(path: Path, content: dict[str, Any]) -> None:
    path.write_text(yaml.safe_dump(json.loads(json.dumps(content)), allow_unicode=True), encoding="utf-8")


def _first_command(experiment: Experiment, campaign: Path) -> str:
    typed = {name: experiment.settings[name] for name in experiment.typed if name in experiment.settings}
    own = f"{layout.SOURCES}/{layout.OWN_STUDY}"
    playbook = own if (campaign / own).exists() else f"playbooks/{experiment.playbook}.yml"
    words = ["ansible-playbook", playbook, "-e", json.dumps(typed)]
    return shlex.join(words) if experiment.playbook else ""


def _limits(campaign: Path, experiment: Experiment) -> list[str]:
    components = {
        key: each
        for node in contents.node_folders(campaign)
        for key, each in read_lock(node / layout.LOCK).components.items()
    }
    limits = []
    if own := [key for key, each in components.items() if isinstance(each, lock.Package | lock.SystemPrograms)]:
        limits.append(
            f"{', '.join(own)} came from the node's own system, and no pack can hold that. A replay needs the same"
            " versions on its nodes, or `-e pin_set=portable` to take others."
        )
    if experiment == Experiment():
        limits.append(
            "An earlier isobench stored this campaign, without its workload files. A replay still runs its commands,"
            " and builds its agent from Debian's archive."
        )
    return limits
