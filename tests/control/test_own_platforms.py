"""A platform with a word of its own, and what a variant adds to its driver."""

import hashlib

import pytest

from isobench_control.config import catalogue
from isobench_control.errors import Refusal
from isobench_control.planning import experiments
from isobench_control.planning.request import Request
from isobench_control.workloads.drafts import declare

BINARY = {"url": "file:///opt/youki", "sha256": hashlib.sha256(b"youki").hexdigest()}
YOUKI = {"driver": "oci", "binary": BINARY, "flags": ["--debug"], "own_kernel": False}


def test_its_binary_is_a_release_that_needs_no_download(decide):
    state = decide("native,youki", platform_youki=YOUKI, artifact_offline=True)
    (wanted,) = state.wants["bare"]
    assert (wanted.name, wanted.url, wanted.programs) == ("youki", BINARY["url"], ["youki"])
    platform = state.platforms["youki"]
    assert (platform.driver, platform.flags, platform.options) == (
        "oci",
        ["--debug"],
        {"runtime": "youki", "own_kernel": False},
    )


def test_it_runs_only_when_named_and_can_have_variants(decide, variables):
    given = {"platform_youki": YOUKI, "platform_youki_quiet": {"flags": ""}, "platform_owner": "another role's"}
    assert "youki" not in decide("all", **given).platforms
    variant = catalogue.entry("youki_quiet", variables(**given))
    assert (variant.flags, variant.pins) == ([], {"youki": BINARY})
    assert "owner" not in catalogue.names(variables(**given))


@pytest.mark.parametrize(
    ("driver", "component"), [("gvisor", "gvisor"), ("Firecracker", "firecracker"), ("qemu", "qemu")]
)
def test_it_can_start_from_any_shipped_driver(variables, driver, component):
    entry = catalogue.entry("mine", variables(platform_mine={"driver": driver, "binary": BINARY}))
    assert (entry.pins, entry.family) == ({component: BINARY}, None)
    assert entry.options == catalogue.entry(component, variables()).options


@pytest.mark.parametrize(
    ("name", "given", "cause"),
    [
        ("youki", {"binary": BINARY}, "needs a driver"),
        ("youki", {"driver": "ocl"}, "did you mean oci"),
        ("youki", {"driver": "oci"}, "needs `binary"),
        ("youki", {"driver": "oci", "binary": {"url": "file:///a"}}, "needs its sha256"),
        ("youki", YOUKI | {"binary": BINARY | {"url": "/opt/youki"}}, "write file:///PATH"),
        ("youki", YOUKI | {"flag": []}, "Did you mean flags"),
        ("youki", YOUKI | {"kernel": "/boot/vmlinux"}, "cannot use. It takes flags, config"),
        ("native_mine", {"flags": ["-a"]}, "starts no runtime"),
        ("podman_mine", {"own_kernel": True}, "contradicts"),
        ("qemu_mine", {"kernel": {"fragments": [__file__]}}, "needs a kernel to build"),
    ],
)
def test_a_mistake_is_refused(decide, name, given, cause):
    with pytest.raises(Refusal, match=cause):
        decide(name, **{f"platform_{name}": given})


def test_two_guest_kernels_meet_in_one_campaign(decide, tmp_path):
    (kernel := tmp_path / "vmlinux").write_bytes(b"mine")
    variants = {"platform_qemu_own": {"kernel": str(kernel)}, "platform_qemu_built": {"kernel": {"source": "debian"}}}
    state = decide("qemu,qemu_own,qemu_built", **variants)
    kinds = {each.name: each.recipe["kind"] for each in state.wants["guest_kernel"]}
    assert [kinds[each.kernel] for each in state.platforms.values()] == ["kernel", "own_kernel", "source_kernel"]


def test_what_a_campaign_records_holds_no_secret_and_no_other_variable(variables, declaration):
    signed = BINARY | {"url": "https://me:hunter2@files.example/youki?signature=hunter2"}
    given = {"platform_youki": YOUKI | {"binary": signed}, "image_mirror": "https://me:hunter2@mirror.example"}
    given |= {"unrelated": "hunter2", "api_token": "hunter2", "fio_runtime": 7, "fio_size": "64M"}
    drafts = declare(declaration("fio"), variables(**given))
    request = Request(variables("youki", workload_cases=drafts, **given))
    request.variables.names["fio_size"] = "{{ api_token }}"
    recorded = experiments.recorded(request, ["youki"])
    assert "hunter2" not in str(recorded.to_json())
    assert recorded.definitions["platform_youki"]["binary"]["url"] == "https://files.example/youki"
    assert (recorded.settings["fio_runtime"], recorded.sensitive) == (7, ["fio_size"])
    assert experiments.named_hosts(request) == ["files.example"]
