"""A failed trial is recorded with its log, has no number, fails the play, and costs no other trial its result."""

from pathlib import Path

import pytest

from isobench_runner.host.evidence import BOOT_ID

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
# The boot id makes sure that only a guest's own kernel is ever told to panic.
IN_A_GUEST = f"[ -d /sys/firmware/acpi ] && [ $(cat {BOOT_ID}) != {BOOT_ID.read_text().strip()} ]"
# Only native has the node's PID namespace.
IN_A_SANDBOX = f"[ x$(readlink /proc/self/ns/pid) != 'x{Path('/proc/self/ns/pid').readlink()}' ] || {{ {IN_A_GUEST}; }}"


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
    assert "-2m-" in assert_one_failure(campaign, "status 1")["case"]


def test_a_trial_that_hangs(command):
    line = ["sh", "-c", f"if {IN_A_SANDBOX}; then sleep 9999 & sleep 9999; fi"]
    campaign = command("native,docker,podman,gvisor,qemu", line, campaign_time_limit=3)
    assert campaign.status != 0
    late = {trial["platform"] for trial in campaign.failures() if "time limit of 3 s" in trial["reason"]}
    assert late == {"docker", "podman", "gvisor", "qemu"}
    assert all(trial["reason"] in campaign.raw(trial, "log") for trial in campaign.failures())
    assert {row["platform"] for row in campaign.rows()} == {"native"}


def test_a_command_that_outgrows_its_memory(command):
    campaign = command("native,podman", "dd if=/dev/zero of=/dev/null bs=512M count=1")
    assert ["sandbox_memory" in trial["reason"] for trial in campaign.trials] == [True, True]
    assert campaign.status != 0


def test_a_command_stays_data(command):
    words = ["$(id)", "; `id`", 'it\'s "é"', "a\nb", "{line}", "*"]
    campaign = command("native,gvisor,qemu", ["printf", "%s|", *words])
    assert [campaign.raw(trial, "stdout") for trial in campaign.trials] == ["|".join(words) + "|"] * 3
