"""Runs the steps of the guide's CI job, with stand-ins for the play and for GitHub."""

import json
import re
import subprocess

import pytest
import yaml
from analysis.conftest import CampaignFolder
from support.playbooks import ENVIRONMENT, ROOT

from isobench.validation.checks import Check, Validation
from isobench.validation.output import write


def campaign(folder, day, seconds):
    made = CampaignFolder(folder).timed("podman", [seconds * (1 + run / 1000) for run in range(6)])
    made.write("campaign.json", json.dumps({"format": 1, "name": folder.name, "created": f"2026-03-0{day}"}))


@pytest.mark.parametrize(("seconds", "failed", "history"), [(1.01, [], "PASS"), (1.2, ["Look for creep"], "FAIL")])
def test_the_job_posts_both_verdicts_and_fails_with_either(tmp_path, seconds, failed, history):
    [workflow] = re.findall(r"```yaml\n(name: .*?)```", (ROOT / "docs/validate-an-image.md").read_text(), re.DOTALL)
    campaign(tmp_path / "accepted/v1", 1, 1)
    campaign(new := tmp_path / "analysis/results/new", 2, seconds)
    write(Validation("new", [Check("node1", "podman", "starts", "pass", "")]), new)
    for program, script in (("ansible-playbook", ""), ("gh", 'head -n 1 "$5" >> posted')):
        (tmp_path / program).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / program).chmod(0o755)
    environment = ENVIRONMENT | {"PATH": f"{tmp_path}:{ENVIRONMENT['PATH']}", "RUNNER_TEMP": str(tmp_path)}
    environment |= {"ACCEPTED": "accepted", "NAME": "new", "PULL_REQUEST": "1"}

    failures = []
    for step in yaml.safe_load(workflow)["jobs"]["validate"]["steps"]:
        is_due = "run" in step and (not failures or "!cancelled()" in step.get("if", ""))
        if is_due and subprocess.run(["bash", "-ec", step["run"]], cwd=tmp_path, env=environment).returncode:
            failures.append(step["name"])

    assert failures == failed
    assert re.findall(r"### (\w+)", (tmp_path / "posted").read_text()) == ["PASS", history]
