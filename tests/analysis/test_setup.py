"""The report says where a campaign ran: on which CPUs, and on which disk."""

import json
import re
import shutil

import pytest
from support.layouts import XEON_6230
from support.playbooks import ROOT


@pytest.fixture
def report(isobench, tmp_path):
    """Of the first release's campaign of fio, with these changes to its plan and to its test disk."""

    def report(plan=(), **test_disk):
        node = shutil.copytree(ROOT / "tests/analysis/formats/1", tmp_path / "campaign") / "nodes/localhost"
        stored, provenance = (json.loads((node / name).read_text()) for name in ("plan.json", "provenance.json"))
        (node / "plan.json").write_text(json.dumps(stored | dict(plan)))
        provenance["test_disk"] |= test_disk
        (node / "provenance.json").write_text(json.dumps(provenance))
        result = isobench("report", tmp_path / "campaign", "--out", tmp_path / "out")
        assert result.exit_code == 0, result.stderr
        return " ".join(result.stdout.split()), (tmp_path / "out/report.html").read_text().partition('id="setup"')[2]

    return report


def test_every_cpu_is_drawn_with_what_ran_on_it(report):
    sandbox = {"vcpus": 1, "cpus": [2], "memory": None, "guest_memory": 1 << 30, "spare_cpus": [4, 6]}
    _, page = report({"cores": [core.to_json() for core in XEON_6230.machine().cores], "sandbox": sandbox})
    roles = {int(cpu): role for role, cpu in re.findall(r'<span class="(\w+)">(\d+)</span>', page)}
    assert roles == dict.fromkeys(range(80), "idle") | {2: "sandbox", 4: "spare", 6: "spare"}
    assert (page.count('class="socket"'), page.count('class="numa"'), "sandbox: 2<" in page) == (2, 4, True)


def test_a_volume_over_unlike_disks_is_named_and_warned_of(report):
    said, page = report(device="dm-0", disks="sda sdb", disk="HDD <1>, 1000 GB + SSD, 480 GB")
    assert "The test disk was ext4 on dm-0, on sda sdb (HDD &lt;1&gt;, 1000 GB + SSD, 480 GB)." in page
    assert "a volume over unlike disks" in said


def test_alike_disks_behind_a_controller(report):
    said, page = report(device="md0", disks="sda sdb", disk="PERC, 480 GB + PERC, 480 GB", raid_controller="hpsa")
    assert "behind a RAID controller (hpsa)" in page and "unlike disks" not in said
