from dataclasses import replace

import pytest
from support.playbooks import ROOT

from isobench_control.errors import Refusal
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.workloads import isolation
from isobench_runner.trials import disk_capacity

ISOLATION = {
    "isolation_resources": "cpu,memory,disk,network",
    "isolation_scenarios": "harmony,escape,overcommit,steal",
    "isolation_steps": 2,
    "isolation_step_time": 2,
    "isolation_threshold": "5%",
    "isolation_cpus": 2,
    "isolation_kata_vcpus": "shared",
    "isolation_memory": "2GiB",
    "isolation_disk_iops": None,
    "isolation_measure_disk": False,
    "isolation_link_mbits": 1000,
    "isolation_revision": 2,
}


@pytest.fixture
def scenarios(variables, node):
    def scenarios(limit, **settings):
        cases = isolation.declare({}, variables(**ISOLATION | settings))
        return resolve(Request(variables(limit, workload_cases=cases)), node)

    return scenarios


def test_only_a_slowing_observer_makes_another_case(decide):
    plain, split, sampled = (decide("native", campaign_observers=each) for each in ([], "cpu", "CPU, profile"))
    assert split.cases[0].name == plain.cases[0].name
    assert sampled.cases[0].name == plain.cases[0].name + "+profile"
    assert ["observers" in each.images for each in (plain, split, sampled)] == [False, False, True]


def test_a_users_rules_come_first(decide):
    rule = {"category": "crypto", "within": ["aes_*"]}
    state = decide("native", campaign_observers="profile", observer_profile_rules=[rule])
    assert state.observing.profile_rules[0] == rule


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"campaign_observers": "hap,profile"}, "would measure each other"),
        ({"campaign_observers": "profil"}, "did you mean profile"),
        ({"campaign_observers": "profile", "observer_profile_rules": [{"category": "a"}]}, "matches nothing"),
        ({"campaign_observers": "hap", "hap_epss_file": ROOT / "README.md"}, "not a table of EPSS scores"),
        ({"campaign_observers": "coverage"}, "coverage_reboot=true"),
    ],
)
def test_refusals(decide, settings, message):
    with pytest.raises(Refusal, match=message):
        decide("native", **settings)


def test_the_scenarios_loads_and_limits(scenarios):
    tenants = {case.name: case.tenants for case in scenarios("podman").cases}
    assert len(tenants) == 14
    shares = {name: (each.steady, each.ramp[-1], each.limits) for name, each in tenants.items()}
    assert shares["cpu-harmony"] == (0.5, 0.5, [1, 1])
    assert shares["cpu-escape"] == (0.5, 0.75, [1, 1])
    assert shares["cpu-overcommit"] == (0.5, 0.75, [1, 1.5])
    assert shares["cpu-steal"] == (0.25, 0.75, [1, 1.5])


def test_the_controls_differ_only_in_their_limits(scenarios):
    cases = scenarios("podman", isolation_scenarios="limited,unlimited").cases
    tenants = {case.name: case.tenants for case in cases}
    assert set(tenants) == {f"{each}-{name}" for each in ("cpu", "memory", "disk") for name in ("limited", "unlimited")}
    assert tenants["cpu-limited"].limits == [1.5, 0.5]
    assert replace(tenants["cpu-limited"], scenario="unlimited", limits=[]) == tenants["cpu-unlimited"]


@pytest.mark.parametrize(
    ("memory", "step", "warmup_steps"), [("1GiB", 3, 1), ("4GiB", 3, 2), ("all", 18, 10)], ids=["smoke", "usual", "all"]
)
def test_tenants_get_the_time_to_fill_their_memory(scenarios, node, server, memory, step, warmup_steps):
    node |= server("xeon")
    node["provenance"]["memory"]["bytes"], node["numa_memory"] = 256 << 30, dict.fromkeys("01", 128 << 30)
    settings = {"isolation_resources": "memory", "isolation_scenarios": "harmony", "isolation_memory": memory}
    [case] = scenarios("gvisor", isolation_steps=10, isolation_step_time=3, **settings).cases
    (steady,), rises = ([int(word) for word in each] for each in case.tenants.arguments)
    assert steady / 250e6 <= (warmup_steps + 0.4) * step and max(rises) / 250e6 <= step
    assert (case.tenants.step, case.tenants.warmup_steps) == (step, warmup_steps)
    assert [bool(rise) for rise in rises] == [False] * (warmup_steps + 1) + [True] * 10
    assert case.command[-2:] == [str(step), str(case.duration)] and case.duration == len(rises) * step + 1


def test_the_first_revision_is_planned_as_it_was(scenarios, node):
    node["provenance"]["test_disk"]["device"] = "sda"
    first, second = (scenarios("podman", isolation_revision=n, isolation_disk_iops=1000).cases for n in (1, 2))
    assert {(case.tenants_revision, *case.revised) for case in first} == {(1,)}
    assert {(case.tenants_revision, *case.revised) for case in second} == {(2, "revision")}
    assert [case.tenants.ramp for case in first] == [case.tenants.ramp for case in second]
    assert ["--revised" in each[0].command for each in (first, second)] == [False, True]


def test_a_disk_that_is_to_be_measured_is_planned_in_shares(scenarios, node):
    node["provenance"]["test_disk"]["device"] = "sda"
    settings = {"isolation_resources": "disk", "isolation_scenarios": "steal", "isolation_measure_disk": True}
    measured, rated = scenarios("podman", **settings), scenarios("podman", isolation_disk_iops=1000, **settings)
    assert measured.platforms["podman"].unsupported == {}
    assert (measured.cases[0].tenants.capacity, measured.cases[0].tenants.limits) == (0, [0.5, 0.75])
    assert disk_capacity.applied(measured.cases[0], 4096, 1000).tenants == rated.cases[0].tenants


def test_a_resource_that_cannot_be_measured_is_left_out_with_its_reason(scenarios, node):
    def reasons(platform, **settings):
        return scenarios(platform, isolation_scenarios="harmony", **settings).platforms[platform].unsupported

    assert "isolation_disk_iops" in reasons("podman")["isolation disk-harmony"]
    assert "page cache" in reasons("gvisor_cached", isolation_disk_iops=1000)["isolation disk-harmony"]
    node["provenance"]["test_disk"]["device"] = "sda"
    assert reasons("gvisor", isolation_disk_iops=1000) == {}
    node["missing"]["cpu_quota"] = {"cause": "No quota.", "remedy": "Get one."}
    assert reasons("podman")["isolation cpu-harmony"] == "No quota. Get one."
