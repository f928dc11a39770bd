"""Real faults, after each of which every planned trial is there exactly once."""

import json
import os
import random
import resource
import signal
import subprocess
import time
from base64 import b64decode
from pathlib import Path

import pytest
from support import machine, playbooks

from isobench_control.execution.bundle import runner_zipapp
from isobench_model.plan import AGENT_IMAGE, Plan
from isobench_runner.host import nodelock
from isobench_runner.trials import control
from isobench_runner.trials.schedule import blocks

pytestmark = pytest.mark.node


@pytest.mark.noise_proof
@pytest.mark.long
def test_a_killed_controller_is_replaced_by_the_next(command, node, tmp_path):
    settings = {"campaign_name": "test", "campaign_results_dir": tmp_path / "results", "campaign_profile": "smoke"}
    settings |= playbooks.CHEAP_COMMAND | {"command_line": "sleep 3", "campaign_repetitions": 4}
    words = playbooks.command("playbooks/command.yml", "-l", "native", **node, **settings)
    with playbooks.begun(output := tmp_path / "output", words) as play:
        machine.wait_until(lambda: "After Ctrl-C" in output.read_text() or play.poll() is not None)
        os.killpg(play.pid, signal.SIGKILL)
    assert nodelock.holder().campaign == "test"
    campaign = command("native", "sleep 3", campaign_repetitions=4)
    assert campaign.status == 0
    assert [int(row["position"]) for row in campaign.rows()] == [1, 2, 3, 4]


def kill_while_it_writes(runner, journal, agent, chance):
    """The kernel writes a line up to a limit on the file's size, and the runner is killed as it gets there."""
    size = max(journal.stat().st_size, agent.stat().st_size)  # the limit must let each trial copy the agent
    machine.wait_until(lambda: journal.stat().st_size > size)
    limit, give_up = journal.stat().st_size + chance.randrange(3000, 6000), time.monotonic() + 60
    resource.prlimit(runner.pid, resource.RLIMIT_FSIZE, (limit, limit))
    while journal.stat().st_size < limit and runner.poll() is None and time.monotonic() < give_up:
        pass
    runner.kill()


@pytest.mark.parametrize("kills", [30, pytest.param(100, marks=pytest.mark.long)])
def test_the_runner_is_killed_at_random_points(command, kills):
    if os.geteuid():
        pytest.skip("starting the runner by itself needs root")
    lines, chance = [["echo", "a"], ["echo", "b"]], random.Random(9)
    plan = Plan.from_json(command("native", lines).plan | {"repetitions": 100_000})
    folder, zipapp, torn = plan.folder, b64decode(runner_zipapp()), 0
    journal, origin = folder / "journal.jsonl", json.loads((folder / "origin.json").read_text())
    for turn in range(kills):
        runner = control.start(zipapp, plan, origin)
        if turn % 5 == 4:
            kill_while_it_writes(runner, journal, Path(plan.images[AGENT_IMAGE], "tree/agent"), chance)
        else:
            time.sleep(chance.uniform(0, 0.6))
            runner.kill()
        runner.wait()
        torn += not journal.read_bytes().endswith(b"\n")
        machine.wait_until(lambda: nodelock.holder() is None)
    survivors = [json.loads(line) for line in journal.read_text().splitlines(keepends=True) if line.endswith("\n")]

    campaign = command("native", lines, campaign_repetitions=len(survivors) // len(lines) + 2)
    planned = [(slot.position, slot.case.name) for block in blocks(Plan.from_json(campaign.plan)) for slot in block]
    assert (campaign.status, torn > 0, len(survivors) > kills / 2) == (0, True, True)
    assert campaign.trials[: len(survivors)] == survivors
    assert [(trial["position"], trial["case"]) for trial in campaign.trials] == planned
    assert all(f"echo {campaign.raw(trial, 'stdout')}" == f"{trial['case']}\n" for trial in campaign.trials)
    assert sorted(int(row["position"]) for row in campaign.rows()) == [position for position, _ in planned]


@pytest.mark.noise_proof
def test_failed_trials_are_retried_on_request_and_their_history_is_kept(command):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as obstacle:  # native sees the node's processes
        lines = [["true"], ["sh", "-c", f"echo in the way >&2; test ! -e /proc/{obstacle.pid}"]]
        campaign = command("native", lines, campaign_repetitions=2, campaign_retry=True)
    first = campaign.trials
    assert [trial["attempt"] for trial in first[4:]] == [2, 2]
    assert (campaign.status != 0, len(campaign.rows())) == (True, 2)

    campaign = command("native", lines, campaign_repetitions=3, campaign_retry=True)
    assert (campaign.status, campaign.trials[:6]) == (0, first)
    assert [trial.get("attempt") for trial in campaign.trials[6:]] == [None, None, 3, 3]
    assert sorted(int(row["position"]) for row in campaign.rows()) == [1, 2, 3, 4, 5, 6]
    assert all(campaign.raw(trial, "stderr") == "in the way\n" for trial in campaign.failures())
    assert "retried 2" in (campaign.folder / "summary.csv").read_text()
    assert (campaign.folder / "report.html").read_text().count("exited with status 1: in the way") == 4
    status = playbooks.run(["isobench", "status", campaign.folder]).stdout.splitlines()
    assert (status[0], status[2].split()[1:5]) == ("test: finished", ["6", "6", "0", "2"])
