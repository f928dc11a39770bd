"""Every platform and variant that needs no KVM, on this machine."""

import hashlib
import os
import tarfile

import pytest
from support import machine
from support.releases import cached_pin

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
SHARED_KERNEL = ["native", "docker", "docker_host", "podman", "podman_runc", "lxc", "runc", "crun"]
OWN_KERNEL = ["gvisor", "gvisor_host", "gvisor_ptrace", "runsc", "qemu", "qemu_qboot", "qemu_pinned"]
ON_THE_NODES_ADDRESS = {"native", "docker", "docker_host", "gvisor_host"}
NODE_NETWORK = "ls /sys/class/net; cat /proc/net/route /proc/sys/net/ipv4/ip_forward; iptables-save | grep -v '^[#:]'"


def test_each_has_its_kernel_its_size_and_its_way_to_the_peer(command):
    before = machine.as_root(NODE_NETWORK)
    campaign = command(",".join(SHARED_KERNEL + OWN_KERNEL), "uname -r", command_network=True)
    assert campaign.status == 0
    assert campaign.flagged("missized") == set()
    assert len(campaign.trials) == len(SHARED_KERNEL + OWN_KERNEL)
    for trial in campaign.trials:
        platform = trial["platform"]
        assert (campaign.raw(trial, "stdout").strip() == os.uname().release) == (platform in SHARED_KERNEL)
        assert ("198.18.0.1" if platform in ON_THE_NODES_ADDRESS else "198.19.0.2") in trial["evidence"]["network"]
    assert machine.as_root(NODE_NETWORK) == before


def test_a_failing_command_gives_no_number_anywhere(command):
    campaign = command("native,containers,gvisor,qemu,runc", "/bin/false")
    assert campaign.status != 0
    assert [trial["reason"].endswith("status 1") for trial in campaign.trials] == [True] * 7
    assert campaign.rows() == []


@pytest.mark.long
@pytest.mark.parametrize("pin_sets", ["portable,packaged", "packaged,portable"])
def test_one_podman_adds_to_the_image_store_that_another_began(command, pin_sets):
    machine.as_root(f"rm -rf {machine.PREFIX}/podman/images")
    for pin_set in pin_sets.split(","):
        machine.as_root(f"rm -f {machine.PREFIX}/store/*/podman.id")
        assert command("podman", "true", pin_set=pin_set, campaign_name=pin_set).status == 0


@pytest.mark.long
def test_where_each_keeps_the_test_file(fio):
    campaign = fio("docker,docker_layered,lxc,gvisor_nooverlay,qemu_qcow2")
    assert campaign.status == 0
    trials = {trial["platform"]: trial for trial in campaign.trials}
    assert [name for name, trial in trials.items() if trial["evidence"]["inside"]["filesystem"] == "overlay"] == [
        "docker_layered"
    ]
    assert "format=qcow2" in " ".join(trials["qemu_qcow2"]["launch"])
    if trials["lxc"]["evidence"]["host"]["device"]:
        assert campaign.flagged("cached") == set()


def test_docker_runs_the_runc_that_the_lock_names_and_not_the_one_beside_dockerd(command, tmp_path):
    """As in Docker's own release, a runc lies in dockerd's folder. This one fails."""
    (tmp_path / "runc").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "dockerd").write_text('#!/bin/sh\nexec /usr/sbin/dockerd "$@"\n')
    with tarfile.open(release := tmp_path / "docker.tgz", "w:gz") as archive:
        for name in ("dockerd", "runc"):
            (tmp_path / name).chmod(0o755)
            archive.add(tmp_path / name, f"docker/{name}")
    pin = {"url": release.as_uri(), "sha256": hashlib.sha256(release.read_bytes()).hexdigest()}
    campaign = command("docker_own", "true", platform_docker_own={"pins": {"docker": pin}}, artifact_offline=False)
    assert campaign.status == 0
    proven = campaign.trials[0]["evidence"]["programs"]
    assert (proven["runc"], proven["containerd-shim-runc-v2"]) == ("loaded", "running")
    assert set(proven) == set(campaign.plan["platforms"]["docker_own"]["programs"])


@pytest.mark.long
def test_a_gvisor_that_comes_as_several_programs(fio, command):
    """From 2026, runsc starts the Sentry from the folder gvisor-bin beside it."""
    pins = {"pin_overrides": cached_pin("gvisor", archive=True)}
    disk = fio("gvisor,gvisor_cached,gvisor_nooverlay", fio_patterns="read", **pins)
    assert (disk.status, disk.flagged("missized")) == (0, set())
    assert not disk.trials[0]["evidence"]["host"]["device"] or disk.flagged("cached") == {"gvisor_cached"}
    settings = pins | {"campaign_name": "watched", "command_network": True, "campaign_observers": "syscalls"}
    watched = command("gvisor,gvisor_ptrace,gvisor_host", "uname -r", **settings)
    assert (watched.status, len(watched.rows(metric="syscalls_allowed"))) == (0, 3)


ADDED = {
    "podman": {"flags": ["--hostname=added"]},
    "docker": {"flags": "--hostname=added", "config": {"default-shm-size": "32M"}},
    "lxc": {"config": {"lxc.uts.name": "added"}},
    "runc": {"config": {"hostname": "added"}, "flags": ["--debug"]},
    "gvisor": {"config": {"hostname": "added"}},
    "qemu": {"kernel_arguments": ["hostname=added"], "flags": ["-smbios", "type=1,serial=added"]},
}


@pytest.mark.long
def test_each_driver_takes_what_a_variant_adds(command):
    variants = {f"platform_{name}_mine": added for name, added in ADDED.items()}
    line = ["sh", "-c", "uname -n; grep -s added /sys/class/dmi/id/product_serial; true"]
    campaign = command(",".join(f"{name}_mine" for name in ADDED), line, **variants)
    assert campaign.status == 0
    printed = {trial["platform"]: campaign.raw(trial, "stdout") for trial in campaign.trials}
    assert printed == {f"{name}_mine": "added\n" * (2 if name == "qemu" else 1) for name in ADDED}
