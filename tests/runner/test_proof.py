"""A sandbox that is not the platform asked for gives no number."""

import os
from operator import itemgetter

import pytest

from isobench_model.evidence import Inside
from isobench_runner.errors import TrialFailed
from isobench_runner.host.evidence import BOOT_ID, read_inside
from isobench_runner.sandbox.drivers import DRIVERS

HOST = BOOT_ID.read_text().strip()
SEEN = {
    "native": (HOST, "the PID namespace of the host"),
    "podman": (HOST, "container=podman"),
    "docker": (HOST, "/.dockerenv"),
    "lxc": ("another", "container=lxc under init.lxc, unconfined"),
    "bare": (HOST, "process 1 of container=oci"),
    "cloud_hypervisor": ("another", "ACPI tables by CLOUDH"),
    "gvisor": (None, "Starting gVisor..."),
    "gvisor_under_docker": (None, "Starting gVisor... with /.dockerenv"),
    "kata": ("another", "a root on virtiofs, and ACPI tables by BOCHS"),
    "kata_on_firecracker": ("another", "a root on ext4, and ACPI tables by"),
    "osv": (None, "OSv v0.57.0"),
    "qemu": ("another", "ACPI tables by BOCHS"),
    "firecracker": ("another", "ACPI tables by FIRECK"),
}
EVIDENCE = """\
[version]
Linux version 6.12.0 (builder) #1
[meminfo]
MemTotal:  2097152 kB
[mounts]
overlay / overlay rw 0 0
/dev/vdd /data ext4 rw 0 0
[memory_limit]
{limit}
[cpus]
2
[witness]
first
second
"""


def inside(boot_id, witness):
    kernel = os.uname().release
    return Inside(kernel=kernel, boot_id=boot_id, witness=witness, cpus=1, memory=1, filesystem="ext4", huge_pages=None)


def unstarted(driver, **options):
    sandbox = object.__new__(DRIVERS[driver])
    sandbox.options = {"shared_fs": "virtio-fs", "hypervisor": "qemu", "dax": False, "init": "lxc"} | options
    sandbox._versions = {}
    sandbox.own_kernel = options.get("own_kernel", sandbox.own_kernel)
    return sandbox


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_driver_accepts_its_own_platform_alone(driver):
    sandbox, accepted = unstarted(driver), []
    for platform, (boot_id, witness) in SEEN.items():
        try:
            sandbox.prove(inside(boot_id, witness))
            accepted.append(platform)
        except TrialFailed as failure:
            assert witness in str(failure)
    own = "osv" if driver.startswith("osv") else {"oci": "bare"}.get(driver, driver)
    assert accepted == [own, *(["gvisor_under_docker"] if driver == "gvisor" else [])]  # which is a gVisor too


@pytest.mark.parametrize(("own_kernel", "boot_id"), [(True, HOST), (False, "another"), (False, None)])
def test_a_users_runtime_is_held_to_what_it_says_of_its_kernel(own_kernel, boot_id):
    seen = inside(boot_id, SEEN["bare"][1])
    assert unstarted("oci", own_kernel=not own_kernel).prove(seen)
    with pytest.raises(TrialFailed, match=f"own_kernel: {str(not own_kernel).lower()}"):
        unstarted("oci", own_kernel=own_kernel).prove(seen)


@pytest.mark.parametrize(
    ("mount", "root"),
    [
        ("none / virtiofs rw,relatime 0 0", "virtiofs"),
        ("kataShared / virtiofs rw,dax=always 0 0", "virtiofs with DAX"),
        ("kataShared / virtiofs rw,dax=never 0 0", "virtiofs"),
    ],
)
def test_katas_witness_names_its_root_and_its_vmm(mount, root):
    seen = {"mounts": f"proc /proc proc rw 0 0\n{mount}", "acpi_maker": "BOCHS"}
    assert unstarted("kata").witness(seen) == f"a root on {root}, and ACPI tables by BOCHS"


@pytest.mark.parametrize(("driver", "options"), [("kata", {"dax": True}), ("lxc", {"init": "systemd"})])
def test_a_variant_does_not_accept_its_plain_platform(driver, options):
    with pytest.raises(TrialFailed, match="not the platform"):
        unstarted(driver, **options).prove(inside("", SEEN[driver][1]))


def test_a_guest_on_the_hosts_kernel_is_no_guest():
    with pytest.raises(TrialFailed, match="the host kernel"):
        object.__new__(DRIVERS["qemu"]).prove(inside(HOST, SEEN["qemu"][1]))


@pytest.mark.parametrize(("limit", "memory"), [("max", 2 << 30), (1 << 30, 1 << 30), (2**63 - 4096, 2 << 30)])
def test_memory_inside_is_the_smaller_of_the_limit_and_the_total(limit, memory):
    assert read_inside(EVIDENCE.format(limit=limit), "/data", itemgetter("witness")).memory == memory


@pytest.mark.parametrize(("workdir", "filesystem"), [("/data", "ext4"), ("/work", "overlay")])
def test_the_working_folders_filesystem_is_recorded(workdir, filesystem):
    assert read_inside(EVIDENCE, workdir, itemgetter("witness")).filesystem == filesystem


def test_evidence_that_was_cut_off_fails_the_trial():
    with pytest.raises(TrialFailed, match="incomplete"):
        read_inside(EVIDENCE.partition("[cpus]")[0], "/data", itemgetter("witness"))
