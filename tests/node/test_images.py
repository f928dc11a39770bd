"""A kernel and a root filesystem of the user's own."""

import hashlib
import tarfile

import pytest
from support import machine

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]


@pytest.mark.long
def test_a_root_filesystem_of_ones_own_serves_every_platform(command, tmp_path):
    digest = command("native", "true", campaign_name="packaged").lock["images"]["userland_fio"]["sha256"]
    (packaged,) = machine.CACHE.glob(f"images/userland_fio-*-{digest[:12]}.tar.gz")
    (tmp_path / "note").write_text("mine\n")
    with tarfile.open(packaged) as source, tarfile.open(tmp_path / "own.tar", "w") as own:
        for member in source:
            own.addfile(member, source.extractfile(member) if member.isreg() else None)
        own.add(tmp_path / "note", "./note")
    before = set(machine.CACHE.glob("images/*"))
    try:
        campaign = command("native,podman,qemu", "cat /note", image_rootfs_file=tmp_path / "own.tar")
    finally:
        for path in set(machine.CACHE.glob("images/userland_own-*")) - before:
            path.unlink()
    assert [campaign.raw(trial, "stdout") for trial in campaign.trials] == ["mine\n"] * 3
    given = hashlib.sha256((tmp_path / "own.tar").read_bytes()).hexdigest()
    assert given in campaign.lock["images"]["userland_own"]["made_from"]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("image_rootfs_file", "has no /bin, /sbin or /usr"),
        ("image_kernel_file", "neither an ELF vmlinux nor a bzImage"),
    ],
)
def test_a_file_that_is_neither_is_refused(command, tmp_path, setting, message):
    with tarfile.open(tmp_path / "file.tar", "w") as archive:
        archive.add(__file__, "text")
    campaign = command("qemu", "true", **{setting: tmp_path / "file.tar"})
    assert campaign.status != 0
    assert message in campaign.output
