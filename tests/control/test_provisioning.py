"""What is decided before anything is installed. The node is a description here; tests/node runs the real one."""

import hashlib

import pytest
from support.playbooks import ROOT

from isobench_control.artifacts.wanted import WantedPackage
from isobench_control.config import catalogue
from isobench_control.errors import Refusal
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_model.lock import SystemPrograms
from isobench_model.plan import Size
from isobench_runner.sandbox.drivers import DRIVERS

NO_KVM = {"kvm": {"cause": "KVM does not work.", "remedy": "Turn it on."}}
QEMU = "qemu-system-x86"


def install_qemu(node, version):
    node["packages"][QEMU] = version
    node["programs"]["packaged"]["qemu-system-x86_64"] = {"path": "/usr/bin/qemu-system-x86_64", "sha256": "ab" * 32}


def test_a_named_platform_that_cannot_run_is_refused(decide, node):
    node["missing"] = NO_KVM
    with pytest.raises(Refusal, match=r"firecracker cannot run on this node\. KVM does not work\. Turn it on\."):
        decide("native,firecracker")


def test_any_other_is_left_out_and_nothing_is_fetched_for_it(decide, node):
    node["missing"] = NO_KVM
    state = decide("hypervisors")
    assert state.left_out["firecracker"].to_json() == NO_KVM["kvm"]
    assert "firecracker" not in state.wants | state.platforms | state.lock.components


@pytest.mark.parametrize(
    ("facts", "accelerator", "emulated"),
    [({}, "kvm", []), ({"missing": NO_KVM}, "tcg", ["qemu"]), ({"emulated": True}, "kvm", ["native", "qemu"])],
)
def test_emulation_is_recorded(decide, node, facts, accelerator, emulated):
    node |= facts
    platforms = decide("native,qemu").platforms
    assert platforms["qemu"].options["accelerator"] == accelerator
    assert [name for name, platform in platforms.items() if platform.emulated] == emulated


def test_only_what_the_selection_needs_is_wanted(decide):
    assert {role: [want.name for want in wants] for role, wants in decide("native").wants.items()} == {
        "rootfs": ["agent", "userland_fio"]
    }


def test_a_package_is_held_to_its_first_version(decide, node):
    install_qemu(node, "1:7.2-1")
    node["held"]["packaged"] = decide("qemu").to_hold.to_json()
    install_qemu(node, "1:7.2-2")
    with pytest.raises(Refusal, match=r"has qemu-system-x86 1:7\.2-2, but it is locked to 1:7\.2-1"):
        decide("qemu")
    assert decide("qemu", pin_refresh=True).to_hold.components["qemu"].version == "1:7.2-2"
    del node["packages"][QEMU]
    assert decide("qemu").wants["qemu"] == [WantedPackage(name=f"{QEMU}=1:7.2-1")]


def test_the_system_set_installs_no_runtime(decide, node):
    node["programs"]["system"]["runsc"] = {"path": "/usr/local/bin/runsc", "sha256": "cd" * 32}
    state = decide(pin_set="system")
    assert list(state.platforms) == ["native", "gvisor"]
    assert list(state.wants) == ["rootfs"]
    assert state.lock.components == {"gvisor": SystemPrograms(programs={"runsc": "cd" * 32})}


def test_offline_a_release_is_found_by_its_digest_or_refused(decide, tmp_path):
    pins = {"firecracker": {"version": "1.16.1", "sha256": hashlib.sha256(b"mine").hexdigest()}}
    with pytest.raises(Refusal, match=r"Put firecracker-v1\.16\.1-x86_64\.tgz into artifact_cache_dir"):
        decide("firecracker", artifact_offline=True, pin_overrides=pins)
    (tmp_path / "cache/any name").write_bytes(b"mine")
    assert decide("firecracker", artifact_offline=True, pin_overrides=pins).wants["firecracker"][0].cached


def test_a_cached_file_with_another_digest_is_refused(decide, tmp_path):
    (tmp_path / "cache/firecracker-v1.16.1-x86_64.tgz").write_bytes(b"cut off")
    with pytest.raises(Refusal, match=f"has sha256 {hashlib.sha256(b'cut off').hexdigest()}"):
        decide("firecracker", artifact_offline=True)


def test_a_variant_states_only_its_difference(decide):
    variant = {"options": {"directfs": "no"}}
    platforms = decide("gvisor,gvisor_gofer", platform_gvisor_gofer=variant).platforms
    assert platforms["gvisor_gofer"].options == platforms["gvisor"].options | {"directfs": False}
    assert "gvisor_gofer" not in decide(platform_gvisor_gofer=variant).platforms


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"platform_gvisor_mine": {"options": {"platfrom": "kvm"}}}, r"no option platfrom\. Did you mean platform\?"),
        ({"platform_gvisor_mine": {"option": {}}}, r"Did you mean options\?"),
        ({"platform_gvisor_mine": {"options": {"network": "hots"}}}, r"did you mean host\?"),
        ({"sandbox_vcpus": 5}, "the node has 4"),
        ({"sandbox_memory": "16GiB"}, "16384 MiB in all"),
        ({"fio_size": "200G"}, "set testbed_disk_dir"),
    ],
)
def test_what_cannot_work_is_refused(decide, settings, message):
    with pytest.raises(Refusal, match=message):
        decide("gvisor_mine", **{"platform_gvisor_mine": {}} | settings)


