"""The virtual node: SSH and sudo, systemd, cgroup v2, and the platforms that need KVM."""

import pytest
from support import images, playbooks, virtual
from support.releases import cached_pin

pytestmark = [pytest.mark.node, pytest.mark.lab]


@pytest.fixture
def fio_on_lab(request, tmp_path):
    def fio_on_lab(limit, **settings):
        settings |= request.getfixturevalue("lab") | {"campaign_repetitions": 1, "fio_size": "32M"}
        campaign = playbooks.measure(tmp_path, "fio.yml", "-i", "inventories/lab", "-l", limit, **settings)
        assert campaign.status == 0
        measured = {row["platform"] for row in campaign.rows(metric="read_iops") if float(row["value"]) > 0}
        assert measured == campaign.flagged("emulated") == set(limit.split(","))
        assert campaign.flagged("missized") == set()
        return campaign

    return fio_on_lab


@pytest.fixture
def images_on_lab(request, tmp_path):
    def images_on_lab(limit, **settings):
        settings |= request.getfixturevalue("lab") | {"campaign_repetitions": 1}
        workloads = images.program_and_server(tmp_path, images.busybox(tmp_path))
        settings["all_benchmarks"] = playbooks.workload_files(tmp_path, workloads)
        arguments = ("playbooks/all.yml", "-i", "inventories/lab", "-l", limit)
        campaign = playbooks.measure(tmp_path / "results", *arguments, **settings)
        assert (campaign.status, len(campaign.trials)) == (0, 2 * len(limit.split(",")))
        for trial in campaign.trials:
            assert campaign.raw(trial, "stdout") == images.THEY_PRINT[trial["benchmark"]]
        return campaign

    return images_on_lab


def test_native_and_nested_kvm(fio_on_lab):
    campaign = fio_on_lab("native,qemu")
    assert '"cgroups": "v2"' in (campaign.node / "provenance.json").read_text()


def test_a_microvm_boots_with_all_its_devices(lab):
    settings = lab | {"command_line": "true", "command_packages": ["fio"], "command_network": True}
    play = ("playbooks/provision.yml", "-i", "inventories/lab", "-l", "qemu_microvm")
    assert playbooks.play(*play, provision_benchmarks="command", **settings).returncode == 0


def test_firecracker(fio_on_lab):
    campaign = fio_on_lab(
        "firecracker,firecracker_cached", pin_overrides=cached_pin("firecracker"), fio_patterns="read"
    )
    assert "FIRECK" in campaign.trials[0]["evidence"]["proof"]
    assert campaign.flagged("cached") == {"firecracker_cached"}


def test_a_workload_of_each_kind_on_firecracker(request, tmp_path):
    kinds = ["sysbench_cpu", "sysbench_memory", "sysbench_fileio", "iperf3", "redis"]
    settings = {"pin_overrides": cached_pin("firecracker"), "all_benchmarks": kinds, "campaign_repetitions": 1}
    settings |= request.getfixturevalue("lab")
    campaign = playbooks.measure(
        tmp_path, "playbooks/all.yml", "-i", "inventories/lab", "-l", "firecracker", **settings
    )
    assert campaign.status == 0
    assert {row["benchmark"] for row in campaign.rows(metric="throughput") if float(row["value"]) > 0} == set(kinds)


def test_container_images_and_a_variants_additions_on_firecracker(images_on_lab):
    added = {"flags": ["--boot-timer"], "config": {"machine-config": {"track_dirty_pages": True}}}
    settings = {"pin_overrides": cached_pin("firecracker"), "platform_firecracker_mine": added}
    for trial in images_on_lab("firecracker,firecracker_mine", **settings).trials:
        assert ("--boot-timer" in trial["launch"]) == (trial["platform"] == "firecracker_mine")


@pytest.mark.parametrize(
    ("platform", "component"),
    [("cloud_hypervisor", "cloud_hypervisor"), ("kata_cloud_hypervisor", "kata"), ("kata_firecracker", "kata")],
)
def test_container_images_on_other_guests(images_on_lab, platform, component):
    images_on_lab(platform, pin_overrides=cached_pin(component, archive=component == "kata"))


