"""calibrate.yml on this machine."""

import csv

import pytest
from support import machine, playbooks

pytestmark = pytest.mark.node


def calibrate(node, results, limit, **settings):
    campaign = playbooks.measure(results, "playbooks/calibrate.yml", "-l", limit, **node, **settings)
    assert machine.leftovers() == []
    with (campaign.folder / "calibration.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert list(rows[0]) == ["node", "platform", "check", "expected", "measured", "status"]
    assert 'id="calibration"' in (campaign.folder / "report.html").read_text()
    return campaign, {(row["platform"], row["check"]): row for row in rows}


@pytest.mark.parametrize("limit", ["gvisor", pytest.param("native,podman,docker,lxc", marks=pytest.mark.long)])
def test_a_sound_platform_gives_every_known_answer(node, tmp_path, limit):
    campaign, rows = calibrate(node, tmp_path, limit)
    assert (campaign.status, len(rows)) == (0, 7 * len(limit.split(",")))
    if skipped := [key for key, row in rows.items() if row["status"] == "skipped"]:
        pytest.skip(f"this machine cannot do {skipped}")
    assert {row["status"] for row in rows.values()} == {"pass"}
    for trial in campaign.trials:
        assert (trial["evidence"]["throttling"]["quota_seconds"] > 0) == (trial["case"] == "half-a-cpu")


def test_a_cache_exceeds_the_throttled_device(node, tmp_path):
    campaign, rows = calibrate(node, tmp_path, "gvisor_cached", campaign_repetitions=1)
    if (rate := rows["gvisor_cached", "disk_rate"])["status"] == "skipped":
        pytest.skip("this machine cannot throttle a loop device")
    assert (campaign.status != 0, rate["status"]) == (True, "fail")
    assert float(rate["measured"]) > 2 * float(rate["expected"])
