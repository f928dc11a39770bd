"""Looks for what may be a secret in the files that are about to be published."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from isobench.packs import contents
from isobench.reading.campaigns.stored_records import read_plan
from isobench_model.experiment import names_a_secret
from isobench_model.layout import OWN_STUDY, PLAN, SOURCES

_IN_TEXT = re.compile(rb"://[^\s/:@\"']+:[^\s/@\"']+@|-----BEGIN [A-Z ]*PRIVATE KEY-----")


def suspects(campaign: Path, manifests: list[Path]) -> dict[str, str]:
    """By the name under which the user can declare it public, what each is."""
    found: dict[str, str] = {}
    for node in contents.node_folders(campaign):
        found |= dict.fromkeys(contents.read_experiment(node).sensitive, "a setting that was made from a secret")
        for case in read_plan(node / PLAN).cases:
            found |= dict.fromkeys(_named(case.env), f"a variable of {case.benchmark}")
            found |= {f"{case.benchmark}_{key}": "a setting" for key in _named(case.settings)}
    if (playbook := campaign / SOURCES / OWN_STUDY).exists():
        names = re.findall(r"(\w+)[\"']? *[:=]", playbook.read_text("utf-8", errors="replace"))
        found |= dict.fromkeys(filter(names_a_secret, names), "a variable of the study's playbook")
    for path in manifests:
        described = json.loads(path.read_bytes())
        stated = described.get("config", {}).get("env", {})
        found |= dict.fromkeys(_named(stated), f"a variable of the image {described['name']}")
    for path in campaign.rglob("*"):
        if path.is_file() and path.suffix != ".gz" and _IN_TEXT.search(path.read_bytes()):
            found[path.name] = f"a password in a URL, or a private key, in {path.relative_to(campaign)}"
    return found


def _named(values: dict[str, str]) -> Iterator[str]:
    return (name for name, value in values.items() if value and names_a_secret(name))
