"""The virtual node: SSH and sudo, systemd, cgroup v2, and the platforms that need KVM."""

import hashlib
import socket
import tarfile

import pytest
import yaml
from support import playbooks
from support.machine import CACHE

pytestmark = [pytest.mark.node, pytest.mark.lab]


def cached_pin(component, archive=False):
    """The pinned release if the cache holds it, or else a file named after the component."""
    pins = yaml.safe_load((playbooks.ROOT / "group_vars/all/pins.yml").read_text())
    for version, release in pins["pin_releases"][component]["versions"].items():
        if (CACHE / "downloads" / release["sha256"]).exists():
            return {component: {"version": version}}
    for path in CACHE.glob(f"{component.replace('_', '?')}*"):
        if archive and not tarfile.is_tarfile(path):
            pytest.skip(f"{path} is one program, not a release with all of them")
        return {component: {"sha256": hashlib.sha256(path.read_bytes()).hexdigest()}}
    pytest.skip(f"the artifact cache holds no {component}")


@pytest.fixture(scope="module")
def lab(node, tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        settings = node | {"lab_dir": tmp_path_factory.mktemp("lab"), "lab_port": free.getsockname()[1]}
    try:
        assert playbooks.play("playbooks/lab.yml", **settings).returncode == 0
        yield settings
    finally:
        assert playbooks.play("playbooks/lab.yml", lab_state="absent", **settings).returncode == 0
    assert list(settings["lab_dir"].iterdir()) == []
    with socket.socket() as client:
        assert client.connect_ex(("127.0.0.1", settings["lab_port"])) != 0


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


def test_native_and_nested_kvm(fio_on_lab):
    campaign = fio_on_lab("native,qemu_microvm")
    assert '"cgroups": "v2"' in (campaign.node / "provenance.json").read_text()


def test_firecracker(fio_on_lab):
    campaign = fio_on_lab("firecracker", pin_overrides=cached_pin("firecracker"))
    assert "FIRECK" in campaign.trials[0]["evidence"]["proof"]
    assert campaign.flagged("cached") == {"firecracker"}  # it has no way to bypass the host's page cache


def test_firecrackers_jailer(fio_on_lab):
    campaign = fio_on_lab("firecracker_jailer", pin_overrides=cached_pin("firecracker", archive=True))
    assert "jailer" in campaign.trials[0]["launch"][0]


def test_cloud_hypervisor(fio_on_lab):
    campaign = fio_on_lab("cloud_hypervisor,cloud_hypervisor_cached", pin_overrides=cached_pin("cloud_hypervisor"))
    assert campaign.flagged("cached") == {"cloud_hypervisor_cached"}
