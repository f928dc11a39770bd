"""`isobench status` and `isobench init`, the version and completion."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest


def test_status_counts_from_the_folder_alone(isobench, campaign):
    campaign.plan(repetitions=10)
    campaign.timed("native", [1, 1, 1], duration=30.0)
    campaign.trial("native", status="failed", reason="it hung", duration=30.0, started="2030-01-31T18:00:00.000+00:00")
    campaign.write("absent.json", '{"node2": "It could not be reached."}')
    lines = [line.split() for line in isobench("status", campaign.path).stdout.splitlines()]
    assert lines[0] == ["trial-run:", "unfinished"]
    assert lines[2] == ["node1", "4", "10", "1", "0", "0:03:00", "2030-01-31", "18:00:00", "UTC"]
    assert lines[3][:3] == ["node2", "never", "began:"]


def test_status_of_what_is_no_campaign(isobench, tmp_path):
    done = isobench("status", tmp_path)
    assert (done.exit_code, "not a campaign folder" in done.stderr) == (2, True)


def test_only_the_last_attempt_counts_and_never_twice(isobench, campaign, read_rows, tmp_path):
    campaign.trial("native", status="failed", reason="it hung")
    campaign.trial("native", 2.0, position=1, attempt=2)
    assert isobench("report", campaign.path, "--out", tmp_path / "out").exit_code == 0
    [row] = read_rows(tmp_path / "out/summary.csv")
    assert (row["n"], row["median"], row["warnings"]) == ("1", "2", "too few runs;retried 1")
    campaign.trial("native", 3.0, position=1, attempt=2)
    assert "position 1 appears twice" in isobench("report", campaign.path, "--out", tmp_path / "out").stderr


def test_init_leaves_a_users_own_ansible_folder_as_it_is_and_adds_the_notebooks(isobench, tmp_path):
    (tmp_path / "roles").mkdir()
    assert isobench("init", tmp_path).exit_code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["analysis", "roles"]
    assert list((tmp_path / "roles").iterdir()) == []


@pytest.mark.parametrize(("kind", "key"), [("claims", "experiments"), ("workload", "command"), ("platform", "driver")])
def test_schema_prints_the_one_that_is_asked_for(isobench, kind, key):
    assert f'"{key}"' in json.dumps(json.loads(isobench("schema", kind).stdout))


def test_the_version(isobench):
    assert isobench("--version").stdout.split()[-1] == version("isobench")


def test_bash_completes_commands_and_studies():
    script = """
    eval "$(_ISOBENCH_COMPLETE=bash_source isobench)"
    complete_line() {
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY=()
        _isobench_completion isobench
        echo "${COMPREPLY[@]}"
    }
    complete_line isobench st
    complete_line isobench report x --study v
    """
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run(["bash", "-c", script], env=environment, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["status", "vanrijn2021 volpert2024"]


def test_status_shows_the_latest_campaign_before_any_of_its_trials_is_fetched(isobench, new_campaign, monkeypatch):
    earlier = new_campaign("analysis/results/earlier", name="earlier").timed("native", [1])
    for path in earlier.path.rglob("*"):
        os.utime(path, (0, 0))
    new_campaign("analysis/results/later", name="later").plan()
    monkeypatch.chdir(earlier.path.parents[2])
    assert isobench("status").stdout.startswith("later: ")
