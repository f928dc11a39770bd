"""The minimal kernel, idle sandboxes and snapshots on the VMMs, with KVM."""

import pytest
from support import playbooks, virtual
from support.releases import cached_pin

pytestmark = [pytest.mark.node, pytest.mark.lab]
MIB = 1 << 20


@pytest.fixture
def on_lab(request, tmp_path):
    def on_lab(benchmark, platform, **settings):
        settings["pin_overrides"] = {} if platform.startswith("qemu") else cached_pin(platform)
        settings |= request.getfixturevalue("lab") | {"campaign_repetitions": 1}
        arguments = (f"playbooks/{benchmark}.yml", "-i", "inventories/lab", "-l", platform)
        campaign = playbooks.measure(tmp_path, *arguments, **settings)
        assert campaign.status == 0
        return campaign

    return on_lab


def by_case(campaign, metric):
    return {row["case"]: float(row["value"]) for row in campaign.rows(metric=metric)}


@pytest.mark.parametrize("platform", ["firecracker", "cloud_hypervisor", "qemu", "qemu_microvm"])
def test_the_minimal_kernel_starts_with_a_network_and_without(on_lab, platform):
    campaign = on_lab("startup", platform, startup_starts=1, startup_network="false,true")
    assert set(by_case(campaign, "kernel_time")) == {"warm-c1", "warm-c1-network=on"}
    assert not any("cloud" in trial["evidence"]["inside"]["kernel"] for trial in campaign.trials)
    assert {row["setup"].count("kernel=minimal") for row in campaign.rows()} == {1}
    assert campaign.flagged("missized") == set()


@pytest.mark.parametrize("platform", ["firecracker", "cloud_hypervisor", "qemu"])
def test_a_guest_is_restored_from_memory_and_from_the_disk(on_lab, platform):
    sizes = by_case(on_lab("snapshot", platform, snapshot_cold="false,true"), "snapshot_size")
    assert set(sizes) == {"warm-16m", "cold-16m"}
    # Firecracker writes all of the guest's memory.
    assert (256 if platform == "firecracker" else 16) * MIB < min(sizes.values()) <= max(sizes.values()) < 260 * MIB


def test_guests_fill_the_node_and_nothing_is_killed(on_lab, lab):
    kills = virtual.shell(lab, "grep oom_kill /proc/vmstat")
    # With this much memory, the tables in which a guest lists its pages soon fill the node.
    (trial,) = on_lab("density", "firecracker", density_count=1000, sandbox_memory="3GiB").trials
    assert trial["idle"]["stopped_by"] == "the node's memory"
    assert sum(trial["idle"]["memory"]) == pytest.approx(trial["idle"]["available_fell"], rel=0.1)
    assert virtual.shell(lab, "grep oom_kill /proc/vmstat") == kills