def test_a_test_disk_in_memory_is_refused(decide, node):
    node["provenance"]["test_disk"]["filesystem"] = "tmpfs"
    with pytest.raises(Refusal, match="no device would be measured"):
        decide("native")


def test_unlimited_memory_gives_a_guest_what_the_node_can_spare(decide):
    sandbox = decide("qemu", sandbox_memory="Unlimited", sandbox_vcpus="all").sandbox
    assert sandbox == Size(vcpus=4, cpus=[0, 1, 2, 3], memory=None, guest_memory=12 << 30, huge_pages="never")


def test_a_busy_node_admits_only_its_own_campaign(decide, node):
    node["holder"] = {"campaign": "overnight", "user": "root"}
    with pytest.raises(Refusal, match=r"busy with campaign overnight, begun by root.* isobench\.testbed\.stop"):
        decide("native")
    assert list(decide("native", campaign_name="overnight").platforms) == ["native"]


def test_a_busy_node_is_looked_at_without_its_installing_roles(variables, node):
    node["holder"] = {"campaign": "overnight", "user": "root"}
    state = resolve(Request(variables("native,podman")), node, only_looking=True)
    assert (list(state.platforms), state.roles, "podman" in state.wants) == (["native", "podman"], [], True)


@pytest.mark.parametrize(("suite", "client"), [("trixie", ["docker-cli"]), ("noble", [])])
def test_dockers_client_is_a_package_of_its_own_only_where_it_is_one(decide, node, suite, client):
    node["suite"] = suite
    assert [want.name for want in decide("docker").wants["docker"]] == ["docker.io", *client, "containerd", "runc"]


def test_the_nodes_own_docker_is_never_replaced(decide, node):
    node["packages"]["docker-ce"] = "5:28"
    assert decide("containers").left_out["docker"].cause == "docker.io would replace the node's docker-ce."


def test_one_release_file_is_installed_once_for_all_its_programs(decide):
    docker, runc = decide("docker", pin_set="upstream").wants["docker"]
    assert set(docker.programs) == {"docker", "dockerd", "containerd", "containerd-shim-runc-v2"}
    assert runc.programs == ["runc"]
    (firecracker,) = decide("firecracker,firecracker_jailer").wants["firecracker"]
    assert firecracker.programs == ["firecracker", "jailer"]


def test_a_missing_module_stops_only_the_variant_that_needs_it(decide, node):
    node["missing"] = {"vhost_net": {"cause": "vhost does not work.", "remedy": "Load it."}}
    assert list(decide("qemu").platforms) == ["qemu"]
    with pytest.raises(Refusal, match=r"qemu_vhost cannot run on this node\. vhost does not work\. Load it\."):
        decide("qemu,qemu_vhost")


@pytest.mark.parametrize("pin_set", ["packaged", "upstream"])
def test_every_shipped_variant_has_a_driver_a_role_and_its_pins(decide, variables, pin_set, monkeypatch):
    monkeypatch.setattr("isobench_control.planning.provisioning.known_limits", list)
    names = catalogue.names(variables())
    state = decide(",".join(names), ["command"], pin_set=pin_set, pin_accept_unknown="osv")
    assert set(state.platforms) == set(names)
    assert {platform.driver for platform in state.platforms.values()} == set(DRIVERS) - {"oci"}
    assert all(list(ROOT.glob(f"roles/{role}/tasks/main.yml")) for role in state.roles)
    manual = (ROOT / "docs/platforms.md").read_text()
    assert [name for name in names if f"`{name}`" not in manual] == []


def test_a_benchmark_that_a_platform_cannot_run_is_not_supported(decide):
    with pytest.raises(Refusal, match=r"osv cannot run on this node\. fio is not supported\. .* no fork"):
        decide("osv")
    state = decide("native,unikernels")
    assert "fio is not supported" in state.left_out["osv"].cause
    assert "osv" not in state.wants


def test_its_other_benchmarks_still_run(decide):
    platforms = decide("native,osv", ["fio", "command"], pin_accept_unknown="osv").platforms
    assert list(platforms["osv"].unsupported) == ["fio randread-4k-qd1-j1-direct-disk"]
    assert platforms["native"].unsupported == {}


def test_what_one_platform_adds_to_the_userland_all_get(decide):
    _, userland = decide("native,lxc_systemd").wants["rootfs"]
    assert (userland.name, userland.recipe["packages"]) == ("userland_fio_systemd", ["fio", "systemd"])


def test_a_damaged_lock_on_the_node_is_named(decide, node):
    node["held"]["packaged"] = {"components": {"qemu": {"package": QEMU}}, "images": {}}
    with pytest.raises(Refusal, match=r"held\.packaged\.components\.qemu\.version is missing.* locks/"):
        decide("qemu")


def test_a_damaged_manifest_in_the_cache_is_named(decide, tmp_path):
    (tmp_path / "cache/images").mkdir()
    (tmp_path / "cache/images/userland_fio-1-2.json").write_text('{"name": "userla')
    with pytest.raises(Refusal, match=r"userland_fio-1-2\.json is damaged.* Remove it"):
        decide("native")
