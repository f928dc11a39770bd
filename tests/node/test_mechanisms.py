"""What all workloads share: users' own, instances, caches, servers, and the ways in which each can go wrong."""

import os
import re

import pytest
import yaml
from support.playbooks import ROOT, workload_files

pytestmark = pytest.mark.node
# They borrow the image of a shipped workload, to spare a build.
SERVER = {"packages": "iperf3", "ports": [5201], "command": "iperf3 -c {server} -n 1M"}


@pytest.fixture
def own(measure, tmp_path):
    def own(limit, workloads, **settings):
        files = workload_files(tmp_path, workloads)
        return measure("playbooks/all.yml", "-l", limit, all_benchmarks=files, campaign_reset="none", **settings)

    return own


@pytest.mark.long
def test_the_manuals_own_workload(own):
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.DOTALL)[1]
    campaign = own("native,gvisor", {"zstd": example}, zstd_level="1,3")
    assert campaign.status == 0
    rows = campaign.rows(metric="compression")
    assert {(row["case"], row["unit"], row["better"]) for row in rows} == {
        (f"zstd-level={n}", "B/s", "higher") for n in (1, 3)
    }
    assert len([row for row in rows if float(row["value"]) > 1e6]) == 4


def test_each_way_to_fail_has_its_reason_and_no_number(own):
    rate = {"metrics": {"rate": {"pattern": r"rate (\d+)", "unit": "op/s"}}, "packages": "iperf3"}
    wrong = {
        "server.*port 5201.*3 s.*busy": SERVER | {"server": "sh -c 'echo busy; sleep 999'"},
        "server.*status 1.*iperf3 --help": SERVER | {"server": "iperf3 -s -R"},
        "server.*status 1.*iperf3: interrupt": SERVER
        | {"server": "timeout --preserve-status 1 iperf3 -s", "command": "sleep 9"},
        "client's set-up.*status 1": SERVER | {"server": "iperf3 -s", "load": "false"},
        "client.*status 1.*iperf3: error": SERVER | {"server": "iperf3 -s", "command": "iperf3 -c {peer}"},
        "set-up.*status 2.*ls: cannot": rate | {"setup": "ls /absent", "command": "echo rate 5"},
        "output.*'oops'": rate | {"command": "sh -c 'echo rate 5; echo oops >&2'", "fails_on": "oops"},
        "output.*'sum 7'": rate | {"command": "echo rate 5 sum 8", "expect": "sum 7"},
    }
    campaign = own("podman", {f"w{n}": each for n, each in enumerate(wrong.values())}, campaign_time_limit=3)
    assert campaign.status != 0
    assert campaign.rows() == []
    lines = re.split(r" (?=w\d\b)", " ".join(campaign.output.split()))
    assert [reason for reason in wrong if not any(re.search(reason, line) for line in lines)] == []


@pytest.mark.noise_proof
def test_a_probe_notices_wrong_data(own):
    probes = yaml.safe_load((ROOT / "group_vars/all/workloads.yml").read_text())["workload_probes"]
    sources = {name: (ROOT / "roles/workload/files" / name).read_text().rstrip() for name in probes["build"]["files"]}
    workload = probes | {"setup": "truncate -s 1M data", "command": "file_probe read data 1048576 4096"}
    campaign = own("native", {"holes": workload | {"build": probes["build"] | {"files": sources}}})
    assert "wrong checksum: 0, not 1" in campaign.failures()[0]["reason"]


