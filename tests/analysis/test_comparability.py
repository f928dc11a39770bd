"""One rule decides what two series can show, in the report, the gate and the claims alike."""

import csv
import io
import json
import math

import numpy as np
import pytest

NATIVE, GVISOR = ({"platform": name, "case": "io read"} for name in ("native", "gvisor"))
PLATFORMS = "--base-platform", "native", "--new-platform", "gvisor"
TIME = {"unit": "s", "better": "lower"}


@pytest.fixture
def judged(isobench, read_rows, tmp_path):
    """What each makes of gvisor against native: the summary's row, the gate's, and the claim's."""

    def judged(path, condition="within 5%", metric="iops", experiment=None, **check):
        claim = {"says": "So.", "experiment": "io", "metric": metric, "of": "gvisor", "to": "native", "is": condition}
        claims = {"it": {key: value for key, value in (claim | check).items() if value}}
        study = {"platforms": ["native", "gvisor"], "experiments": {"io": experiment or {}}, "claims": claims}
        (tmp_path / "claims.yml").write_text(json.dumps(study))
        report = isobench("report", path, "--study", tmp_path / "claims.yml", "--out", tmp_path / "out")
        assert report.exit_code == 0, report.stderr
        gate = isobench("compare", path, *PLATFORMS, "--format", "csv")
        row = next(csv.DictReader(io.StringIO(gate.stdout))) | {"said": " ".join(gate.stderr.split())}
        return read_rows(tmp_path / "out/summary.csv")[-1], row, read_rows(tmp_path / "out/claims.csv")[0]

    return judged


@pytest.fixture
def table(write_table, runs):
    def table(centre=100, base="", new="", **columns):
        sides = (runs(100), NATIVE | columns | {"flags": base}), (runs(centre), GVISOR | columns | {"flags": new})
        return write_table("m.csv", *sides)

    return table


@pytest.mark.parametrize("centre", [100, 50])
@pytest.mark.parametrize(
    ("side", "flag"),
    [("new", "cached"), ("base", "Emulated"), ("new", "MISSIZED"), ("base", "noisy, observed"), ("new", "undersized")],
)
def test_series_under_different_flags_get_no_ratio_and_no_verdict(judged, table, side, flag, centre):
    summary, gate, claim = judged(table(centre, **{side: flag}))
    assert (summary["ratio"], gate["ratio"], gate["verdict"], claim["verdict"]) == ("", "", *["inconclusive"] * 2)
    assert all(
        flag.lower().split()[-1] in text for text in (summary["warnings"], gate["said"], claim["reason"].lower())
    )


def test_one_flag_in_two_spellings_is_one_flag(judged, table):
    summary, gate, claim = judged(table(base="Cached", new=" CACHED "))
    assert (summary["ratio"], gate["verdict"], claim["verdict"]) == ("1", "same", "reproduced")


@pytest.mark.parametrize(
    ("base", "new", "centre", "columns", "condition", "of_gate", "of_claim"),
    [
        ("", "client_bound", 100, {}, "at least 0.9", "same", "reproduced"),
        ("", "Client-Bound", 100, {}, "within 5%", "same", "inconclusive"),
        ("", "client_bound", 50, {}, "below 0.6", "inconclusive", "inconclusive"),
        ("", "client_bound", 200, {}, "below 0.6", "better", "contradicted"),
        ("client_bound", "", 50, {}, "below 0.6", "worse", "reproduced"),
        ("client_bound", "", 200, {}, "above 1", "inconclusive", "inconclusive"),
        ("client_bound", "client_bound", 100, {}, "within 5%", "inconclusive", "inconclusive"),
        ("", "client_bound", 200, TIME, "above 1.5", "inconclusive", "inconclusive"),
        ("", "client_bound", 50, TIME, "below 0.6", "better", "reproduced"),
    ],
)
def test_a_client_bound_series_is_a_bound(judged, table, base, new, centre, columns, condition, of_gate, of_claim):
    _, gate, claim = judged(table(centre, base, new, **columns), condition)
    assert (gate["verdict"], claim["verdict"]) == (of_gate, of_claim)


