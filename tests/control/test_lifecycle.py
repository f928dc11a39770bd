"""What is planned for starts, idle sandboxes and snapshots."""

import pytest

from isobench_control.errors import Refusal
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.workloads.declarations import Declaration
from isobench_control.workloads.drafts import declare

GUESTS = "qemu,firecracker,cloud_hypervisor"


def kernels(state):
    return sorted(each.name for each in state.wants.get("guest_kernel", []))


def booted(state, platform):
    return {case.name: state.platforms[platform].kernel_for(case) for case in state.cases}


@pytest.mark.parametrize("benchmark", ["startup", "density", "snapshot"])
def test_every_vmm_boots_the_one_minimal_kernel_and_needs_no_other(decide, benchmark):
    state = decide(GUESTS, [benchmark])
    assert kernels(state) == ["minimal_kernel"]
    assert {kernel for name in GUESTS.split(",") for kernel in booted(state, name).values()} == {"minimal_kernel"}


@pytest.mark.parametrize("limit", ["native,gvisor,kata", "qemu_pinned,gvisor"])
def test_it_is_not_built_for_platforms_that_would_not_boot_it(decide, limit):
    benchmarks = ["snapshot", "command"] if "qemu" in limit else ["startup"]
    assert "minimal_kernel" not in kernels(decide(limit, benchmarks))


def test_other_benchmarks_of_the_campaign_keep_the_general_kernel(decide):
    state = decide("qemu", ["startup", "command"], startup_concurrency=1, startup_kernel="minimal,general")
    assert list(booted(state, "qemu").items())[:2] == [
        ("warm-c1-kernel=minimal", "minimal_kernel"),
        ("warm-c1-kernel=general", "guest_kernel"),
    ]
    assert state.platforms["qemu"].kernel_for(state.cases[-1]) == "guest_kernel"


def test_a_users_own_kernel_is_still_the_one_that_is_timed(decide, tmp_path):
    (own := tmp_path / "vmlinux").write_bytes(b"\x7fELF")
    assert kernels(decide("qemu", ["startup"], image_kernel_file=str(own))) == ["guest_kernel"]
    state = decide("qemu,qemu_mine", ["startup"], platform_qemu_mine={"kernel": str(own)})
    assert set(booted(state, "qemu_mine").values()) == {"guest_kernel_qemu_mine"}
    assert set(booted(state, "qemu").values()) == {"minimal_kernel"}


def test_a_firecracker_without_acpi_can_boot_it(decide):
    old = {"pin_overrides": {"firecracker": {"version": "1.7.0", "sha256": "0" * 64}}}
    assert "firecracker" in decide("all", ["startup"], **old).platforms
    assert "no ACPI" in decide("all", ["startup"], startup_kernel="general", **old).left_out["firecracker"].cause


def test_a_network_changes_the_name_of_only_its_own_case(decide):
    state = decide("native", ["startup"], startup_concurrency=1, startup_network="false,true")
    assert [(case.name, case.network, case.starts_with_network) for case in state.cases] == [
        ("warm-c1", False, False),
        ("warm-c1-network=on", True, True),
    ]


def test_platforms_without_snapshots_are_left_out_with_their_reason(decide):
    state = decide("all", ["snapshot"])
    assert set(state.platforms) == {"firecracker", "cloud_hypervisor", "qemu", "gvisor"}
    assert "no way to save and restore a sandbox of podman" in state.left_out["podman"].cause


@pytest.mark.parametrize(
    ("platform", "benchmark", "settings", "reason"),
    [
        ("firecracker_jailer", "snapshot", {}, "jail"),
        ("gvisor_docker", "snapshot", {}, "no way to save"),
        ("qemu_pinned", "snapshot", {}, "unpinned"),
        (
            "firecracker",
            "snapshot",
            {"pin_overrides": {"firecracker": {"version": "1.0.0", "sha256": "0" * 64}}},
            "1.1",
        ),
        ("gvisor", "snapshot", {"sandbox_instances": 2}, "sandbox_instances=1"),
        ("gvisor", "density", {"sandbox_numa": "local"}, "sandbox_numa=local"),
    ],
)
def test_what_cannot_be_measured_is_refused(decide, platform, benchmark, settings, reason):
    with pytest.raises(Refusal, match=reason):
        decide(platform, [benchmark], **settings)


@pytest.mark.parametrize("count", [0, 1001])
def test_a_count_beyond_the_limit_is_refused_before_any_node_is_asked(variables, declaration, count):
    with pytest.raises(Refusal, match="density_count"):
        declare(declaration("density"), variables(density_count=count))


def test_idle_sandboxes_take_turns_on_all_cpus(variables, declaration, server):
    drafts = declare(declaration("density"), variables(density_count=1000))
    (case,) = resolve(Request(variables("native", workload_cases=drafts)), server("epyc")).cases
    assert (case.density.count, {len(cpus) for cpus in case.density.cpus}) == (1000, {2})
    assert sorted(cpu for cpus in case.density.cpus for cpu in cpus) == list(range(32))


@pytest.mark.parametrize("benchmark", ["density", "snapshot"])
def test_no_observer_reports_on_a_command_that_is_not_what_is_measured(decide, benchmark):
    assert {tuple(case.observers) for case in decide("gvisor", [benchmark], campaign_observers="cpu").cases} == {()}


def test_a_workload_of_the_users_cannot_save_a_network(variables):
    with pytest.raises(Refusal, match="snapshot cannot also have network"):
        Declaration.from_json({"name": "mine", "command": "true", "snapshot": 0, "network": True})
    with pytest.raises(Refusal, match="no network"):
        declare({"name": "mine", "command": "ping {peer}", "snapshot": 0}, variables())
