"""Several nodes and their peer: hosts in namespaces of this machine."""

import itertools
import json
import os
import socket

import pytest
import yaml
from support import hosts, images, machine, playbooks

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
STAMPS = """
packages: iperf3
server: iperf3 --server
ports: 5201
command: bash -c 'date +%s.%N; sleep 1; date +%s.%N'
"""


@pytest.fixture(scope="module")
def fleet(node):
    if os.geteuid():
        pytest.skip("making the hosts needs root itself")
    built = playbooks.play("playbooks/provision.yml", "-l", "podman", provision_benchmarks="iperf3,ping", **node)
    assert built.returncode == 0
    with hosts.hosts(["node1", "node2"], ["peer1"]) as made:
        yield made
        assert playbooks.play("playbooks/stop.yml", "-i", made.inventory).returncode == 0


@pytest.fixture
def measure(fleet, tmp_path):
    yield lambda *words, **settings: playbooks.measure(tmp_path, *words, "-i", fleet.inventory, **settings)
    assert machine.leftovers() == []


def test_clients_run_on_the_peer_and_leave_both_hosts_as_they_were(fleet, measure):
    settings = {"all_benchmarks": "iperf3,ping", "sandbox_instances": [1, 2], "iperf3_mtu": [1500, 9000]}
    campaign = measure("playbooks/all.yml", "-l", "node1:&podman", campaign_repetitions=1, **settings)
    good = [trial for trial in campaign.trials if trial["status"] == "ok"]
    assert len(good) == len(campaign.rows(metric="throughput") + campaign.rows(metric="latency_mean")) == 4
    assert all(trial["evidence"]["path"].startswith("a peer on lan0") for trial in good)
    assert ["MTU of 9000" in trial["reason"] for trial in campaign.failures()] == [True] * 2
    received = sum(float(row["value"]) for row in campaign.rows(metric="throughput")) / 8
    assert int(fleet.run("node1", "grep lan0 /proc/net/dev").split()[1]) > 0.9 * received
    assert fleet.run("peer1", "flock --nonblock /run/isobench.lock echo free") == "free\n"
    assert fleet.run("node1", "ip -4 route") + fleet.run("peer1", "ip -4 route") == ""


def test_two_nodes_take_turns_at_one_peer_even_with_one_fork(fleet, measure, tmp_path):
    (tmp_path / "stamps.yml").write_text(STAMPS)
    settings = {"all_benchmarks": [tmp_path / "stamps.yml"], "campaign_repetitions": 4}
    campaign = measure("playbooks/all.yml", "-l", "native", "--forks=1", **settings)
    assert campaign.status == 0
    turns = sorted(
        (*map(float, campaign.of(name).raw(trial, "stdout").split()), name)
        for name in ("node1", "node2")
        for trial in campaign.of(name).trials
    )
    assert len(turns) == 8
    assert all(earlier[1] < later[0] for earlier, later in itertools.pairwise(turns))
    assert [name for *_, name in turns] != sorted(name for *_, name in turns)
    assert fleet.run("peer1", "flock --nonblock /run/isobench.lock echo free") == "free\n"


@pytest.mark.long
def test_a_clients_own_image_goes_to_the_peer_and_another_node_replays_it(node, measure, tmp_path):
    busybox = images.busybox(tmp_path)
    (web := tmp_path / "web.yml").write_text(yaml.safe_dump(images.program_and_server(tmp_path, busybox)["web"]))
    assert playbooks.play("playbooks/provision.yml", "-l", "native", provision_benchmarks=web, **node).returncode == 0
    first = measure("playbooks/all.yml", "-l", "node1:&podman", all_benchmarks=web, campaign_repetitions=1)
    pack = tmp_path / "pack.tar"
    assert playbooks.run(["isobench", "pack", first.folder, "--out", pack]).returncode == 0
    machine.forget_images()
    settings = {"replay_of": pack, "replay_trust": True, "artifact_cache_dir": tmp_path / "empty"}
    again = measure("playbooks/replay.yml", "-l", "node2", campaign_name="again", **settings)
    for campaign in (first, again):
        [trial] = campaign.trials
        assert campaign.raw(trial, "stdout") == images.THEY_PRINT["web"]
        assert trial["evidence"]["client"]["on_peer"]


@pytest.fixture
def unreachable(tmp_path):
    """An inventory of a host that comes first, on a port where nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        (tmp_path / "dead.ini").write_text(f"dead ansible_host=127.0.0.1 ansible_port={closed.getsockname()[1]}\n")
        yield tmp_path / "dead.ini"


def test_an_unreachable_node_costs_only_its_own_results(measure, unreachable):
    campaign = measure("playbooks/ping.yml", "-l", "native", "-i", unreachable, testbed_peer="none")
    assert campaign.status != 0
    assert {row["node"] for row in campaign.rows()} == {"node1", "node2"}
    assert list(json.loads((campaign.folder / "absent.json").read_text())) == ["dead"]
    assert "dead has no results" in (campaign.folder / "report.html").read_text()


@pytest.mark.long
def test_an_unreachable_node_fails_its_validation_and_no_other(measure, unreachable):
    settings = {"validate_allow": "no_baseline", "validate_benchmarks": "ping", "testbed_peer": "none"}
    campaign = measure("playbooks/validate.yml", "-l", "native,!node2", "-i", unreachable, **settings)
    checks = json.loads((campaign.folder / "validation.json").read_text())["checks"]
    assert campaign.status != 0
    assert [(check["node"], check["name"]) for check in checks if check["status"] == "fail"] == [("dead", "finishes")]
    assert ("node1", "network", "pass") in [(check["node"], check["name"], check["status"]) for check in checks]


def test_a_named_platform_that_one_node_lacks_ends_the_play_for_all(measure, tmp_path):
    (tmp_path / "own.yml").write_text("all: {hosts: {node2: {platform_podman_runc: {needs: [vhost_vsock, kvm]}}}}")
    campaign = measure("playbooks/ping.yml", "-l", "podman_runc", "-i", tmp_path / "own.yml", "--check")
    if "node2: FAILED" not in campaign.output:
        pytest.skip("this machine has all that a platform could need")
    assert "cannot run on node2" in campaign.output
    assert "Estimated time" not in campaign.output