def test_the_report_shows_a_bound_as_one(judged, table, tmp_path):
    summary, *_ = judged(table(50, new="client_bound"))
    assert (float(summary["ratio"]), float(summary["ratio_high"])) == (0.5, math.inf)
    assert '<div class=""><b>≥0.500' in (tmp_path / "out/report.html").read_text()


@pytest.mark.parametrize("side", ["base", "new"])
@pytest.mark.parametrize("centre", [60, 100, 160])
def test_a_side_whose_every_run_is_noisy_decides_nothing(judged, table, side, centre):
    _, gate, claim = judged(table(centre, **{side: "Noisy"}))
    assert (gate["verdict"], claim["verdict"], "every run" in gate["said"]) == ("inconclusive", "inconclusive", True)


def test_some_noisy_runs_change_nothing(judged, write_table, runs):
    noisy = (runs(100)[7:], GVISOR | {"flags": "noisy"})
    _, gate, claim = judged(write_table("m.csv", (runs(100), NATIVE), (runs(100, 7), GVISOR), noisy))
    assert (gate["verdict"], claim["verdict"]) == ("same", "reproduced")


@pytest.mark.parametrize(
    ("implies", "verdict"),
    [("cached", "reproduced"), ({"cached": "gvisor"}, "reproduced"), ({"cached": ["native"]}, "inconclusive")],
)
def test_a_study_may_declare_a_flag_that_its_method_implies(judged, table, implies, verdict):
    claim = judged(table(new="cached"), experiment={"implies": implies})[2]
    assert (claim["verdict"], claim["flags"]) == (verdict, "cached")


@pytest.mark.parametrize(
    ("flag", "condition", "verdict"),
    [
        ("", "above 90", "reproduced"),
        ("cached", "above 90", "inconclusive"),
        ("client_bound", "above 90", "reproduced"),
        ("client_bound", "below 110", "inconclusive"),
    ],
)
def test_a_claim_on_a_value_is_held_to_the_same_rule(judged, table, flag, condition, verdict):
    assert judged(table(new=flag), condition, to=None)[2]["verdict"] == verdict


def test_a_claims_threshold_is_in_the_unprefixed_unit(judged, table):
    assert judged(table(unit="ms", better="lower"), "below 0.2", to=None)[2]["verdict"] == "reproduced"


def thirty(slow, factor, seed):
    """Times within a fraction of a percent of 1, of which some are longer."""
    values = 1 + 0.003 * np.random.default_rng(seed).normal(size=30)
    values[:slow] *= factor
    return values


@pytest.mark.parametrize(
    ("in_base", "in_new", "passes"),
    [
        ((0, 1), (10, 30), False),
        ((0, 1), (2, 30), False),
        ((0, 1), (8, 1.2), False),
        ((1, 30), (10, 30), False),
        ((5, 1.3), (5, 30), False),
        ((0, 1), (1, 30), True),
        ((0, 1), (8, 1.04), True),
        ((5, 30), (5, 30), True),
    ],
)
def test_a_tail_that_the_base_lacks_is_no_pass(judged, write_table, in_base, in_new, passes):
    summary, gate, claim = judged(
        write_table("m.csv", (thirty(*in_base, 1), NATIVE | TIME), (thirty(*in_new, 2), GVISOR | TIME))
    )
    assert (gate["verdict"], claim["verdict"]) == (("same", "reproduced") if passes else ("inconclusive",) * 2)
    assert ("tail" in gate["said"], "tail" in summary["warnings"]) == (not passes, not passes)


def test_a_tail_on_the_good_side_passes_and_one_that_supports_a_claim_leaves_it(judged, write_table):
    table = write_table("m.csv", (thirty(0, 1, 1), NATIVE), (2 * thirty(6, 30, 2), GVISOR))
    _, gate, claim = judged(table, "above 1.5")
    assert (gate["verdict"], claim["verdict"]) == ("better", "reproduced")


