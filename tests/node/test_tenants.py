"""Real tenants on this machine."""

import pytest

pytestmark = [pytest.mark.node, pytest.mark.long]


@pytest.fixture
def contend(measure):
    def contend(limit, resource, scenarios, **settings):
        settings |= {"isolation_resources": resource, "isolation_scenarios": scenarios}
        campaign = measure("playbooks/isolation.yml", "-l", limit, **settings)
        for reason in ("eBPF cannot trace", "CPUs were full"):
            if reason in campaign.output:
                pytest.skip(f"on this machine: {reason}")
        assert campaign.status == 0
        return campaign

    return contend


def value(campaign, metric, **columns):
    [row] = campaign.rows(metric=metric, **columns)
    return float(row["value"])


def limited_by(campaign):
    return {trial["platform"]: trial["observed"]["tenants"]["limited_by"] for trial in campaign.trials}


def test_each_runtime_holds_a_tenant_to_its_cpu_limit(contend):
    campaign = contend("native,podman,docker,runc,gvisor", "cpu", "limited")
    runtimes = dict.fromkeys(["podman", "docker", "runc", "gvisor"], "the runtime")
    assert limited_by(campaign) == runtimes | {"native": "the host"}
    for platform in limited_by(campaign):  # it asks for 75%, and a fair share would be 50%
        assert value(campaign, "disruptive_share", platform=platform) < 0.3


def test_each_runtime_holds_a_tenant_to_its_disk_limit(contend):
    campaign = contend("podman,docker,runc,gvisor", "disk", "limited", isolation_disk_iops=400)
    assert {limited_by(campaign)[name] for name in ("podman", "runc", "gvisor")} == {"the runtime"}
    for platform in limited_by(campaign):
        assert value(campaign, "disruptive_share", platform=platform) < 0.3


def test_a_measured_disk_is_shared_as_planned(contend):
    campaign = contend("podman", "disk", "harmony", isolation_measure_disk=True, isolation_cpus="all")
    assert value(campaign, "steady_use_at_0") == pytest.approx(50, abs=5)
    assert value(campaign, "disruptive_use_at_12.5") == pytest.approx(12.5, abs=2)


def test_without_a_limit_a_tenant_takes_the_others_memory(contend):
    campaign = contend("podman", "memory", "limited,unlimited")
    assert value(campaign, "I_plr", case="memory-limited") == pytest.approx(1, abs=0.05)
    assert value(campaign, "I_intFree", case="memory-unlimited") < 0.85


def test_a_tenant_whose_whole_sandbox_is_killed_still_gives_a_result(contend):
    campaign = contend("gvisor", "memory", "escape")
    assert campaign.trials[0]["observed"]["tenants"]["killed"]
    assert value(campaign, "I_plr") == pytest.approx(1, abs=0.05)


def test_the_tenants_send_at_their_rates(contend):
    campaign = contend("podman", "network", "steal")
    assert value(campaign, "steady_use_at_0") == pytest.approx(25, abs=2)
    assert value(campaign, "disruptive_use_at_37.5") == pytest.approx(37.5, abs=3)
