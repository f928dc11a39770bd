"""A campaign of one plain command keeps native's chroot, but never one in which a trial could see an earlier one."""

import pytest

pytestmark = pytest.mark.node
TRACES = {
    "a file deep in the root": "mkdir /usr/share/doc/trace",
    "a file in its folder": "mkdir trace",
    "a file in memory": "mkdir /dev/shm/trace",
    "a mount": """perl -e 'exit syscall 165, $a = "none", $b = "/mnt", $c = "tmpfs", 0, 0' && mkdir /mnt/trace""",
}


@pytest.fixture
def thrice(command):
    return lambda script: command("native", ["sh", "-c", script], campaign_reset="none", campaign_repetitions=3)


def test_each_trial_has_its_own_output_and_its_own_time(thrice):
    campaign = thrice("echo $$; sleep 0.1")
    assert [trial.get("sandbox_of") for trial in campaign.trials] == [None, 1, 1]
    assert len({int(campaign.raw(trial, "stdout")) for trial in campaign.trials}) == 3
    assert all(0.1 <= trial["elapsed"] <= trial["evidence"]["host"]["seconds"] for trial in campaign.trials)


@pytest.mark.parametrize("script", TRACES.values(), ids=TRACES)
def test_any_trace_brings_a_fresh_chroot(thrice, script):
    assert [(trial["reason"], "sandbox_of" in trial) for trial in thrice(script).trials] == [(None, False)] * 3


def test_a_process_that_is_left_fails_each_trial(thrice):
    found = [(trial["reason"][:30], "sandbox_of" in trial) for trial in thrice("sleep 99 & true").trials]
    assert found == [("the command left sleep running", False)] * 3


def test_a_failure_has_its_reason_and_no_number(thrice):
    campaign = thrice("echo broken >&2; exit 3")
    assert [trial["reason"] for trial in campaign.trials] == ["the command exited with status 3: broken"] * 3
    assert campaign.rows() == []
