"""The shipped studies, judged on their papers' own values."""

import re
from dataclasses import replace

import pytest
import yaml
from support.playbooks import ROOT

from isobench.claims.judging import judge
from isobench.claims.reading import SHIPPED, read_study
from isobench.claims.replication import published_rows
from isobench.claims.results import Results
from isobench.reading.observers.isolation_scores import similarity
from isobench.reading.series import split_series

STUDIES = {path.stem: read_study(path) for path in sorted(SHIPPED.glob("*.yml"))}


def verdicts(study, swapped=()):
    rows, results = published_rows(study), Results(study, "")
    rows["platform"] = rows["platform"].replace(dict(zip(swapped, reversed(swapped), strict=True)))
    results.add(study.name, split_series(rows), None, imported=True)
    return {claim.name: judge(claim, results) for claim in study.claims}


@pytest.mark.parametrize(
    ("name", "reproduced"),
    [
        ("agache2020", 20),
        ("anjali2020", 13),
        ("felter2014", 24),
        ("lee2023", 5),
        ("vanrijn2021", 3),
        ("volpert2024", 14),
    ],
)
def test_the_papers_values_bear_out_every_check_that_they_cover(name, reproduced):
    found = verdicts(STUDIES[name]).values()
    assert {outcome.verdict for each in found for outcome in each.outcomes} <= {"reproduced", "not measured"}
    assert sum(each.verdict == "reproduced" and "no interval" in each.flags for each in found) == reproduced


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_no_threshold_sits_on_a_published_value(study):
    """The paper's own result, measured again with the least noise, would then be inconclusive."""
    outcomes = [each for claim in verdicts(study).values() for each in claim.outcomes if each.verdict == "reproduced"]
    close = (
        each for each in outcomes if not each.check.condition.settled_by(each.estimate * 0.995, each.estimate * 1.005)
    )
    assert [each.sentence for each in close] == []


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_every_experiment_says_which_of_its_settings_may_differ(study):
    assert [name for name, each in study.experiments.items() if each.may_differ is None] == []


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_each_ratio_that_a_paper_states_meets_its_threshold(study):
    stated = [check for claim in study.claims for check in claim.checks if check.stated]
    assert [check for check in stated if not check.condition.settled_by(check.stated, check.stated)] == []


@pytest.mark.parametrize(
    ("name", "swapped", "claims"),
    [
        ("felter2014", ("native", "qemu"), ["linpack_untuned_kvm", "randomaccess_kvm", "random_io_kvm"]),
        ("felter2014", ("docker", "docker_layered"), ["mysql_layered", "mysql_docker"]),
        ("anjali2020", ("gvisor", "firecracker"), ["firecracker_allows_fewest", "firecracker_pings_slowest"]),
        ("vanrijn2021", ("kata", "gvisor"), ["finding_13"]),
        ("lee2023", ("kata", "firecracker"), ["firecracker_wins_large_random_reads", "firecracker_wins_random_writes"]),
        ("volpert2024", ("podman", "kata"), ["kata_keeps_more_writes_than_podman", "podman_isolates_the_disk_poorly"]),
    ],
)
def test_swapped_labels_contradict_the_claims_that_order_them(name, swapped, claims):
    found = verdicts(STUDIES[name], swapped)
    assert {found[claim].verdict for claim in claims} == {"contradicted"}


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_every_strict_order_of_two_platforms_turns_with_their_labels(study):
    turned = 0
    for claim in verdicts(study).values():
        for outcome in claim.outcomes:
            of, to, condition = outcome.check.of, outcome.check.to, outcome.check.condition
            orders = to and replace(of, platform=to.platform) == to and not condition.low <= 1 <= condition.high
            if orders and outcome.verdict == "reproduced":
                alone = replace(study, claims=[replace(claim.claim, checks=[outcome.check])])
                assert verdicts(alone, (of.platform, to.platform))[claim.claim.name].verdict == "contradicted"
                turned += 1
    assert turned > 0


def test_all_28_of_van_rijns_findings_are_accounted_for():
    found = (re.match(r"finding_(\d+)", claim.name) for claim in STUDIES["vanrijn2021"].claims)
    assert {int(each[1]) for each in found if each} == set(range(1, 29))


def test_table_4_was_typed_in_right():
    table = published_rows(STUDIES["volpert2024"]).pivot(index=["platform", "case"], columns="metric", values="value")
    assert len(table) == 38
    assert list(map(similarity, table["I_intFree"], table["I_plr"])) == pytest.approx(list(table["S_I"]), abs=0.015)


def test_each_studys_pin_set_has_the_versions_that_its_report_compares_with():
    sets = yaml.safe_load((ROOT / "group_vars/all/pins.yml").read_text())["pin_studies"]
    pinned = {
        name: {key: pin["version"] for key, pin in pins.items() if "version" in pin} for name, pins in sets.items()
    }
    assert pinned == {name: study.versions for name, study in STUDIES.items()}
