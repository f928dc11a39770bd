"""A loop device as the test disk."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from isobench_runner.errors import Refused
from isobench_runner.host import rawdisk

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]


def output(*command):
    environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


@pytest.fixture
def device(request, node, tmp_path):
    if os.geteuid():
        pytest.skip("a loop device needs root itself")
    with (tmp_path / "disk").open("wb") as file:
        file.truncate(2 << 30)
    try:
        name = output(
            "losetup", "--find", "--show", f"--sector-size={getattr(request, 'param', 512)}", tmp_path / "disk"
        )
    except subprocess.CalledProcessError:
        pytest.skip("this machine gives no loop device")
    yield name
    output("losetup", "--detach", name)


@pytest.mark.parametrize("device", [4096], ids=["4Kn"], indirect=True)
def test_a_blank_device_is_measured_and_left_blank(device, fio):
    campaign = fio("podman,gvisor,qemu", testbed_disk_device=device, testbed_disk_confirm=device)
    assert campaign.status == 0
    assert {f"/dev/{trial['evidence']['host']['device']}" for trial in campaign.trials} == {device}
    assert campaign.flagged("cached") == set()
    assert output("wipefs", device) == ""


def test_someone_elses_filesystem_is_refused_and_kept_even_with_our_label(device, fio):
    output("mke2fs", "-q", "-t", "ext4", "-L", "isobench", device)
    before = output("wipefs", device)
    refused = fio("native", testbed_disk_device=device, testbed_disk_confirm=device)
    assert (refused.status != 0, "ext4 data" in refused.output) == (True, True)
    rawdisk.wipe(device, "another UUID")
    assert output("wipefs", device) == before


def test_a_partition_table(device):
    with Path(device).open("r+b") as disk:
        disk.seek(510)
        disk.write(b"\x55\xaa")
    with pytest.raises(Refused, match="holds dos data"):
        rawdisk.examine(device)


def test_a_device_in_use(device):
    with os.fdopen(os.open(device, os.O_RDONLY | os.O_EXCL)), pytest.raises(Refused, match="is in use"):
        rawdisk.examine(device)


def test_a_mounted_device(device, tmp_path):
    output("mke2fs", "-q", device)
    examine = f"from isobench_runner.host import rawdisk; rawdisk.examine({device!r})"
    script = 'mount "$1" "$2" && exec "$0" -c "$3"'
    words = ["unshare", "--mount", "sh", "-c", script, sys.executable, device, tmp_path, examine]
    assert f"is mounted at {tmp_path}" in subprocess.run(words, capture_output=True, text=True).stderr


def test_what_is_no_block_device(node):
    with pytest.raises(Refused, match="no block device"):
        rawdisk.examine("/dev/null")


def test_a_sandbox_cannot_fill_the_test_disk(device, command):
    line = ["sh", "-c", "fallocate -l $(($(df -B1 --output=avail . | tail -1) - 99999999)) hog && sleep 99"]
    campaign = command("native", line, testbed_disk_device=device, testbed_disk_confirm=device, campaign_repetitions=2)
    assert ["test disk" in trial["reason"] and "256 MiB" in trial["reason"] for trial in campaign.trials] == [True] * 2
