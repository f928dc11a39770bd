"""What each VMM is asked for. tests/node starts them."""

from pathlib import Path
from types import SimpleNamespace

import pytest
from support.described import SHIPPED

from isobench_model.plan import Case, Platform, Size
from isobench_runner.errors import TrialFailed
from isobench_runner.host import memory
from isobench_runner.host.cgroups import Cgroup, Hierarchies
from isobench_runner.host.workspace import Workspace
from isobench_runner.sandbox.drivers import DRIVERS
from isobench_runner.sandbox.drivers.base import Resources
from isobench_runner.sandbox.drivers.guest import Disk

GIB = 1 << 30


@pytest.fixture
def vmm(tmp_path):
    def vmm(name, variant=None, huge_pages="never", **versions):
        options = SHIPPED[f"platform_{name}"]["options"] | SHIPPED.get(f"platform_{name}_{variant}", {}).get(
            "options", {}
        )
        programs = dict.fromkeys(("firecracker", "jailer", "cloud-hypervisor", "qemu-system-x86_64", "qemu-img"), "vmm")
        size = Size(4, [0, 1, 2, 3], GIB, GIB, huge_pages=huge_pages)
        case = Case(
            benchmark="b",
            name="c",
            image="image",
            command=["true"],
            prepare=[],
            target="root",
            files={},
            network=False,
            duration=0,
            time_limit=1,
        )
        resources = Resources(
            size, Workspace(tmp_path, tmp_path, Cgroup(Hierarchies({}, None, []), "test")), None, tmp_path
        )
        platform = Platform(
            driver=name, options=options, programs=programs, versions=versions, unsupported={}, emulated=False
        )
        return DRIVERS[name](SimpleNamespace(images={"image": "image"}), platform, case, resources)

    return vmm


def words(sandbox):
    return " ".join(sandbox.command(Path("kernel"), Path("initramfs"), [Disk("data", Path("data.ext4"))]))


@pytest.mark.parametrize(
    ("variant", "version", "pci"), [(None, "1.13.0", True), (None, "1.12.1", False), ("mmio", "1.16.1", False)]
)
def test_firecracker_has_pci_from_1_13(vmm, variant, version, pci):
    assert ("--enable-pci" in words(vmm("firecracker", variant, firecracker=version))) == pci


def test_only_the_programs_that_a_variant_starts_have_to_be_proven(vmm):
    """The jailer is among every variant's programs once one of them has installed it."""
    assert list(vmm("firecracker").launching_programs()) == ["firecracker"]
    assert list(vmm("firecracker", "jailer").launching_programs()) == ["firecracker", "jailer"]
    assert list(vmm("qemu", "qcow2").launching_programs()) == ["qemu-system-x86_64"]


def test_a_guest_is_told_again_to_use_huge_pages_since_a_small_one_turns_them_off(vmm):
    assert vmm("qemu", huge_pages="always").tuning() == {"/sys/kernel/mm/transparent_hugepage/enabled": "always"}
    assert vmm("qemu").tuning() == {}


def test_qemus_disks_have_an_iothread_and_cloud_hypervisors_a_queue_for_each_vcpu(vmm):
    assert "drive=data,iothread=disks" in words(vmm("qemu"))
    assert "iothread" not in words(vmm("qemu", "plain"))
    assert "num_queues=4" in words(vmm("cloud_hypervisor"))
    assert "num_queues=1" in words(vmm("cloud_hypervisor", "single_queue"))


@pytest.mark.parametrize("name", ["firecracker", "cloud_hypervisor", "qemu"])
def test_the_allowance_grows_with_the_page_tables(vmm, name):
    """Each page of 4 KiB has an entry of 8 bytes in the VMM's table, and one in KVM's."""
    sandbox, ram = vmm(name), 32 * GIB
    assert sandbox.memory_limit(ram) - ram - sandbox.vmm_memory >= 2 * 8 * ram // 4096


@pytest.mark.parametrize(
    ("wanted", "mode", "held"), [("always", "never", GIB), ("always", "always", 0), ("never", "never", GIB)]
)
def test_huge_pages_that_a_guest_or_its_host_did_not_give_fail_the_proof(wanted, mode, held):
    memory.prove_huge_pages("inherit", mode, held)
    with pytest.raises(TrialFailed, match=f"sandbox_huge_pages is {wanted}"):
        memory.prove_huge_pages(wanted, mode, held)
