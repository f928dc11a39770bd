"""Split starts, idle sandboxes and snapshots, on the platforms that need no KVM."""

import hashlib

import pytest
from support import machine, playbooks

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
MIB = 1 << 20
# The minimal kernel takes minutes to build.
GENERAL = {f"{benchmark}_kernel": "general" for benchmark in ("startup", "density", "snapshot")}
STARTS_AFRESH = """#!/bin/sh
for word; do
    shift
    case $word in restore) set -- "$@" run ;; --image-path=*) [ -z "$saves" ] || set -- "$@" "$word" ;;
    checkpoint) saves=1; set -- "$@" "$word" ;; *) set -- "$@" "$word" ;; esac
done
exec {runsc} "$@"
"""


def campaign_of(node, folder, limit, benchmarks, **settings):
    settings |= node | {"all_benchmarks": benchmarks, "campaign_repetitions": 1, "campaign_reset": "none"}
    campaign = playbooks.measure(folder, "playbooks/all.yml", "-l", limit, **settings)
    assert machine.leftovers() == []
    return campaign


def values(campaign, platform, metric):
    return [float(row["value"]) for row in campaign.rows(platform=platform, metric=metric)]


@pytest.fixture(scope="module")
def saved(node, tmp_path_factory):
    settings = GENERAL | {"snapshot_data": "idle,64MiB", "startup_starts": 1, "startup_network": True}
    return campaign_of(node, tmp_path_factory.mktemp("saved"), "native,gvisor,qemu", "snapshot,startup", **settings)


@pytest.mark.parametrize("platform", ["gvisor", "qemu"])
def test_a_snapshot_grows_by_the_data_that_is_held(saved, platform):
    sizes = {row["case"]: float(row["value"]) for row in saved.rows(platform=platform, metric="snapshot_size")}
    # A guest puts some of the data into pages that its boot had used.
    assert 40 * MIB < sizes["warm-64m"] - sizes["warm-idle"] < 68 * MIB
    assert (saved.status, len(values(saved, platform, "restore_time"))) == (0, 2)


def test_a_platform_without_snapshots_is_named_in_the_report(saved):
    assert "no way to save and restore a sandbox of native" in (saved.folder / "report.html").read_text()


def test_only_a_guests_start_has_parts(saved):
    assert {row["platform"] for row in saved.rows(metric="kernel_time", case="warm-c1-network=on")} == {"qemu"}


def test_a_sandbox_that_started_afresh_does_not_pass_for_a_restored_one(saved, node, tmp_path):
    (script := tmp_path / "runsc").write_text(STARTS_AFRESH.format(**saved.plan["platforms"]["gvisor"]["programs"]))
    binary = {"url": script.as_uri(), "sha256": hashlib.sha256(script.read_bytes()).hexdigest()}
    campaign = campaign_of(node, tmp_path, "gvisor_afresh", "snapshot", platform_gvisor_afresh={"binary": binary})
    assert "is not the one that was saved" in campaign.failures()[0]["reason"]
    assert campaign.rows() == []


def test_idle_sandboxes_are_weighed_and_stop_at_the_memory_that_is_allowed(node, tmp_path):
    """Each holds 20 MiB in a file in memory, so four fit and a fifth does not."""
    workload = {"command": "true", "idle_sandboxes": 10, "idle_memory": "98MiB"}
    workload["setup"] = "dd if=/dev/zero of=/dev/shm/held bs=1M count=20"
    campaign = campaign_of(node, tmp_path, "native,docker", playbooks.workload_files(tmp_path, {"holding": workload}))
    assert values(campaign, "native", "added_memory") == pytest.approx([20.5 * MIB] * 4, abs=MIB)
    # Docker adds a shim to each, and no daemon.
    assert all(21 * MIB < each < 40 * MIB for each in values(campaign, "docker", "added_memory"))
    assert [trial["idle"]["stopped_by"] for trial in campaign.trials] == ["the memory that was allowed"] * 2


@pytest.mark.long
def test_a_thousand_idle_sandboxes(node, tmp_path):
    campaign = campaign_of(node, tmp_path, "native,crun", "density", density_count=1000)
    assert [len(values(campaign, platform, "start_time")) for platform in ("native", "crun")] == [1000, 1000]
    (early,), (late,) = (values(campaign, "crun", f"added_memory_at_{count}") for count in (100, 1000))
    assert late == pytest.approx(early, rel=0.2), "a sandbox pays for what isobench made for the others"
