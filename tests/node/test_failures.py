"""A failed trial is recorded with its log, has no number, fails the play, and costs no other trial its result."""

import pytest

from isobench_runner.host.evidence import BOOT_ID

pytestmark = pytest.mark.node
# The boot id makes sure that only a guest's own kernel is ever told to panic.
IN_A_GUEST = f"[ -d /sys/firmware/acpi ] && [ $(cat {BOOT_ID}) != {BOOT_ID.read_text().strip()} ]"
ONLY_IN = {
    "docker": "[ -e /.dockerenv ]",
    "podman": "[ -e /run/.containerenv ]",
    "gvisor": "dmesg | grep -q gVisor",
    "qemu": IN_A_GUEST,
}


def assert_one_failure(campaign, reason):
    (failed,) = campaign.failures()
    assert campaign.status != 0
    assert reason in failed["reason"]
    assert reason in campaign.raw(failed, "log")
    assert reason in " ".join(campaign.output.split())
    assert reason in (campaign.folder / "report.html").read_text()
    assert {int(row["position"]) for row in campaign.rows()} == {1, 2} - {failed["position"]}
    return failed


def test_a_guest_that_panics(command):
    campaign = command("native,qemu", ["sh", "-c", f"if {IN_A_GUEST}; then echo c > /proc/sysrq-trigger; fi"])
    assert assert_one_failure(campaign, "the guest panicked")["platform"] == "qemu"


def test_a_fio_that_fails(fio):
    campaign = fio("podman", fio_size="1M", fio_block_sizes="4k,2m")
    assert "-2m-" in assert_one_failure(campaign, "the command exited with status 1")["case"]


@pytest.mark.parametrize("platform", ONLY_IN)
def test_a_trial_that_hangs(command, platform):
    line = ["sh", "-c", f"if {ONLY_IN[platform]}; then sleep 9999 & sleep 9999; fi"]
    campaign = command(f"native,{platform}", line, campaign_time_limit=3)
    assert assert_one_failure(campaign, "within the time limit of 3 s")["platform"] == platform


def test_a_command_that_outgrows_its_memory(command):
    campaign = command("native,podman", "dd if=/dev/zero of=/dev/null bs=512M count=1")
    assert [trial["reason"] for trial in campaign.trials] == ["the command was killed for exceeding sandbox_memory"] * 2
    assert campaign.status != 0


def test_a_command_stays_data(command):
    words = ["$(id)", "; `id`", 'it\'s "é"', "a\nb", "{line}", "*"]
    campaign = command("native,gvisor,qemu", ["printf", "%s|", *words])
    assert [campaign.raw(trial, "stdout") for trial in campaign.trials] == ["|".join(words) + "|"] * 3
