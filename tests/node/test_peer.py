"""A node and its peer: two hosts in namespaces of this machine, with a veth for their LAN."""

import os
import subprocess

import pytest
from support import machine, playbooks

pytestmark = pytest.mark.node
HOLD = "exec sleep infinity"


@pytest.fixture
def hosts(node, tmp_path):
    """An inventory. The peer has a /run and a prefix of its own, and so its own lock and store."""
    if os.geteuid():
        pytest.skip("making the two hosts needs root itself")
    # The hosts have no way out, so the images are built first.
    built = playbooks.play("playbooks/provision.yml", "-l", "podman", provision_benchmarks="iperf3,ping", **node)
    assert built.returncode == 0
    (tmp_path / "prefix").mkdir()
    own_files = f"mount -t tmpfs none /run && mount --bind {tmp_path}/prefix {machine.PREFIX}"
    holders = {
        "node1": subprocess.Popen(["unshare", "--net", "sh", "-c", f"echo; {HOLD}"], stdout=subprocess.PIPE),
        "peer1": subprocess.Popen(
            ["unshare", "--net", "--mount", "sh", "-c", f"{own_files} && echo; {HOLD}"], stdout=subprocess.PIPE
        ),
    }
    try:
        enter, lines = {}, {}
        for (name, holder), device in zip(holders.items(), ("lan0", "lan1"), strict=True):
            assert holder.stdout.readline()
            enter[name] = f"nsenter --net --mount --target={holder.pid}"
            (python := tmp_path / name).write_text(f'#!/bin/sh\nexec {enter[name]} /usr/bin/python3 "$@"\n')
            python.chmod(0o755)
            lines[name] = (
                f"{name} ansible_connection=local ansible_python_interpreter={python} testbed_interface={device}"
            )
        wire = f"ip link add lan0 up type veth peer name lan1 netns {holders['peer1'].pid}"
        subprocess.run(f"{enter['node1']} {wire} && {enter['peer1']} ip link set lan1 up", shell=True, check=True)
        (tmp_path / "hosts.ini").write_text(f"{lines['node1']}\n[peers]\n{lines['peer1']}\n")
        yield tmp_path / "hosts.ini", lambda name, line: machine.as_root(f"{enter[name]} {line}")
    finally:
        for holder in holders.values():
            holder.kill()
            holder.communicate()


def test_clients_run_on_the_peer_and_leave_both_hosts_as_they_were(hosts, measure):
    inventory, on = hosts
    settings = {"all_benchmarks": "iperf3,ping", "sandbox_instances": [1, 2], "iperf3_mtu": [1500, 9000]}
    campaign = measure("playbooks/all.yml", "-i", inventory, "-l", "podman", **settings)
    good = [trial for trial in campaign.trials if trial["status"] == "ok"]
    assert len(good) == len(campaign.rows(metric="throughput") + campaign.rows(metric="latency_mean")) == 4
    assert all(trial["evidence"]["path"].startswith("a peer on lan0") for trial in good)
    assert ["cannot join lan0 with an MTU of 9000" in trial["reason"] for trial in campaign.failures()] == [True] * 2
    received = sum(float(row["value"]) for row in campaign.rows(metric="throughput")) / 8
    assert int(on("node1", "grep lan0 /proc/net/dev").split()[1]) > 0.9 * received
    assert on("peer1", "flock --nonblock /run/isobench.lock echo free") == "free\n"
    assert on("node1", "ip -4 route") + on("peer1", "ip -4 route") == ""
