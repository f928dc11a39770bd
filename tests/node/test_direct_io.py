"""Under gVisor, the device sees each request of a direct case."""

import json

import pytest

pytestmark = pytest.mark.node


def skip_without_a_device(campaign):
    if not campaign.trials[0]["evidence"]["host"]["device"]:
        pytest.skip("the test disk is on no block device")


def test_every_pattern_on_the_disk_and_why_not_in_an_overlay(fio):
    campaign = fio("gvisor", fio_patterns="read,write,randrw", fio_targets="disk,root", fio_size="16M", fio_jobs=2)
    assert campaign.status == 0
    skip_without_a_device(campaign)
    assert {row["case"][-4:] for row in campaign.rows() if "cached" in row["flags"]} == {"root"}
    assert "gvisor_nooverlay" in campaign.output
    for trial in (each for each in campaign.trials if each["case"].endswith("disk")):
        [job], host = json.loads(campaign.raw(trial, "stdout"))["jobs"], trial["evidence"]["host"]
        assert all(host[f"device_{way}_requests"] >= job[way]["total_ios"] for way in ("read", "write"))
        assert host["resident_bytes"] == 0


def test_syncs_have_a_latency_that_fits_the_run(fio):
    campaign = fio("native", fio_patterns="write", fio_sync_every=1, fio_direct=False)
    assert campaign.status == 0
    rate, write, sync = (
        float(campaign.rows(metric=metric)[0]["value"])
        for metric in ("write_iops", "write_latency_mean", "sync_latency_mean")
    )
    assert rate * (write + sync) == pytest.approx(1, abs=0.2)


@pytest.mark.long
def test_a_databases_files(measure):
    campaign = measure("playbooks/mysql.yml", "-l", "gvisor,gvisor_cached")
    assert campaign.status == 0
    assert campaign.flagged("cached") == {"gvisor_cached"}
    [trial] = (each for each in campaign.trials if each["platform"] == "gvisor")
    assert "sbtest1.ibd" in trial["evidence"]["direct_io"]["forced"]


@pytest.mark.long
def test_sysbench_writes_noise(measure):
    campaign = measure("playbooks/sysbench_fileio.yml", "-l", "native,gvisor", sysbench_fileio_modes="rndwr,seqrewr")
    assert campaign.status == 0
    skip_without_a_device(campaign)
    assert campaign.flagged("cached") == set()
    assert ["writes are noise" in campaign.raw(trial, "stderr") for trial in campaign.trials] == [True] * 4
