"""Verdicts on described campaigns. tests/node/test_validate.py judges real ones."""

import json
from xml.etree import ElementTree

import pytest

from isobench.validation import output
from isobench.validation.expectations import holds
from isobench.validation.judging import judge

POLICY = {"required": [], "inherited": [], "allow": [], "expect": {}, "tolerance": 0.05, "tolerances": None}
POLICY |= {"shift": 0.015, "baselines": [], "absent": None}


@pytest.fixture
def baseline(new_campaign, runs):
    earlier = new_campaign("baseline")
    for platform in ("native", "podman", "docker"):
        earlier.timed(platform, runs(1.0), node="old")
    return {"baselines": [{"folder": str(earlier.path), "node": "old"}]}


@pytest.fixture
def verdict(campaign, isobench):
    """The exit code, and the checks that did not pass."""

    def verdict(setbacks=None, **policy):
        checks = [{"platform": name, "name": "disk", "status": "pass", "detail": ""} for name in ("native", "podman")]
        campaign.write("checks/node1.json", json.dumps({"checks": checks}))
        validation = judge(campaign.path, {"node1": POLICY | policy}, setbacks or {})
        output.write(validation, campaign.path)
        others = {(each.platform, each.name): each.status for each in validation.checks if each.status != "pass"}
        return isobench("verdict", campaign.path).exit_code, others

    return verdict


ELAPSED = "command / sleep / elapsed"


def test_only_the_platforms_that_were_run_are_compared(campaign, runs, baseline, verdict):
    campaign.timed("native", runs(1.0)).timed("podman", runs(0.5))
    assert verdict(**baseline) == (0, {})


def test_a_regression_is_named_in_every_file(campaign, runs, baseline, verdict, isobench):
    campaign.timed("native", runs(1.0)).timed("podman", runs(1.2))
    assert verdict(**baseline, allow=["no_baseline", "emulated", "inconclusive"]) == (1, {("podman", ELAPSED): "fail"})
    junit = ElementTree.parse(campaign.path / "junit.xml").getroot()
    (failed,) = junit.iterfind(".//testcase[failure]")
    assert (junit.get("failures"), failed.get("classname"), failed.get("name")) == ("1", "node1.podman", ELAPSED)
    assert json.loads((campaign.path / "validation.json").read_text())["outcome"] == "fail"
    isobench("report", campaign.path, "--out", campaign.path)
    assert "Worse: 1.20 times the baseline" in (campaign.path / "report.html").read_text()


def test_a_tolerance_file(campaign, runs, baseline, verdict, tmp_path):
    campaign.timed("podman", runs(1.2))
    (tmp_path / "tolerances.yml").write_text("- {platform: podman, tolerance: 30%}")
    assert verdict(**baseline, tolerances=str(tmp_path / "tolerances.yml")) == (0, {})


@pytest.mark.parametrize(("allow", "code", "status"), [([], 3, "inconclusive"), (["inconclusive"], 0, "allowed")])
def test_too_few_runs(campaign, baseline, verdict, allow, code, status):
    campaign.timed("native", [1.0])
    assert verdict(**baseline, allow=allow) == (code, {("native", ELAPSED): status})


@pytest.mark.parametrize(("allow", "code", "status"), [([], 1, "fail"), (["no_baseline"], 0, "allowed")])
def test_with_no_baseline_nothing_is_inconclusive(campaign, verdict, allow, code, status):
    campaign.timed("native", [1.0])
    assert verdict(allow=allow) == (code, {("", "baseline"): status})


def test_a_required_platform_needs_a_baseline_of_its_own(campaign, new_campaign, runs, verdict):
    earlier = new_campaign("earlier").timed("native", runs(1.0))
    campaign.timed("native", runs(1.0)).timed("podman", runs(9.0))
    policy = {"baselines": [{"folder": str(earlier.path), "node": "node1"}]}
    assert verdict(**policy) == (0, {("podman", "baseline"): "skipped"})
    assert verdict(**policy, required=["podman"]) == (1, {("podman", "baseline"): "fail"})


@pytest.mark.parametrize(("allow", "code"), [(["no_baseline"], 1), (["no_baseline", "emulated"], 0)])
def test_emulation(campaign, verdict, allow, code):
    campaign.timed("native", [1.0], emulated=True)
    assert verdict(allow=allow)[0] == code


