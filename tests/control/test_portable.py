"""The default pin set, whose runtimes come from a Debian tree and leave the node's packages alone."""

import pytest
import yaml

from isobench_control.artifacts.release_dates import of_versions
from isobench_control.artifacts.wanted import WantedImage, WantedPackage
from isobench_control.errors import Refusal
from isobench_model.lock import TreePackage

TREE = "podman,docker,lxc,qemu"
VERSIONS = {"docker.io": "26.1.5+dfsg1-9", "podman": "5.4.2+ds1-2", "qemu-system-x86": "1:10.0.13+ds-0+deb13u1"}


@pytest.fixture
def portable(decide):
    return lambda *arguments, **settings: decide(*arguments, **{"pin_set": "portable"} | settings)


@pytest.fixture
def installed(portable, node):
    """Decides again once the node has all that was wanted."""

    def installed(*arguments, **settings):
        for want in portable(*arguments, **settings).all_wanted:
            node["store"].append(manifest(want))
        return portable(*arguments, **settings)

    return installed


def manifest(want):
    entry = {"name": want.name, "path": f"/store/{want.name}", "sha256": "ab" * 32}
    if not isinstance(want, WantedImage):
        return entry | {"sha256": want.digest, "programs": {name: name for name in want.programs}}
    stated = (name.partition("=") for name in want.recipe["packages"])
    names = ["podman", "crun", "runc", "docker", "dockerd", "containerd", "containerd-shim-runc-v2", "lxc-execute"]
    return entry | {
        "recipe": want.recipe_id,
        "built": "2030-01-01T00:00:00+00:00",
        "packages": {name: version or VERSIONS.get(name, "1.0-1") for name, _, version in stated},
        "programs": {name: f"usr/bin/{name}" for name in (*names, "qemu-system-x86_64")},
    }


@pytest.mark.parametrize("pin_set", ["portable", "upstream", "volpert2024"])
@pytest.mark.parametrize("has_apt", [True, False])
def test_no_package_is_installed(portable, node, pin_set, has_apt):
    node["has_apt"] = has_apt
    wanted = portable("", ["fio", "iperf3"], pin_set=pin_set).all_wanted
    assert {"runtimes", "node_tools"} <= {each.name for each in wanted}
    assert not [each for each in wanted if isinstance(each, WantedPackage)]


def test_a_node_without_apt_cannot_take_packaged_runtimes(decide, node):
    node["has_apt"] = False
    with pytest.raises(Refusal, match=r"no apt to install podman with\. Use pin_set=portable"):
        decide("podman")


def test_only_a_platform_that_needs_a_tree_gets_one(portable):
    assert [each.name for each in portable("native,gvisor").all_wanted] == ["gvisor", "agent", "userland_fio"]


def test_every_choice_of_platforms_gets_the_same_tree(portable):
    trees = {
        each.recipe_id for name in TREE.split(",") for each in portable(name).all_wanted if each.name == "runtimes"
    }
    assert len(trees) == 1


def test_the_lock_names_the_tree_and_gives_it_again_on_another_distribution(installed, portable, node, tmp_path):
    state = installed(TREE)
    assert {each.tree for each in state.platforms.values()} == {"/store/runtimes"}
    assert state.lock.components["podman"] == TreePackage(package="podman", version="5.4.2+ds1-2", tree="runtimes")
    (lock := tmp_path / "lock.yml").write_text(yaml.safe_dump(state.lock.to_json()))
    assert portable(TREE, pin_set=lock).lock == state.lock
    node |= {"store": [], "has_apt": False, "suite": None}
    assert {each.name: each.locked for each in portable(TREE, pin_set=lock).all_wanted} == state.lock.images


def test_a_locked_tree_does_not_pass_for_another_version(installed, portable, tmp_path):
    (lock := tmp_path / "lock.yml").write_text(yaml.safe_dump(installed("podman").lock.to_json()))
    with pytest.raises(Refusal, match=r"locked image runtimes has no podman 5\.9"):
        portable("podman", pin_set=lock, pin_overrides={"podman": {"version": "5.9"}})


def test_another_version_of_a_package_is_another_tree(installed):
    state = installed("podman,podman_old", platform_podman_old={"pins": {"crun": {"version": "1.20-1"}}})
    crun, old = (state.lock.components[key] for key in ("crun", "crun@podman_old"))
    assert (crun.version, old.version, old.tree) == ("1.0-1", "1.20-1", "runtimes_podman_old")
    assert state.platforms["podman_old"].programs["crun"] == "/store/runtimes_podman_old/tree/usr/bin/crun"


def test_the_lock_says_which_versions_a_study_does_not_state(installed):
    assert installed("crun", pin_set="lee2023").lock.components["crun"].unstated_by == "lee2023"
    assert installed("crun").lock.components["crun"].unstated_by == ""


def test_the_makers_docker_gets_iptables(installed, decide):
    assert installed("docker", ["iperf3"], pin_set="upstream").platforms["docker"].tree == "/store/node_tools"
    beside_packages = decide("docker", ["iperf3"], pin_overrides={"docker": {"version": "29.7.2", "url": "file:///d"}})
    assert WantedPackage(name="iptables") in beside_packages.all_wanted


def test_a_prefix_that_the_tree_would_cover_is_refused(portable):
    assert portable("podman", testbed_prefix="/usr/local/isobench").platforms
    with pytest.raises(Refusal, match="testbed_prefix is under a folder that isobench's own Debian tree covers"):
        portable("podman", testbed_prefix="/usr/share/isobench")


def test_release_files_count_towards_the_space_that_is_needed(portable, node):
    node["storage"]["free"] = 3 << 30
    assert portable("podman").platforms
    with pytest.raises(Refusal, match=r"images and release files need over \d{4} MiB"):
        portable("kata")


def test_what_is_installed_leaves_less_for_the_test_files(portable, node):
    node["disk_free"] = 7 << 29
    with pytest.raises(Refusal, match="once all is installed"):
        portable("podman")
    node["storage"]["holds_test_disk"] = False
    assert portable("podman").platforms


@pytest.mark.parametrize(
    ("component", "version", "said"),
    [
        ("gvisor", "0.0~20240729.0-4+b7", "20240729.0, released 2024-07-29; pin_set=upstream has 20260817.0"),
        ("gvisor", "20260817.0", "20260817.0, released 2026-08-17"),
        ("podman", "5.4.2+ds1-2+b2", "5.4.2, released 2025-04-02"),
        ("lxc", "1:6.0.4-4+deb13u1", "6.0.4, released 2025-04-03"),
        ("qemu@qemu_mine", "1:10.0.13+ds-0+deb13u1", "10.0.13, released 2025-04-23 (as 10.0.0)"),
        ("kata", "1.12.0-alpha0", "1.12.0-alpha0, release date unknown; pin_set=upstream has 3.32.0"),
        ("firecracker", "own", "own, release date unknown"),
    ],
)
def test_a_runtimes_age(component, version, said):
    assert str(*of_versions({component: version})) == f"{component} {said}"
