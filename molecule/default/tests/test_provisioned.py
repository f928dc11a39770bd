"""What provision.yml leaves on a node, tried with each runtime's own command."""

import json
import re
import shlex

import pytest

PREFIX = "/var/lib/isobench-molecule"


@pytest.fixture
def root(host):
    if host.user().uid == 0:
        yield host
    else:
        with host.sudo():
            yield host


@pytest.fixture
def entry(root):
    def entry(name):
        (folder,) = root.check_output(f"sh -c 'echo {PREFIX}/store/{name}-*'").split()
        return folder

    return entry


@pytest.fixture
def lock(root):
    return json.loads(root.file(f"{PREFIX}/locks/portable.json").content_string)


@pytest.mark.parametrize(
    ("package", "program"),
    [("docker.io", "dockerd"), ("podman", "podman"), ("lxc", "lxc-execute"), ("qemu-system-x86", "qemu-system-x86_64")],
)
def test_the_lock_holds_the_version_that_the_program_gives(root, entry, lock, package, program):
    locked = re.search(r"\d+\.\d+\.\d+", lock["images"]["runtimes"]["packages"][package])[0]
    assert locked in root.check_output(f"{entry('runtimes')}/bin/{program} --version")


def test_no_package_was_installed_on_the_node(root):
    assert not root.file(f"{PREFIX}/packages").exists


def test_the_userland_has_the_locked_fio(root, entry, lock):
    version = root.check_output(f"chroot {entry('userland_fio')}/tree fio --version").removeprefix("fio-")
    assert lock["images"]["userland_fio"]["packages"]["fio"].startswith(version)


def test_the_guests_disk_holds_the_same_fio(root, entry):
    userland = entry("userland_fio")
    debugfs = f"{entry('node_tools')}/bin/debugfs"
    script = f"{debugfs} -R 'cat /usr/bin/fio' {userland}/disk.ext4 | cmp - {userland}/tree/usr/bin/fio"
    assert root.run(f"sh -c {shlex.quote(script)}").succeeded


def test_podman_holds_the_userland(root, entry):
    name = entry("userland_fio").rpartition("/")[2]
    assert root.run(f"{PREFIX}/podman/podman image exists localhost/isobench/{name}").succeeded


def test_gvisor_starts_a_sandbox(root, entry):
    runsc = f"{entry('gvisor')}/tree/usr/bin/runsc --root=/run --network=none --ignore-cgroups do dmesg"
    assert "gVisor" in root.check_output(f"unshare --mount sh -c 'mount -t tmpfs run /run && {runsc}'")


def test_the_guest_kernel_boots_into_its_initramfs(root, entry):
    boot = f"{entry('guest_kernel')}/tree"
    console = root.check_output(
        f"timeout 300 {entry('runtimes')}/bin/qemu-system-x86_64 -nodefaults -display none -serial stdio"
        f" -no-reboot -m 256 -kernel {boot}/vmlinux -initrd {boot}/initramfs"
        " -append 'console=ttyS0 quiet panic=-1 rdinit=/bin/busybox -- uname -m' < /dev/null"
    )
    assert "x86_64" in console.splitlines()[0]


def test_nobody_but_root_reaches_the_setuid_programs(root, entry):
    assert {root.file(entry(name)).mode for name in ("userland_fio", "runtimes", "node_tools")} == {0o700}