def test_a_failed_trial_and_an_absent_platform_fail(campaign, verdict):
    campaign.timed("native", [1.0]).trial("native", status="failed", reason="it hung")
    campaign.plan(left_out={name: {"cause": "No KVM."} for name in ("kata", "osv")})
    code, others = verdict(allow=["no_baseline"], required=["kata"])
    assert (code, [others[name, "starts"] for name in ("native", "kata", "osv")]) == (1, ["fail", "fail", "skipped"])


def test_a_runtime_that_the_baseline_has_must_be_there(campaign, runs, baseline, verdict):
    campaign.timed("native", runs(1.0)).plan(left_out={name: {"cause": "Not installed."} for name in ("podman", "lxc")})
    statuses = {("podman", "starts"): "fail", ("docker", "starts"): "fail", ("lxc", "starts"): "skipped"}
    assert verdict(**baseline, inherited=["native", "podman", "docker"]) == (1, statuses)


def test_a_retried_failure_fails(campaign, verdict):
    campaign.trial("native", status="failed", reason="it hung")
    campaign.trial("native", position=1, attempt=2)
    assert verdict(allow=["no_baseline"])[1]["native", "starts"] == "fail"


def test_several_baselines_show_the_shift(campaign, new_campaign, runs, verdict):
    campaign.timed("native", runs(1.12))
    earlier = [new_campaign(f"b{each}").timed("native", runs(each)) for each in (1.0, 0.92, 1.08)]
    earlier[1].timed("native", runs(1), case="not repeated")
    baselines = [{"folder": str(each.path), "node": "node1"} for each in earlier]
    assert verdict(baselines=baselines[:1]) == (1, {("native", ELAPSED): "fail"})
    assert verdict(baselines=baselines) == (3, {("native", ELAPSED): "inconclusive"})


def test_a_platform_whose_limits_were_not_checked_fails(campaign, verdict):
    campaign.timed("lxc", [1.0])
    assert verdict(allow=["no_baseline"])[1]["lxc", "limits"] == "fail"


def test_a_node_that_did_not_finish_fails_and_its_text_stays_text(campaign, verdict):
    campaign.timed("native", [1.0])
    assert verdict({"node1": {"msg": "<lost>\x1b[2J"}}, allow=["no_baseline"]) == (1, {("", "finishes"): "fail"})
    assert ElementTree.parse(campaign.path / "junit.xml").find(".//failure").text == "<lost>\\x1b[2J"


def test_expectations(campaign, verdict):
    campaign.timed("native", [1.0])
    campaign.write("nodes/node1/provenance.json", json.dumps({"tuning": {"smt": "on", "turbo": "off", "ksm": "off"}}))
    platform = campaign.plan()["platforms"]["native"] | {"versions": {"crun": "1.8.1-1+deb12u1"}}
    campaign.plan(platforms={"native": platform}, tuning={"turbo": "off"})
    expect = {
        "versions.crun": ">=1.8",
        "Tuning.KSM": "OFF",
        "tuning.smt": "off",
        "tuning.turbo": "off",
        "tunning.smt": "on",
    }
    code, others = verdict(allow=["no_baseline"], expect=expect)
    failed = [name for (_, name), status in others.items() if status == "fail"]
    assert (code, failed) == (1, ["expect tuning.smt", "expect tuning.turbo", "expect tunning.smt"])


@pytest.mark.parametrize(
    ("value", "wanted", "expected"),
    [
        ("6.12.0-amd64", ">=6.2", True),
        ("6.1.9", ">=6.1, <6.2", True),
        ("6.1.9", "<=6.1", True),
        ("6.1.9", ">6.1.9", False),
        ("1:7.2+dfsg", ">=7", True),
        ("0.0~20240729.0-4", ">= 20240101", True),
        ("4.30.1", "4.3.*", False),
        ("4.3.1", "4.3.*", True),
        ("always [madvise] never", "*[madvise]*", True),
        ("always [madvise] never", "*[never]*", False),
        ("own", ">=1", False),
        ("0x830107a", "<1", False),
        ("6.1", ">=six", False),
    ],
)
def test_matching(value, wanted, expected):
    assert holds(value, wanted) is expected


def test_a_campaign_that_is_no_validation_is_bad_input(campaign, isobench):
    result = isobench("verdict", campaign.timed("native", [1.0]).path)
    assert (result.exit_code, "no validation.json" in result.stderr) == (2, True)


def test_daemons_that_were_to_be_checked_and_were_not(campaign, verdict):
    campaign.timed("native", [1.0])
    assert verdict(allow=["no_baseline"], daemons=["docker"])[1]["", "daemons"] == "fail"
