"""Each flag, raised by a sandbox that really deserves it, and settings that users may want in spite of one."""

import hashlib
import subprocess
import sys

import pytest

pytestmark = pytest.mark.node


@pytest.mark.long
def test_a_guest_with_less_memory_is_missized_and_one_with_writeback_is_cached(fio, tmp_path):
    halved = f'set -- "${{@/512M/256M}}"; exec /usr/bin/qemu-system-x86_64 "${{@/={512 << 20}/={256 << 20}}}"'
    (tmp_path / "qemu").write_text(f"#!/bin/bash\n{halved}\n")
    digest = hashlib.sha256((tmp_path / "qemu").read_bytes()).hexdigest()
    variant = {"pins": {"qemu": {"url": (tmp_path / "qemu").as_uri(), "sha256": digest}}}
    settings = {"platform_qemu_small": variant, "sandbox_memory": "512MiB", "artifact_offline": False}
    campaign = fio("qemu_small,qemu_writeback", **settings)
    assert campaign.flagged("missized") == {"qemu_small"}
    assert campaign.lock["components"]["qemu@qemu_small"]["sha256"] == digest
    if not campaign.trials[0]["evidence"]["host"]["device"]:
        pytest.skip("the test disk is on no block device")
    assert campaign.flagged("cached") == {"qemu_writeback"}


def test_a_busy_neighbour_is_noisy(command):
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as neighbour:
        try:
            campaign = command("native", "sleep 1")
        finally:
            neighbour.kill()
    assert campaign.flagged("noisy") == {"native"}


@pytest.mark.noise_proof
def test_buffered_io_and_unlimited_memory_are_given_and_recorded(fio):
    campaign = fio("native,podman", fio_direct=False, sandbox_memory="unlimited", fio_patterns="read", fio_runtime=2)
    assert campaign.status == 0
    assert campaign.flagged("missized") == campaign.flagged("cached") == set()
    for trial in campaign.trials:
        assert "buffered" in trial["case"]
        assert trial["evidence"]["inside"]["memory"] > 1 << 30
        assert trial["evidence"]["host"]["resident_bytes"] > 0


@pytest.mark.long
def test_mixed_io_on_the_root_filesystem(fio):
    campaign = fio("native,podman,gvisor,qemu", fio_targets="root", fio_patterns="randrw", fio_depths=4, fio_jobs=2)
    assert campaign.status == 0
    for metric in ("read_iops", "write_iops"):
        assert sum(float(row["value"]) > 0 for row in campaign.rows(metric=metric)) == 4
    filesystems = {trial["platform"]: trial["evidence"]["inside"]["filesystem"] for trial in campaign.trials}
    assert filesystems["podman"] == "overlay" != filesystems["native"]
