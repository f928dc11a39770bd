"""One smoke campaign on the four platforms that need no KVM."""

import json
import os

import pytest
from support import machine, playbooks

pytestmark = pytest.mark.node
FOUR = {"native", "podman", "gvisor", "qemu"}


@pytest.fixture(scope="module")
def smoke(node, tmp_path_factory):
    campaign = playbooks.measure(tmp_path_factory.mktemp("results"), "fio.yml", "-l", ",".join(FOUR), **node)
    assert campaign.status == 0
    return campaign


def test_every_trial_gives_fios_own_iops(smoke):
    assert len(smoke.trials) == 8
    for trial in smoke.trials:
        (row,) = smoke.rows(position=str(trial["position"]), metric="read_iops")
        assert (row["platform"], row["unit"], row["better"]) == (trial["platform"], "op/s", "higher")
        assert float(row["value"]) == json.loads(smoke.raw(trial, "stdout"))["jobs"][0]["read"]["iops"] > 0


def test_each_block_is_shuffled_anew(smoke):
    first, second = ([trial["platform"] for trial in smoke.trials if trial["repetition"] == n] for n in (1, 2))
    assert set(first) == set(second) == FOUR
    assert first != second


def test_only_an_emulated_guest_is_flagged_emulated(smoke):
    accelerator = smoke.plan["platforms"]["qemu"]["options"]["accelerator"]
    assert smoke.flagged("emulated") == ({"qemu"} if accelerator == "tcg" else set())


def test_each_platform_shows_its_kernel_from_inside(smoke):
    kernels = {trial["platform"]: trial["evidence"]["inside"]["kernel"] for trial in smoke.trials}
    assert {platform for platform, kernel in kernels.items() if kernel == os.uname().release} == {"native", "podman"}


def test_all_get_the_same_size(smoke):
    assert smoke.flagged("missized") == set()
    assert {trial["evidence"]["inside"]["filesystem"] for trial in smoke.trials}.isdisjoint({"tmpfs", "overlay"})


def test_gvisors_direct_reads_are_flagged_cached(smoke):
    assert "gvisor" in smoke.flagged("cached")


def test_the_lock_is_exact(smoke):
    assert all(pin["version"] for pin in smoke.lock["components"].values())
    assert set(smoke.lock["components"]) == {"podman", "crun", "gvisor", "qemu"}
    assert "fio" in smoke.lock["images"]["userland_fio"]["packages"]


def test_the_table_and_the_report_are_there(smoke):
    table = smoke.output.partition("read_iops")[2]
    assert all(platform in table for platform in FOUR)
    assert str(smoke.folder / "report.html") in smoke.output
    assert "<svg" in (smoke.folder / "report.html").read_text()


def test_nothing_is_left_behind(smoke):
    assert machine.leftovers() == []


def test_its_lock_reproduces_it(smoke, fio):
    again = fio("native,gvisor", pin_set=smoke.node / "lock.yml")
    assert again.status == 0
    assert again.lock["components"]["gvisor"] == smoke.lock["components"]["gvisor"]
    assert again.lock["images"]["userland_fio"] == smoke.lock["images"]["userland_fio"]


def test_a_lock_with_another_version_is_refused(smoke, fio, tmp_path):
    lock = smoke.lock
    lock["components"]["podman"]["version"] = "0.1"
    (tmp_path / "lock.json").write_text(json.dumps(lock))
    refused = fio("podman", pin_set=tmp_path / "lock.json")
    assert refused.status != 0
    assert "locked to 0.1" in refused.output
