"""Old versions, known-bad pairs, and the studies' pin sets."""

import hashlib

import pytest
import yaml
from support.playbooks import ROOT

from isobench_control.artifacts.cache import Cache
from isobench_control.errors import Refusal
from isobench_model.versions import numbers

STUDIES = yaml.safe_load((ROOT / "group_vars/all/pins.yml").read_text())["pin_studies"]
ANY = "ab" * 32


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        ("1:7.2+dfsg-7", (7, 2)),
        ("0.0~20240729.0-4", (20240729, 0)),
        ("20231023", (20231023,)),
        ("19.03.6", (19, 3, 6)),
        ("1.12.0-alpha0", (1, 12, 0)),
        ("v1.7.0", (1, 7, 0)),
        ("52b8396", None),
        ("own", None),
    ],
)
def test_versions_are_read_as_their_makers_and_debian_write_them(version, expected):
    assert numbers(version) == expected


@pytest.mark.parametrize(
    ("platform", "settings", "message"),
    [
        ("docker", {"pin_set": "lee2023"}, "needs cgroup v1.*denies clone3.*unified_cgroup_hierarchy=0"),
        ("gvisor", {"pin_set": "anjali2020"}, "needs cgroup v1.*has no systrap"),
        ("kata_dax", {"pin_set": "lee2023"}, "Kata 1 needs cgroup v1"),
        ("kata_9p", {}, "has no 9p"),
        ("kata_dax", {}, "virtiofsd has no DAX"),
        ("firecracker", {"pin_set": "lee2023"}, "no ACPI.*never passes on a flush.*image_kernel_source=debian"),
        ("kata", {"pin_overrides": {"kata_engine": {"version": "1.6.20", "sha256": ANY}}}, "containerd 1.7 or newer"),
        ("lxc_zfs", {}, "not ZFS. Set testbed_disk_dir"),
        ("podman", {"pin_set": "volpert2024"}, "No digest is known for podman 4.7.0, and no download"),
        ("cloud_hypervisor", {"pin_set": "vanrijn2021"}, "refuses a disk's image_type"),
        ("cloud_hypervisor", {"pin_set": "agache2020"}, "38c0d32 cannot load an initramfs"),
        ("firecracker", {"pin_set": "agache2020"}, "before 0.21 cannot load an initramfs"),
        ("qemu", {"pin_set": "agache2020"}, "no memory-backend"),
    ],
)
def test_what_cannot_work_is_refused_with_cause_and_remedy(decide, platform, settings, message):
    with pytest.raises(Refusal, match=f"{platform} cannot run on this node.*{message}"):
        decide(platform, **settings)


def test_a_limit_goes_with_its_condition(decide, node):
    node["provenance"]["system"]["cgroups"] = "hybrid"
    node["provenance"]["test_disk"]["filesystem"] = "zfs"
    assert list(decide("kata_dax,lxc_zfs", pin_set="lee2023", pin_accept_unknown="kata").platforms) == [
        "kata_dax",
        "lxc_zfs",
    ]
    with pytest.raises(Refusal, match="systemd needs cgroup v2"):
        decide("lxc_systemd")


@pytest.mark.parametrize("study", STUDIES)
def test_a_study_gets_its_own_version_or_nothing(decide, study):
    state = decide(pin_set=study)
    assert "native" in state.platforms
    for want in (want for wants in state.wants.values() for want in wants if want.name in STUDIES[study]):
        assert want.version == STUDIES[study][want.name]["version"]
    assert set(state.unstated.values()) == {study}
    assert not state.unstated.keys() & STUDIES[study].keys()


def test_a_file_without_a_known_digest_is_held_to_its_first_use(decide, tmp_path):
    def osv(**settings):
        return decide("osv", ["command"], artifact_offline=True, **settings).wants["osv"][-2]

    dropped = tmp_path / "cache/osv-loader.elf.x86_64.gz"
    dropped.write_bytes(b"first")
    with pytest.raises(Refusal, match=r"No digest is known for osv 0\.57\.0.*pin_accept_unknown=osv"):
        osv()
    Cache(tmp_path / "cache").accept(osv(pin_accept_unknown="osv"))
    assert osv().digest == hashlib.sha256(b"first").hexdigest()
    dropped.write_bytes(b"second")
    with pytest.raises(Refusal, match="but osv is pinned to"):
        osv(pin_accept_unknown="osv")
