"""Faults that only a machine that can be spared may have. They come last, since one cuts its power."""

import json
import re

import pytest
from support import machine, playbooks
from support.virtual import HELD, Labs, wait_for

pytestmark = [pytest.mark.node, pytest.mark.lab]


@pytest.fixture(scope="module")
def labs(lab, tmp_path_factory):
    return Labs(tmp_path_factory.mktemp("inventory"), one=lab)


def test_the_systems_disk_is_refused(labs, command):
    refused = playbooks.run(command(["one"], "true", testbed_disk_device="/dev/vda", testbed_disk_confirm="/dev/vda"))
    assert "part of the system" in refused.stdout


def test_a_lost_connection_and_then_a_full_disk(labs, command, tmp_path):
    words = command(["one"], HELD, campaign_repetitions=3, campaign_reset="none")
    labs.shell("one", "touch /run/hold")
    with playbooks.begun(output := tmp_path / "output", words) as play:
        wait_for("one: 1/3 trials", output, play)
        labs.shell("one", "kill -KILL $(ps -u lab -o pid=,comm= | awk '/sshd/ {print $1}')")
        labs.shell("one", "fallocate -l 1T /var/hog 2> /dev/null; rm /run/held")  # fallocate takes what there is
        assert play.wait() != 0
    assert re.search("1 of 3 trials.* full", output.read_text())
    labs.shell("one", "rm /var/hog")
    assert playbooks.run(words).returncode == 0
    assert [int(row["position"]) for row in playbooks.Campaign(tmp_path / "test").rows()] == [1, 2, 3]


def test_a_power_cut_and_then_teardown(labs, lab, ports, command, tmp_path):
    words = command(["one"], HELD, campaign_repetitions=3, campaign_reset="none")
    labs.shell("one", "touch /run/hold")
    with playbooks.begun(output := tmp_path / "output", [*words, "-e", "testbed_patience=10s"]) as play:
        wait_for("one: 1/3 trials", output, play)
        labs.cut_power("one")
        assert play.wait() != 0
    assert re.search("one: .*stopped answering", output.read_text())

    assert playbooks.play("playbooks/lab.yml", **lab, lab_partner_port=ports[1]).returncode == 0
    [survivor] = labs.shell("one", f"cat $(ls -t {machine.PREFIX}/campaigns/*/journal.jsonl | head -1)").splitlines()
    assert playbooks.run(words).returncode == 0
    campaign = playbooks.Campaign(tmp_path / "test")
    assert campaign.trials[0] == json.loads(survivor)
    outputs = [(trial["position"], campaign.raw(trial, "stdout")) for trial in campaign.trials]
    assert outputs == [(position, "whole\n") for position in (1, 2, 3)]

    assert playbooks.play("playbooks/teardown.yml", *labs.inventory(["one"]), teardown_packages=False).returncode == 0
    left = labs.shell("one", machine.LEFTOVERS.format(prefix=machine.PREFIX) + f"ls -A {machine.PREFIX}; echo end")
    assert set(left.split()) - {"packages"} == {"end"}
