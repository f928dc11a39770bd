"""What provision.yml leaves on a node, tried with each runtime's own command."""

import json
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
    return json.loads(root.file(f"{PREFIX}/locks/packaged.json").content_string)


@pytest.mark.parametrize("component", ["docker", "containerd", "runc", "podman", "crun", "lxc", "qemu"])
def test_the_lock_holds_the_installed_version(root, lock, component):
    pin = lock["components"][component]
    assert root.package(pin["package"]).version == pin["version"]


def test_no_service_was_left_to_change_the_next_boot(root):
    recorded = root.check_output("sh -c 'cat /var/lib/isobench*/packages/* 2> /dev/null; true'").split()
    units = {"docker.io": "docker.service", "containerd": "containerd.service", "lxc": "lxc-net.service"}
    if not (ours := [unit for package, unit in units.items() if package in recorded]) or not root.exists("systemctl"):
        pytest.skip("isobench installed no package with a service here")
    assert [unit for unit in ours if root.file(f"/etc/systemd/system/multi-user.target.wants/{unit}").exists] == []


def test_the_userland_has_the_locked_fio(root, entry, lock):
    version = root.check_output(f"chroot {entry('userland_fio')}/tree fio --version").removeprefix("fio-")
    assert lock["images"]["userland_fio"]["packages"]["fio"].startswith(version)


def test_the_guests_disk_holds_the_same_fio(root, entry):
    userland = entry("userland_fio")
    script = f"/sbin/debugfs -R 'cat /usr/bin/fio' {userland}/disk.ext4 | cmp - {userland}/tree/usr/bin/fio"
    assert root.run(f"sh -c {shlex.quote(script)}").succeeded


def test_podman_holds_the_userland(root, entry):
    name = entry("userland_fio").rpartition("/")[2]
    assert root.run(f"{PREFIX}/podman/podman image exists localhost/isobench/{name}").succeeded


def test_gvisor_starts_a_sandbox(root, entry):
    runsc = f"{entry('gvisor')}/tree/usr/bin/runsc --root=/run --network=none --ignore-cgroups do dmesg"
    assert "gVisor" in root.check_output(f"unshare --mount sh -c 'mount -t tmpfs run /run && {runsc}'")


def test_the_guest_kernel_boots_to_its_init(root, entry):
    boot = f"{entry('guest_kernel')}/tree"
    console = root.check_output(
        "timeout 300 qemu-system-x86_64 -nodefaults -display none -serial stdio -no-reboot -m 256"
        f" -kernel {boot}/vmlinux -initrd {boot}/initramfs -append 'console=ttyS0 quiet panic=-1' < /dev/null"
    )
    assert "mounting /dev/vda on /image failed" in console  # it was given no disk


def test_nobody_but_root_reaches_the_setuid_programs(root, entry):
    assert root.file(entry("userland_fio")).mode == 0o700
