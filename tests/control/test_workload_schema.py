"""The schema with which an editor checks a workload file."""

import json
import re

import pytest
import yaml
from ansible.parsing.dataloader import DataLoader
from ansible.template import Templar, trust_as_template
from jsonschema import Draft202012Validator
from support.playbooks import ROOT

from isobench_control.config.collection import benchmark_roles
from isobench_control.errors import Refusal
from isobench_control.workloads.declarations import Declaration, from_file
from isobench_control.workloads.drafts import declare

SCHEMA = json.loads((ROOT / "schemas/workload.schema.json").read_text())


def complaints(content):
    return [error.message for error in Draft202012Validator(SCHEMA).iter_errors(content)]


def declarations_of(role, **settings):
    """As Ansible hands them to the role `workload`."""
    loader = DataLoader()

    def load(path):
        return loader.load(trust_as_template(re.sub(r"{{ lookup\(.*?\) }}", "a file", (ROOT / path).read_text())))

    shared = load("group_vars/all/workloads.yml") | settings
    for task in load(f"roles/{role}/tasks/main.yml"):
        if "workload_declaration" in task.get("vars", {}):
            rendered = Templar(loader, shared | task["vars"]).template(task["vars"]["workload_declaration"])
            yield json.loads(json.dumps(rendered))


@pytest.fixture
def declared(tmp_path, variables):
    def declared(text):
        (tmp_path / "mine.yml").write_text(text)
        return declare(from_file(tmp_path / "mine.yml"), variables())

    return declared


def test_the_file_is_the_models_schema_and_describes_every_key():
    Draft202012Validator.check_schema(SCHEMA)
    assert Declaration.model_json_schema()["properties"] == SCHEMA["properties"]
    assert Declaration.model_json_schema()["$defs"] == SCHEMA["$defs"]
    parts = (SCHEMA, *SCHEMA["$defs"].values())
    assert [key for part in parts for key, each in part["properties"].items() if not each.get("description")] == []


@pytest.mark.parametrize("role", [*benchmark_roles(), "calibration"])
def test_it_accepts_each_shipped_declaration(role):
    found = [each for clip in (None, "a.mp4") for each in declarations_of(role, ffmpeg_clip=clip, linpack_sha256=None)]
    assert found
    assert [complaint for each in found for complaint in complaints(each)] == []


def test_it_accepts_the_manuals_examples():
    pages = "".join(page.read_text() for page in ROOT.glob("docs/**/*.md"))
    blocks = re.findall(r"^```yaml\n(.*?)^```", pages, re.DOTALL | re.MULTILINE)
    examples = [yaml.safe_load(block) for block in blocks if re.search(r"^command:", block, re.MULTILINE)]
    assert examples
    assert [complaint for each in examples for complaint in complaints(each)] == []


@pytest.mark.parametrize(
    "text",
    [
        "command: true",
        "command: [sleep, 0.5]\nsetup:",
        "command: make\npackages: gcc, make",
        "command: make\npackages: [gcc, make]\nexpect: all done\nenv: {JOBS: 4}",
        "command: ls\nmemory: 1 GiB\nduration: 2.5\nspace: '{memory}'\nnetwork: yes",
        "command: ask {server}\nserver: serve\nports: 80\nthreads: '{vcpus}'",
        "command: ls\nsettings: {where: {type: choice, choices: [root, disk], default: disk}}\ntarget: '{where}'",
    ],
)
def test_it_accepts_what_isobench_does(declared, text):
    assert declared(text)
    assert complaints(yaml.safe_load(text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "packages: gzip",
        "command: ls\ncomand: ls",
        "command: {line}",
        "command: ls\nspace: {size}",
        "command: ls\ntarget: ssd",
        "command: ls\nnetwork: maybe",
        "command: ls\nserver: serve",
        "command: ls\nsettings: {a: {type: number}}",
        "command: ls\nsettings: {a: {type: choice, default: b}}",
        "command: ls\nsettings: {a: {type: integer, default: 1, most: many}}",
        "command: ls\nmetrics: {a: {pattern: '(x)'}}",
        "command: ls\nmetrics: {a: {pattern: x, unit: s}}",
        "command: ls\nmetrics: {a: {pattern: '(x)', unit: s, better: more}}",
        "command: ls\nbuild: {scirpt: make}",
    ],
)
def test_it_refuses_what_isobench_does(declared, text):
    with pytest.raises(Refusal):
        declared(text)
    assert complaints(yaml.safe_load(text))