def test_instances_start_together_each_with_its_own_disk_and_network(own):
    together = {"packages": "iperf3", "target": "disk", "space": "1MiB"}
    together["command"] = ["bash", "-c", "mkdir mine && echo $EPOCHREALTIME && sleep 1"]
    served = SERVER | {"server": "iperf3 -s", "parser": "iperf3"}
    campaign = own("docker,gvisor", {"together": together, "served": served}, sandbox_instances=3)
    assert campaign.status == 0
    for trial in (each for each in campaign.trials if each["benchmark"] == "together"):
        starts = [float(campaign.raw(trial, name)) for name in ("stdout", "stdout.2", "stdout.3")]
        assert max(starts) < min(starts) + 1  # each began before any had ended
    for platform in ("docker", "gvisor"):
        mean, total = (
            float(campaign.rows(platform=platform, metric=name)[0]["value"])
            for name in ("throughput", "total_throughput")
        )
        assert total == pytest.approx(3 * mean)
    assert (
        "NAT"
        in next(each for each in campaign.trials if each["platform"] == "docker" and "path" in each["evidence"])[
            "evidence"
        ]["path"]
    )


def test_a_client_that_is_the_bottleneck_is_flagged(own):
    idle = SERVER | {"server": "iperf3 -s", "command": "sleep 1"}
    busy = idle | {"command": ["bash", "-c", "while ((SECONDS < 3)); do :; done"]}
    if len(os.sched_getaffinity(0)) < 2:
        pytest.skip("with one CPU every client shares the sandbox's")
    campaign = own("native", {"idle": idle, "busy": busy})
    assert {row["benchmark"]: "client_bound" in row["flags"] for row in campaign.rows()} == {
        "idle": False,
        "busy": True,
    }


@pytest.mark.long
def test_each_cache_is_dropped_only_when_asked(measure):
    settings = {"file_io_drop": "guest,both", "file_io_sandboxes": "reused,fresh", "file_io_size": "16MiB"}
    campaign = measure("playbooks/file_io.yml", "-l", "native,qemu_writeback", **settings)
    assert campaign.status == 0
    for trial in campaign.trials:
        if not (host := trial["evidence"]["host"])["device"]:
            pytest.skip("the test disk is on no block device")
        assert (host["device_read_bytes"] >= 16 << 20) == ("drop_both" in trial["case"]), trial["case"]
    assert campaign.flagged("cached") == set()


@pytest.mark.parametrize("numa", ["local", pytest.param("interleave", marks=pytest.mark.long)])
@pytest.mark.noise_proof
def test_placement_reaches_every_kind_of_sandbox(command, numa):
    line = "grep -h THP_enabled /proc/self/status"
    campaign = command("native,docker,podman", line, sandbox_numa=numa, sandbox_huge_pages="never")
    assert campaign.status == 0
    assert {campaign.raw(trial, "stdout") for trial in campaign.trials} == {"THP_enabled:\t0\n"}


@pytest.mark.noise_proof
@pytest.mark.long
def test_starts_at_once(measure):
    campaign = measure("playbooks/startup.yml", "-l", "crun,lxc,docker", startup_concurrency=2, startup_starts=2)
    assert campaign.status == 0
    assert [len(trial["starts"]) for trial in campaign.trials] == [4] * 3


@pytest.mark.parametrize(
    ("benchmark", "settings", "cause"),
    [
        ("stream", {"stream_size": "1GiB"}, "sandbox_memory"),
        ("file_io", {"file_io_size": "900TiB"}, "MiB free"),
    ],
)
@pytest.mark.noise_proof
def test_a_size_that_does_not_fit_is_refused_before_any_trial(measure, benchmark, settings, cause):
    campaign = measure(f"playbooks/{benchmark}.yml", "-l", "native", **settings)
    assert campaign.status != 0
    assert cause in " ".join(campaign.output.split())
    assert not campaign.folder.exists()


@pytest.mark.long
def test_a_users_file_reaches_the_sandbox(own, tmp_path):
    (tmp_path / "my data").write_bytes(b"x" * 1234)
    workload = {"settings": {"data": {"type": "file"}}, "command": "wc -c {data}"}
    workload["metrics"] = {"size": {"pattern": r"^(\d+)", "unit": "B"}}
    campaign = own("native", {"count": workload}, count_data=tmp_path / "my data")
    assert [float(row["value"]) for row in campaign.rows()] == [1234]