def test_two_guest_kernels_meet_in_one_campaign(request, tmp_path):
    settings = {"pin_overrides": cached_pin("firecracker"), "campaign_repetitions": 1} | request.getfixturevalue("lab")
    (fragment := tmp_path / "name.config").write_text('CONFIG_LOCALVERSION="-mine"\n')
    kernel = {"source": "debian", "fragments": [str(fragment)]}
    settings["platform_firecracker_mine"] = {"kernel": kernel, "kernel_arguments": "colour=red"}
    arguments = ("playbooks/command.yml", "-i", "inventories/lab", "-l", "firecracker,firecracker_mine")
    campaign = playbooks.measure(tmp_path / "results", *arguments, command_line="cat /proc/cmdline", **settings)
    seen = {
        trial["platform"]: (trial["evidence"]["inside"]["kernel"].endswith("-mine"), campaign.raw(trial, "stdout"))
        for trial in campaign.trials
    }
    assert {name: (is_mine, "colour=red" in line) for name, (is_mine, line) in seen.items()} == {
        "firecracker": (False, False),
        "firecracker_mine": (True, True),
    }


def test_lee2023_on_firecracker(request, tmp_path):
    settings = {"pin_overrides": cached_pin("firecracker"), "campaign_repetitions": 1} | request.getfixturevalue("lab")
    campaign = playbooks.measure(
        tmp_path, "playbooks/lee2023.yml", "-i", "inventories/lab", "-l", "firecracker", **settings
    )
    assert campaign.status == 0
    assert campaign.flagged("emulated") == {"firecracker_cached_unsafe_mmio"}
    assert ",reproduced," not in (campaign.folder / "claims.csv").read_text()


def test_firecrackers_jailer(fio_on_lab):
    campaign = fio_on_lab("firecracker_jailer", pin_overrides=cached_pin("firecracker", archive=True))
    assert "jailer" in campaign.trials[0]["launch"][0]
    assert campaign.flagged("cached") == set()


def test_cloud_hypervisor(fio_on_lab):
    campaign = fio_on_lab("cloud_hypervisor,cloud_hypervisor_cached", pin_overrides=cached_pin("cloud_hypervisor"))
    assert campaign.flagged("cached") == {"cloud_hypervisor_cached"}


@pytest.mark.parametrize("platform", ["kata", "kata_cloud_hypervisor", "kata_firecracker"])
def test_kata(fio_on_lab, platform):
    campaign = fio_on_lab(platform, pin_overrides=cached_pin("kata", archive=True))
    assert campaign.trials[0]["evidence"]["inside"]["filesystem"] == ("ext4" if "fire" in platform else "virtiofs")
    assert campaign.flagged("cached") == set()


def test_make_run_needs_none_of_the_nodes_packages(lab, tmp_path):
    before = virtual.shell(lab, "dpkg-query --show")
    arguments = ("fio.yml", "-i", "inventories/lab", "-l", "native,containers,gvisor,qemu")
    campaign = playbooks.measure(tmp_path, *arguments, campaign_repetitions=1, fio_size="32M", **lab)
    assert (campaign.status, len(campaign.rows(metric="read_iops"))) == (0, 6)
    assert virtual.shell(lab, "dpkg-query --show") == before and "podman" not in before
    assert "docker-default (enforce)" in virtual.shell(lab, "cat /sys/kernel/security/apparmor/profiles")


@pytest.mark.parametrize("pin_set", ["portable", "packaged"])
def test_lxc_under_cgroup_v2_is_installed_and_then_removed(fio_on_lab, lab, pin_set):
    campaign = fio_on_lab("lxc,lxc_systemd", pin_set=pin_set)
    under_systemd = {trial["platform"] for trial in campaign.trials if "under systemd" in trial["evidence"]["proof"]}
    assert under_systemd == {"lxc_systemd"}
    if pin_set == "packaged":
        assert virtual.shell(lab, "ls /etc/systemd/system/*.wants | grep lxc") == ""
        assert playbooks.play("playbooks/teardown.yml", "-i", "inventories/lab", **lab).returncode == 0
        assert virtual.shell(lab, f"ls -d /usr/bin/lxc-execute {lab['testbed_prefix']} 2> /dev/null") == ""


def test_under_systemd_a_daemon_is_left_running_and_a_service_is_not(lab, tmp_path):
    starters = {"daemon": ["setsid", "--fork"], "service": ["systemd-run"]}
    workloads = {name: {"command": [*words, "sleep", "9999"], "packages": "fio"} for name, words in starters.items()}
    settings = lab | {"all_benchmarks": playbooks.workload_files(tmp_path, workloads), "campaign_repetitions": 1}
    arguments = ("playbooks/all.yml", "-i", "inventories/lab", "-l", "lxc_systemd")
    campaign = playbooks.measure(tmp_path / "results", *arguments, **settings)
    reasons = {trial["benchmark"]: trial["reason"] for trial in campaign.trials}
    assert reasons["service"] is None
    assert "left sleep running in the background" in reasons["daemon"]