def test_a_tail_within_each_trial_is_seen(judged, tmp_path):
    """Each trial counts by its median, which a third of its starts do not move."""
    rows = [
        f"{platform},boot,io read,{trial},{2 * trial + slow // 10},iops,{value},s"
        for platform, slow in (("native", 0), ("gvisor", 10))
        for trial in range(1, 11)
        for value in thirty(slow, 30, trial + slow)
    ]
    (tmp_path / "m.csv").write_text(
        "\n".join(["platform,benchmark,case,repetition,position,metric,value,unit", *rows, ""])
    )
    _, gate, claim = judged(tmp_path / "m.csv")
    assert (gate["verdict"], claim["verdict"]) == ("inconclusive", "inconclusive")


@pytest.mark.parametrize("column", ["repetition", "run", "timestamp", "note"])
def test_copied_rows_count_once(judged, tmp_path, column):
    rows = [
        f"{platform},disk,io read,{'' if column == 'note' else run},iops,{value},op/s\n"
        for platform, values in (("native", (500, 504, 515)), ("gvisor", (401, 406, 407)))
        for run, value in enumerate(values, 1)
    ]
    (tmp_path / "m.csv").write_text(f"platform,benchmark,case,{column},metric,value,unit\n" + "".join(rows * 4))
    summary, gate, claim = judged(tmp_path / "m.csv")
    assert (summary["n"], summary["ratio_low"], gate["verdict"], claim["verdict"]) == ("3", "", *["inconclusive"] * 2)
    assert "copies 9" in summary["warnings"]


@pytest.mark.parametrize("values", [[7] * 8, [7, 8, 9, 7, 8, 9, 8, 8], [7, 8, 12, 7, 8, 12, 8, 9]])
def test_equal_values_of_separate_runs_all_count(judged, write_table, values):
    assert judged(write_table("m.csv", (values, NATIVE), (values, GVISOR)))[0]["n"] == "8"


@pytest.mark.parametrize("retried", [False, True])
def test_a_failure_stays_a_failure_in_the_folder_and_in_its_table(judged, campaign, runs, isobench, retried):
    campaign.timed("native", runs(1), case="io read").timed("gvisor", runs(1), case="io read")
    campaign.trial("gvisor", case="io read", status="failed", reason="it hung")
    if retried:
        campaign.trial("gvisor", case="io read", position=21, attempt=2)
    isobench("report", campaign.path, "--out", campaign.path)
    for path in (campaign.path, campaign.path / "measurements.csv"):
        summary, gate, claim = judged(path, metric="elapsed")
        assert (gate["verdict"], claim["verdict"]) == ("inconclusive", "inconclusive")
        assert summary["warnings"] == ("retried 1" if retried else "1 failed")


def test_a_claim_over_several_cases_knows_of_one_that_failed_wholly(judged, campaign, runs):
    campaign.timed("gvisor", runs(1), case="io read").timed("native", runs(1), case="io read")
    campaign.trial("gvisor", case="io write", status="failed", reason="it hung")
    assert judged(campaign.path, "below 2", "elapsed", to=None)[2]["verdict"] == "inconclusive"


def test_a_case_is_charged_with_its_own_failures_alone(campaign, runs, isobench, read_rows, tmp_path):
    for case in ("du /var", "du /var/log"):
        campaign.timed("native", runs(1), case=case)
    campaign.trial("native", case="du /var", status="failed", reason="it hung")
    campaign.trial("gvisor", case="du /var", status="failed", reason="it hung")
    isobench("report", campaign.path, "--out", tmp_path / "out", "--export", "md")
    assert [row["warnings"] for row in read_rows(tmp_path / "out/summary.csv")] == ["1 failed", ""]
    row, remark = (each for each in (tmp_path / "out/summary.md").read_text().splitlines() if "(a)" in each)
    assert (row.startswith("| command / du /var |"), row.count("(a)"), remark) == (True, 2, "(a) 1 failed")
