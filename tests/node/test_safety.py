"""What a user types stays data, and what a sandbox prints stays output."""

import html
import json
import time
from pathlib import Path

import pytest
from support import machine, playbooks

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]


def listening():
    """In the machine's own network namespace, on any address but loopback."""
    tables = {"tcp": "0A", "tcp6": "0A", "udp": "07", "udp6": "07"}
    rows = ((name, line.split()) for name in tables for line in Path("/proc/net", name).read_text().splitlines()[1:])
    return {(name, row[1]) for name, row in rows if row[3] == tables[name] and "0100007F" not in row[1]}


def test_odd_names_and_hostile_output_stay_text_and_no_secret_is_stored(node, tmp_path):
    name, results = "it's {{ 6*7 }} $(id) <b>; x", tmp_path / "my {{ results }} $HOME"
    printed = "{{ lookup('pipe', 'id') }} <script>alert(1)</script> \x1b[2J"
    script = 'ln -sf /etc/passwd /isobench/stdout; mkdir /isobench/x; printf %s "$0" >&2; exit 1'
    texts = {"campaign_name": name, "campaign_results_dir": str(results), "command_line": ["sh", "-c", script, printed]}
    (tmp_path / "texts.yml").write_text(
        "".join(f"{key}: !unsafe {json.dumps(value)}\n" for key, value in texts.items())
    )
    settings = node | {"campaign_profile": "smoke", "campaign_repetitions": 1, "command_packages": ["fio"]}
    settings |= {"ansible_become_password": "hunter2-become", "site_token": "hunter2-token"}
    done = playbooks.play("playbooks/command.yml", "-l", "podman", "-e", f"@{tmp_path}/texts.yml", **settings)

    campaign = playbooks.Campaign(results / name)
    [trial], page = campaign.trials, (campaign.folder / "report.html").read_text()
    assert (done.returncode, campaign.raw(trial, "stderr")) == (2, printed)
    assert {path.name for path in (campaign.node / trial["folder"]).iterdir()} == {"log", "stderr"}
    assert "uid=" not in done.stdout and "\x1b[2J" not in done.stdout
    assert "<script" not in page and "<b>;" not in page and name in html.unescape(page)
    assert not [path for path in campaign.folder.rglob("*") if path.is_file() and b"hunter2" in path.read_bytes()]


def test_endless_output_fails_its_trial_at_the_limit(command):
    campaign = command("native", "yes", sandbox_memory="1GiB")
    [trial] = campaign.trials
    assert "256 MiB of output" in trial["reason"]
    assert (campaign.node / trial["folder"] / "stdout").stat().st_size == 256 << 20


def test_a_server_listens_on_none_of_the_machines_addresses(node, tmp_path):
    before, seen = listening(), set()
    settings = node | {"campaign_profile": "smoke", "campaign_results_dir": tmp_path, "campaign_repetitions": 1}
    words = playbooks.command("playbooks/iperf3.yml", "-l", "native,docker,docker_host", **settings)
    with playbooks.begun(tmp_path / "output", words) as play:
        while play.poll() is None:
            seen |= listening()
            time.sleep(0.2)
    assert (play.returncode, seen - before, machine.leftovers()) == (0, set(), [])
