"""What may be tried only on a machine that can be spared: tuning, reboots and power cuts. The tests run in order."""

import json
import os
import re
import signal

import pytest
import yaml
from support import machine, playbooks, virtual

pytestmark = [pytest.mark.node, pytest.mark.lab]
REBOOTS = machine.slow("one of three tests that hand the node on to each other, and reboot it")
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
# On a node with /run/hold, the second trial waits for as long as /run/held is there.
HELD = ["sh", "-c", "cd /proc/1/root/run; while [ -e held ]; do sleep 1; done; [ -e hold ] && mv hold held; echo whole"]


class Labs:
    """`two` has two CPUs, and tcsh as its login shell."""

    def __init__(self, folder, **labs):
        self.folder, self.labs = folder, labs
        shipped = yaml.safe_load((playbooks.ROOT / "inventories/lab/hosts.yml").read_text())["all"]["hosts"]["lab"]
        self._hosts = {name: shipped | lab | {"testbed_interface": "52:54:00:00:00:02"} for name, lab in labs.items()}

    def inventory(self, node_names, peer_names=()):
        groups = {"nodes": node_names, "peers": peer_names}
        listed = {group: {"hosts": {name: self._hosts[name] for name in names}} for group, names in groups.items()}
        (path := self.folder / "hosts.json").write_text(json.dumps(listed, default=str))
        return "-i", path

    def shell(self, name, script):
        return virtual.shell(self.labs[name], script)


@pytest.fixture(scope="module")
def labs(lab, second_lab, tmp_path_factory):
    labs = Labs(tmp_path_factory.mktemp("inventory"), one=lab, two=second_lab)
    assert labs.shell("two", "chsh -s /bin/tcsh lab; getent passwd lab").endswith("tcsh\n")
    return labs


@pytest.fixture
def command(labs, tmp_path):
    """The words of a campaign of one command. It shares fio's userland, to spare an installation."""

    def command(nodes, line, **settings):
        settings |= {"campaign_name": "test", "campaign_results_dir": tmp_path, "campaign_profile": "smoke"}
        settings |= {"command_line": line, "command_packages": ["fio"]}
        return playbooks.command("playbooks/command.yml", *labs.inventory(nodes), "-l", "native", **settings)

    return command


def wait_for(text, output, play):
    machine.wait_until(lambda: text in output.read_text() or play.poll() is not None, patience=1200)
    assert text in output.read_text()


@machine.slow("two virtual nodes take minutes to install iperf3")
def test_iperf3_against_a_peer(labs, tmp_path):
    campaign = playbooks.measure(tmp_path, "playbooks/iperf3.yml", *labs.inventory(["one"], ["two"]), "-l", "native")
    assert campaign.status == 0
    assert [trial["evidence"]["client"]["on_peer"] for trial in campaign.trials] == [True, True]
    assert all(float(row["value"]) > 0 for row in campaign.rows(metric="throughput"))


def test_the_systems_disk_is_refused(labs, command):
    refused = playbooks.run(command(["two"], "true", testbed_disk_device="/dev/vda", testbed_disk_confirm="/dev/vda"))
    assert "is part of the system: its disk holds /" in refused.stdout


@REBOOTS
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


@REBOOTS
def test_a_reboot_that_undoes_what_was_tuned_by_hand_gives_no_number(labs, command, tmp_path):
    labs.shell("two", "echo 1 > /sys/kernel/mm/ksm/run")
    halted = playbooks.run(command(["two"], "true", campaign_reset="reboot"))
    assert halted.returncode != 0
    assert re.search("halted after 0 of 2 trials. A reboot changed the tuning: .*ksm was on, is off", halted.stdout)


@REBOOTS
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


def test_a_lost_connection_and_then_a_full_disk(labs, command, tmp_path):
    words = command(["two"], HELD, campaign_repetitions=3, campaign_reset="none")
    labs.shell("two", "touch /run/hold")
    with playbooks.begun(output := tmp_path / "output", words) as play:
        wait_for("two: 1/3 trials", output, play)
        labs.shell("two", "kill -KILL $(ps -u lab -o pid=,comm= | awk '/sshd/ {print $1}')")
        labs.shell("two", "fallocate -l 1T /var/hog 2> /dev/null; rm /run/held")  # fallocate takes what there is
        assert play.wait() != 0
    assert re.search("halted after 1 of 3 trials. The disk of .* is full", output.read_text())
    labs.shell("two", "rm /var/hog")
    assert playbooks.run(words).returncode == 0
    assert [int(row["position"]) for row in playbooks.Campaign(tmp_path / "test").rows()] == [1, 2, 3]


def test_one_node_loses_power_and_carries_on_after_the_other_has_finished(labs, command, tmp_path):
    words = command(["two", "one"], HELD, campaign_repetitions=3, campaign_reset="none", testbed_patience="10s")
    labs.shell("two", "touch /run/hold")
    with playbooks.begun(output := tmp_path / "output", words) as play:
        wait_for("two: 1/3 trials", output, play)
        os.kill(int((labs.labs["two"]["lab_dir"] / "qemu.pid").read_text()), signal.SIGKILL)
        assert play.wait() != 0
    assert "two: the node stopped answering" in output.read_text()
    campaign = playbooks.Campaign(tmp_path / "test")
    assert len(campaign.rows(node="one")) == 3
    assert "two: the journal holds" in (campaign.folder / "report.html").read_text()

    hardware = {"lab_partner_port": labs.labs["one"]["lab_port"], "lab_vcpus": 2, "lab_memory": "2GiB"}
    assert playbooks.play("playbooks/lab.yml", **labs.labs["two"], **hardware).returncode == 0
    [survivor] = labs.shell("two", f"cat $(ls -t {machine.PREFIX}/campaigns/*/journal.jsonl | head -1)").splitlines()
    assert playbooks.run([*words, "-l", "two:&native"]).returncode == 0
    trials = campaign.of("two").trials
    assert trials[0] == json.loads(survivor)
    assert [(trial["position"], campaign.of("two").raw(trial, "stdout")) for trial in trials] == [
        (n, "whole\n") for n in (1, 2, 3)
    ]
    teardown = playbooks.play("playbooks/teardown.yml", *labs.inventory(["two"]), teardown_packages=False)
    assert teardown.returncode == 0
    assert labs.shell("two", machine.LEFTOVERS.format(prefix=machine.PREFIX) + f"ls -A {machine.PREFIX}").split() in (
        [],
        ["packages"],
    )
