"""The scenario's platform, as it was provisioned, starts a real sandbox."""

import json
import os
import shlex
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
SHARE_THE_KERNEL = {"docker", "podman", "lxc", "runc", "crun"}


def test_a_sandbox_starts_and_shows_its_kernel(host, tmp_path):
    scenario = yaml.safe_load(Path(os.environ["MOLECULE_SCENARIO_DIRECTORY"], "molecule.yml").read_text())
    (limit,) = scenario["provisioner"]["ansible_args"]
    settings = {"campaign_profile": "smoke", "campaign_repetitions": 1, "campaign_results_dir": str(tmp_path)}
    settings |= {"campaign_reset": "none"}
    play = ["playbooks/command.yml", "-i", os.environ["MOLECULE_INVENTORY_FILE"], limit, "-e", json.dumps(settings)]
    output = host.check_output(f"cd {shlex.quote(str(ROOT))} && ansible-playbook {shlex.join(play)} < /dev/null")
    assert "to install" not in output

    (journal,) = tmp_path.glob("*/nodes/*/journal.jsonl")
    trials = [json.loads(line) for line in journal.read_text().splitlines()]
    assert {trial["platform"] for trial in trials} == set(limit.removeprefix("--limit=").split(","))
    for trial in trials:
        inside = (journal.parent / trial["folder"] / "stdout").read_text().strip()
        assert (inside == host.check_output("uname -r")) == (trial["platform"] in SHARE_THE_KERNEL)
