"""The loads that a tenant starts, and the size of the writes with which it fills a disk."""

import subprocess

import pytest
from support.playbooks import ROOT

from isobench_runner.errors import TrialFailed
from isobench_runner.trials import disk_capacity
from isobench_runner.trials.disk_capacity import Probe


@pytest.fixture
def started(tmp_path):
    """The load generators' command lines. None of them runs."""
    for tool in ("iperf3", "fio", "stress-ng", "cpu_load"):
        (tmp_path / tool).write_text(f'#!/bin/sh\necho "{tool} $*"\n')
    (tmp_path / "sleep").write_text("#!/bin/sh\n")
    for path in tmp_path.iterdir():
        path.chmod(0o755)

    def started(words):
        command = ["bash", ROOT / "roles/workload/files/tenant", *words.split()]
        path = {"PATH": f"{tmp_path}:/usr/bin:/bin"}
        return sorted(subprocess.run(command, env=path, capture_output=True, text=True, check=True).stdout.splitlines())

    return started


def test_one_flow_at_a_time_carries_the_whole_rate(started):
    flows = [line.split()[3:] for line in started("--revised network peer 5 26 0 0 100 100 100")]
    assert flows == [
        [f"--bitrate={rate}", f"--time={seconds}", "--interval=0", "--reverse"]
        for rate, seconds in ((100, 5), (200, 5), (300, 6))
    ]


def test_the_first_revision_adds_a_flow_at_each_step(started):
    flows = [line.split()[3:] for line in started("network peer 5 26 0 0 100 100 100")]
    assert flows == [["--bitrate=100", f"--time={seconds}", "--interval=0"] for seconds in (16, 11, 6)]


def test_whole_cpus_are_loaded_by_workers_that_never_rest(started):
    part, whole = started("--revised cpu 32 5 26 8")
    assert (part, whole.split()[:2]) == ("cpu_load 56 26", ["stress-ng", "--cpu=2"])


def test_memory_is_added_and_never_given_back(started):
    loads = [line.split() for line in started("--revised memory - 5 21 0 0 7 8")]
    assert [(words[2], words[-1]) for words in loads] == [
        ("--vm-bytes=7", "--timeout=11"),
        ("--vm-bytes=8", "--timeout=6"),
    ]


@pytest.mark.parametrize(
    ("requests", "bandwidth", "size", "iops"),
    [(15_000, 400e6, 4096, 15_000), (80_000, 480e6, 16384, 29_296), (500_000, 6e9, 131072, 45_776)],
)
def test_a_fast_disk_is_filled_with_larger_writes(tmp_path, requests, bandwidth, size, iops):
    probed = []

    def probe(each):
        probed.append(each)
        return Probe(int(min(requests, bandwidth / each)), False)

    assert disk_capacity.find(probe, tmp_path) == (size, iops)
    probed.clear()
    assert (disk_capacity.find(probe, tmp_path), probed) == ((size, iops), [size])


@pytest.mark.parametrize(
    ("probe", "reason"), [(Probe(20, False), "only 20 writes"), (Probe(9000, True), "CPUs were full")]
)
def test_a_capacity_that_cannot_be_shared_or_is_not_the_disks_is_refused(tmp_path, probe, reason):
    with pytest.raises(TrialFailed, match=reason):
        disk_capacity.find(lambda _: probe, tmp_path)
