"""One smoke campaign on the four platforms that need no KVM."""

import json
import os

import pytest
from support import machine, playbooks

pytestmark = [pytest.mark.node, pytest.mark.smoke]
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


def test_direct_reads_reach_the_device_everywhere(smoke):
    if not smoke.trials[0]["evidence"]["host"]["device"]:
        pytest.skip("the test disk is on no block device")
    assert smoke.flagged("cached") == set()
    assert "gvisor: isobench set O_DIRECT" in smoke.output


def test_latency_is_the_whole_of_it(smoke):
    for trial in smoke.trials:
        read = json.loads(smoke.raw(trial, "stdout"))["jobs"][0]["read"]
        for metric, part in (("read_latency_p99", "lat_ns"), ("read_completion_p99", "clat_ns")):
            (row,) = smoke.rows(position=str(trial["position"]), metric=metric)
            assert float(row["value"]) == pytest.approx(read[part]["percentile"]["99.000000"] / 1e9)


def test_no_platform_has_huge_pages_and_each_program_is_proven(smoke):
    evidence = {trial["platform"]: trial["evidence"] for trial in smoke.trials}
    assert (evidence["qemu"]["inside"]["huge_pages"], evidence["qemu"]["huge_bytes"]) == ("never", 0)
    assert evidence["podman"]["programs"] == {"podman": "running", "crun": "loaded"}
    differences = (smoke.folder / "report.html").read_text().partition("How the platforms differ")[2]
    assert all(text in differences for text in ("core scheduling", "in an iothread", "made direct on the host"))


def test_the_lock_is_exact(smoke):
    assert all(pin["version"] for pin in smoke.lock["components"].values())
    assert set(smoke.lock["components"]) == {"podman", "crun", "gvisor", "qemu"}
    assert smoke.lock["images"]["runtimes"]["packages"]["podman"] == smoke.lock["components"]["podman"]["version"]
    assert "fio" in smoke.lock["images"]["userland_fio"]["packages"]


def test_the_table_and_the_report_are_there(smoke):
    table = smoke.output.partition("read_iops")[2]
    assert all(platform in table for platform in FOUR)
    assert str(smoke.folder / "report.html") in smoke.output
    assert "<svg" in (smoke.folder / "report.html").read_text()


def test_the_output_and_the_report_say_what_ran_and_where(smoke):
    setup = (smoke.folder / "report.html").read_text().partition('id="setup"')[2]
    assert "gvisor 20240729.0, released 2024-07-29; pin_set=upstream has " in smoke.output
    assert "2024-07-29" in setup and "The test disk was " in setup
    assert f'"sandbox">{smoke.plan["sandbox"]["cpus"][0]}<' in setup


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
    assert "has no podman 0.1" in refused.output
