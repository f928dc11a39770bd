"""Studies at the smoke size, on real sandboxes."""

import csv
import html
import re

import pytest
from support.playbooks import ROOT

from isobench.claims.reading import find_study, read_study

pytestmark = pytest.mark.node


def claims(campaign, status=0):
    assert campaign.status == status
    with (campaign.folder / "claims.csv").open(newline="") as file:
        return {row["claim"]: row for row in csv.DictReader(file)}


@pytest.mark.parametrize(
    ("study", "limit", "judged", "unmeasured", "reason"),
    [
        ("agache2020", "native,qemu", "qboot_saves_time", "firecracker_maps_least", "firecracker was not selected"),
        ("lee2023", "docker,gvisor", "transitions_and_files_lead_gvisor", "kata_is_slowest", "kata was not selected"),
        ("anjali2020", "native,docker", "docker_maps_like_native", "cpu_load_footprints", "gcov"),
        ("felter2014", "native,docker", "linpack_docker", "stream_kvm", "qemu was not selected"),
        ("vanrijn2021", "native,docker", "bridges_cost_bandwidth", "finding_28", "no measurement can settle"),
        ("volpert2024", "podman", None, "unused_shares_can_be_taken", "no case *-steal"),
    ],
)
@pytest.mark.long
def test_a_study_leaves_measurements_verdicts_and_a_report(measure, study, limit, judged, unmeasured, reason):
    campaign = measure(f"playbooks/{study}.yml", "-l", limit)
    found, page = claims(campaign), html.unescape((campaign.folder / "report.html").read_text())
    assert {row["platform"].partition("_")[0] for row in campaign.rows()} == set(limit.split(","))
    assert campaign.output.index("Estimated time") < campaign.output.index("Start the trials")
    assert "0 of " in campaign.output and f"not judgeable  {unmeasured}: " in campaign.output
    assert {row["verdict"] for row in found.values()} <= {"inconclusive", "not measured"}
    assert found[unmeasured]["verdict"] == "not measured"
    assert reason in found[unmeasured]["reason"] and found[unmeasured]["reason"] in page
    if judged and "cannot" not in found[judged]["reason"]:  # a kernel may lack what an observer needs
        assert (found[judged]["verdict"], "other method" in found[judged]["flags"]) == ("inconclusive", True)
        assert found[judged]["by_platform"].endswith(": inconclusive")
    assert any(f'<img alt="{each.name}: ' in page for each in read_study(find_study(study)).figures)
    if "gvisor_systrap_gofer" in campaign.plan["platforms"]:
        assert "<td>stand-in<td>gvisor<td>gvisor_kvm_gofer<td>gvisor_systrap_gofer (platform systrap" in page


def test_the_manuals_own_study_outside_the_repository(measure, tmp_path):
    playbook, claims_file = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/studies.md").read_text(), re.DOTALL)
    (tmp_path / "study.yml").write_text(playbook)
    (tmp_path / "claims.yml").write_text(claims_file)
    campaign = measure(tmp_path / "study.yml", "-t", "primes", campaign_reset="none")
    assert {row["platform"] for row in campaign.rows(metric="throughput")} == {"native", "gvisor"}
    assert "this has 1 run" in claims(campaign)["no_cpu_cost"]["reason"]
    assert (campaign.folder / "sources/study.playbook.yml").read_text() == playbook


@pytest.mark.noise_proof
def test_a_study_of_which_nothing_can_run_still_gives_its_reasons(measure):
    campaign = measure("playbooks/anjali2020.yml", "-l", "native", "-t", "coverage")
    assert {row["verdict"] for row in claims(campaign).values()} == {"not measured"}
    assert "gcov kernel" in claims(campaign)["isolation_runs_more_kernel_code"]["reason"]
    assert not (campaign.folder / "sources").exists()


@pytest.mark.noise_proof
@pytest.mark.long
def test_coverage_that_waits_for_its_kernel_is_not_called_unasked(measure):
    campaign = measure("playbooks/anjali2020.yml", "-l", "native", "-t", "coverage,mmap", coverage_reboot=True)
    assert "the study's other campaign" in claims(campaign, status=2)["isolation_runs_more_kernel_code"]["reason"]
    assert "reboot the controller" in campaign.output
