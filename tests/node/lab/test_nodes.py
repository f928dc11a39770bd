"""Two virtual nodes: a peer, tuning, reboots and a power cut. The tests run in order."""

import re

import pytest
from support import machine, playbooks
from support.virtual import HELD, Labs, wait_for

pytestmark = [pytest.mark.node, pytest.mark.lab]
KNOBS = """
cd /sys/kernel/mm; cat transparent_hugepage/enabled ksm/run /proc/sys/vm/nr_hugepages /proc/sys/kernel/numa_balancing
swapon --noheadings --show=NAME,PRIO; systemctl is-active apt-daily.timer apt-daily-upgrade.timer
cat /proc/irq/default_smp_affinity /proc/irq/4/smp_affinity
"""
UNUSUAL = """
fallocate -l 64M /swap; chmod 600 /swap; mkswap -q /swap; swapon -p 7 /swap
echo madvise > /sys/kernel/mm/transparent_hugepage/enabled; echo 1 > /sys/kernel/mm/ksm/run
sysctl -q vm.nr_hugepages=3 kernel.numa_balancing=1; echo 2 > /proc/irq/4/smp_affinity
systemctl start apt-daily.timer; systemctl stop apt-daily-upgrade.timer
"""


@pytest.fixture(scope="module")
def labs(lab, second_lab, tmp_path_factory):
    """`two` has two CPUs, and tcsh as its login shell."""
    labs = Labs(tmp_path_factory.mktemp("inventory"), one=lab, two=second_lab)
    assert labs.shell("two", "chsh -s /bin/tcsh lab; getent passwd lab").endswith("tcsh\n")
    return labs


def test_iperf3_against_a_peer(labs, tmp_path):
    campaign = playbooks.measure(tmp_path, "playbooks/iperf3.yml", *labs.inventory(["one"], ["two"]), "-l", "native")
    assert campaign.status == 0
    assert [trial["evidence"]["client"]["on_peer"] for trial in campaign.trials] == [True, True]
    assert [float(row["value"]) > 0 for row in campaign.rows(metric="throughput")] == [True, True]


def test_tuning_is_put_back_after_the_runner_is_killed(labs, command, tmp_path):
    before = labs.shell("two", UNUSUAL + KNOBS).split()
    tuning = {"tuning_advised": True, "tuning_transparent_huge_pages": "never", "tuning_reserved_huge_pages": "32MiB"}
    with playbooks.begun(output := tmp_path / "output", command(["two"], "sleep 999", **tuning)) as play:
        wait_for(" trials, about ", output, play)
        tuned = labs.shell("two", KNOBS).split()
        labs.shell(
            "two", 'kill -KILL $(python3 -c \'import json; print(json.load(open("/run/isobench.lock"))["pid"])\')'
        )
        assert play.wait() != 0
    assert "the runner died" in output.read_text()
    assert tuned == ["always", "madvise", "[never]", "0", "16", "0", "inactive", "inactive", "1", "1"]
    assert before == ["always", "[madvise]", "never", "1", "3", "1", "/swap", "7", "active", "inactive", "3", "2"]
    assert labs.shell("two", KNOBS).split() == before


def test_a_reboot_that_undoes_what_was_tuned_by_hand_gives_no_number(labs, command, tmp_path):
    labs.shell("two", "echo 1 > /sys/kernel/mm/ksm/run")
    halted = playbooks.run(command(["two"], "true", campaign_reset="reboot"))
    assert halted.returncode != 0
    assert re.search("(?s)0 of 2 trials.*reboot.*ksm", halted.stdout)


def test_a_reboot_reset_carries_on_without_the_controller_and_is_followed_again(labs, command, tmp_path):
    first_boot = labs.shell("two", "cat /proc/sys/kernel/random/boot_id").strip()
    settings = {"campaign_reset": "reboot", "campaign_repetitions": 3, "tuning_transparent_huge_pages": "never"}
    words = command(["two"], "cat /sys/kernel/mm/transparent_hugepage/enabled", **settings)
    with playbooks.begun(output := tmp_path / "output", words) as play:
        wait_for("After Ctrl-C", output, play)
    journals = f"cat {machine.PREFIX}/campaigns/*/journal.jsonl 2> /dev/null"
    machine.wait_until(lambda: "transparent_hugepage" in labs.shell("two", journals))
    assert playbooks.run([*words, "-e", "ansible_ssh_retries=40"]).returncode == 0
    campaign = playbooks.Campaign(tmp_path / "test")
    assert len({first_boot, *(trial["boot_id"] for trial in campaign.trials)}) == 4
    assert all("[never]" in campaign.raw(trial, "stdout") for trial in campaign.trials)
    assert "[always]" in labs.shell("two", KNOBS)
    assert labs.shell("two", "find /etc/systemd -name 'isobench*'; echo none") == "none\n"


def test_one_node_loses_power_and_the_other_finishes(labs, command, tmp_path):
    words = command(["two", "one"], HELD, campaign_repetitions=3, campaign_reset="none", testbed_patience="10s")
    labs.shell("two", "touch /run/hold")
    with playbooks.begun(output := tmp_path / "output", words) as play:
        wait_for("two: 1/3 trials", output, play)
        labs.cut_power("two")
        assert play.wait() != 0
    assert re.search("two: .*stopped answering", output.read_text())
    campaign = playbooks.Campaign(tmp_path / "test")
    assert len(campaign.rows(node="one")) == 3
    assert "two: the journal holds" in (campaign.folder / "report.html").read_text()
