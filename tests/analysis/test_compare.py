"""`isobench compare`."""

import csv
import json

import pytest

GVISOR = {"platform": "gvisor"}
LATENCY = {"metric": "latency", "unit": "s", "better": "lower"}


@pytest.fixture
def compare(isobench):
    """The exit status, the verdicts, and what was said beside them."""

    def run(*arguments):
        result = isobench("compare", *arguments, "--format", "csv")
        return result.exit_code, [row["verdict"] for row in csv.DictReader(result.stdout.splitlines())], result.stderr

    return run


@pytest.fixture
def compare_series(compare, write_table):
    return lambda base, new, *options: compare(write_table("base.csv", *base), write_table("new.csv", *new), *options)


@pytest.mark.parametrize(
    ("columns", "centre", "status", "verdict"),
    [
        ({}, 100, 0, "same"),
        ({}, 97, 0, "same"),
        ({}, 95.1, 3, "inconclusive"),
        ({}, 90, 1, "worse"),
        ({}, 0, 1, "worse"),
        ({}, 150, 0, "better"),
        ({}, -5, 3, "inconclusive"),
        (LATENCY, 110, 1, "worse"),
        (LATENCY, 50, 0, "better"),
        ({"better": ""}, 90, 1, "worse"),
        ({"better": "", "unit": "ms"}, 90, 0, "better"),
        ({"better": "", "unit": "MiB/s"}, 90, 1, "worse"),
        ({"better": "", "unit": "errors/s"}, 200, 3, "inconclusive"),
        ({"better": "", "unit": ""}, 100, 0, "same"),
        ({"better": "", "unit": ""}, 90, 3, "inconclusive"),
        ({"better": "", "unit": ""}, 110, 3, "inconclusive"),
    ],
)
def test_verdicts(compare_series, runs, columns, centre, status, verdict):
    assert compare_series([(runs(100), columns)], [(runs(centre), columns)])[:2] == (status, [verdict])


def test_the_csv_and_the_text(isobench, write_table):
    base = write_table("base.csv", ([100] * 6, {"case": "=4k"}))
    new = write_table("new.csv", ([80] * 6, {"case": "=4k"}))
    assert isobench("compare", base, new, "--format", "csv").stdout == (
        "platform,benchmark,case,metric,ratio,low,high,verdict\nnative,disk,'=4k,iops,0.8,0.8,0.8,worse\n"
    )
    _, workload, row, _, outcome = isobench("compare", base, new).stdout.splitlines()
    assert (workload, " ".join(row.split())) == ("disk / =4k", "worse native iops 0.8000 [0.8000, 0.8000] -5%")
    assert outcome == "FAIL: 1 worse, of 1 metric"


def test_letter_case_tells_no_names_apart_between_files(compare_series, runs):
    shouted = {"platform": "GVISOR", "benchmark": "Disk", "metric": "IOPS"}
    assert compare_series([(runs(100), GVISOR)], [(runs(100), shouted)])[:2] == (0, ["same"])


def test_a_direction_taken_from_the_unit_is_stated(compare_series, runs):
    series = [(runs(1), {"better": "", "unit": "ms"})]
    assert "lower is taken as better because of the unit" in compare_series(series, series)[2]


def test_a_campaign_from_a_newer_format_is_bad_input(compare, campaign, runs):
    campaign.timed("native", runs(1)).write("campaign.json", '{"format": 2}')
    status, _, said = compare(campaign.path, campaign.path)
    assert (status, "campaign.json: 'format' is 2" in said) == (2, True)


def test_a_count_that_leaves_zero_is_worse(compare_series):
    errors = {"unit": "count", "better": "lower"}
    assert compare_series([([0] * 6, errors)], [([0] * 6, errors)])[:2] == (0, ["same"])
    assert compare_series([([0] * 6, errors)], [([9] * 6, errors)])[:2] == (1, ["worse"])


def test_a_missing_metric_fails_and_an_added_one_does_not(compare_series, runs):
    one, two = [(runs(100), {})], [(runs(100), {}), (runs(1), LATENCY)]
    assert compare_series(two, one)[:2] == (1, ["same", "missing"])
    assert compare_series(one, two)[:2] == (0, ["same"])


@pytest.mark.parametrize("centre", [100, 50])
@pytest.mark.parametrize(("metrics", "count", "needed"), [(1, 1, 4), (1, 3, 4), (20, 5, 6)])
def test_too_few_runs_are_inconclusive_and_it_says_how_many(compare_series, runs, centre, metrics, count, needed):
    base, new = ([(runs(each, count), {"metric": f"m{n}"}) for n in range(metrics)] for each in (100, centre))
    status, verdicts, said = compare_series(base, new)
    assert (status, set(verdicts)) == (3, {"inconclusive"})
    assert f"each side needs at least {needed}" in said


@pytest.mark.parametrize(("tolerance", "forecast"), [("5%", "about 8 runs on each side"), ("0.1%", "over 1,000 runs")])
def test_a_wide_interval_comes_with_a_forecast(compare_series, tolerance, forecast):
    series = [([100, 109, 103, 115, 106, 112], {})]  # the lower bound is 103/109, a loss of 5.5%
    status, _, said = compare_series(series, series, "--tolerance", tolerance)
    assert (status, forecast in said) == (3, True), said


@pytest.mark.parametrize(
    ("base_flags", "new_flags", "centre", "verdict"),
    [
        ("", "cached", 500, "inconclusive"),
        ("", "missized", 50, "inconclusive"),
        ("cached", "", 50, "inconclusive"),
        ("emulated", "emulated", 100, "same"),
        ("", "noisy", 100, "inconclusive"),
        ("", "client_bound", 100, "same"),
        ("client_bound", "", 100, "inconclusive"),
    ],
)
def test_flags_on_one_side_only(compare_series, runs, base_flags, new_flags, centre, verdict):
    _, verdicts, said = compare_series([(runs(100), {"flags": base_flags})], [(runs(centre), {"flags": new_flags})])
    assert verdicts == [verdict]
    assert (base_flags or new_flags) in said


def test_runs_set_apart_for_their_flags_prevent_a_pass(compare_series, runs):
    status, _, said = compare_series([(runs(100), {})], [(runs(100), {}), (runs(20, 4), {"flags": "missized"})])
    assert (status, "4 runs of the new side had other flags" in said) == (3, True)


def test_two_platforms_of_one_file(compare, write_table, runs):
    table = write_table("m.csv", (runs(100), {}), (runs(50), GVISOR))
    assert compare(table, "--base-platform", "native", "--new-platform", "gvisor")[:2] == (1, ["worse"])
    assert compare(table, "--base-platform", "gVisor", "--new-platform", "Native")[:2] == (0, ["better"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "give NEW"),
        (["--base-platform", "native", "--new-platform", "Native"], "two different platforms"),
        (["--base-platform", "native"], "go together"),
        (["--base-platform", "native", "--new-platform", "gviser"], "no platform 'gviser'"),
        (["m.csv", "--tolerance", "5"], "5%"),
        (["m.csv", "--tolerance", "nan"], "5%"),
        (["m.csv", "--metric", "ipos"], "no metric matches 'ipos'"),
        (["units.csv"], "mixed units"),
        (["directions.csv"], "mixed directions"),
        (["campaigns.csv"], "several campaigns"),
    ],
)
def test_refusals(compare, write_table, runs, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    write_table("units.csv", (runs(1), {"unit": "B/s"}))
    write_table("directions.csv", (runs(1), {"better": "lower"}))
    write_table("campaigns.csv", (runs(1), {"campaign": "a"}), (runs(1), {"campaign": "b"}))
    status, _, said = compare(write_table("m.csv", (runs(100), {})), *options)
    assert (status, cause in said) == (2, True), said


def test_nodes_are_matched_and_never_pooled(isobench, compare, write_table, runs):
    fleet = write_table("fleet.csv", (runs(100), {"node": "a"}), (runs(50), {"node": "b"}))
    golden = write_table("golden.csv", (runs(100), {"node": "golden"}))
    assert compare(fleet, fleet)[:2] == (0, ["same", "same"])
    assert compare(golden, fleet)[:2] == (1, ["same", "worse"])
    assert "native@b" in isobench("compare", golden, fleet, "--format", "csv").stdout
    assert compare(fleet, write_table("half.csv", (runs(100), {"node": "a"})))[:2] == (1, ["same", "missing"])
    assert compare(fleet, golden)[0] == 2


def test_campaigns_are_judged_on_headline_metrics_and_show_what_differs(compare, new_campaign, runs):
    base, new = new_campaign("base"), new_campaign("new")
    for campaign, kernel in ((base, "6.1"), (new, "6.12")):
        for iops in runs(1000):
            campaign.trial("native", stdout=campaign.fio_output(("job", iops)))
        campaign.write("nodes/node1/provenance.json", json.dumps({"kernel": kernel, "cpu": "unchanged"}))
    status, verdicts, said = compare(base.path, new.path)
    assert (status, len(verdicts)) == (0, 2)
    assert "node.kernel: 6.1 -> 6.12" in said
    assert "unchanged" not in said
    assert len(compare(base.path, new.path, "--metric", "read_latency_*")[1]) == 4


def test_differences_are_cut_down_to_what_changed(compare, new_campaign, runs):
    base, new = (new_campaign(name).timed("native", runs(1)) for name in ("base", "new"))
    assert "The recorded set-ups are the same." in compare(base.path, new.path)[2]
    new.timed("qemu", runs(1))
    for campaign, state in ((base, "auto"), (new, "off")):
        line = f"root=/dev/sda1 ro console=ttyS0,115200 mitigations={state} quiet splash"
        campaign.write("nodes/node1/provenance.json", json.dumps({"cmdline": line}))
    said = compare(base.path, new.path)[2]
    assert "node.cmdline: ... mitigations=auto ... -> ... mitigations=off ...\n" in said
    assert "platforms.qemu: (absent) -> driver=qemu, emulated=false\n" in said


def test_a_kept_chroot_is_among_the_differences(compare, new_campaign, runs):
    base, new = (
        new_campaign("base").timed("native", runs(1)),
        new_campaign("new").timed("native", runs(1), sandbox_of=1),
    )
    assert "command.chroot=kept between trials" in compare(base.path, new.path)[2]


def test_failed_trials_prevent_a_pass(compare, new_campaign, runs):
    base = new_campaign("base").timed("native", runs(1)).timed("qemu", runs(1))
    new = new_campaign("new").timed("native", runs(1))
    for platform in ("native", "qemu"):
        new.trial(platform, status="failed", reason="it hung")
    status, verdicts, said = compare(base.path, new.path)
    assert (status, verdicts) == (1, ["inconclusive", "missing"])
    assert "1 trial of the new side failed: it hung" in said


@pytest.mark.parametrize("survivors", [10, 3, 1])
def test_failing_more_often_does_not_hide_a_loss(compare, new_campaign, runs, survivors):
    base, new = new_campaign("base").timed("native", runs(1)), new_campaign("new").timed("native", runs(1.2, survivors))
    new.timed("native", runs(1, 10 - survivors), status="failed", reason="it hung")
    assert compare(base.path, new.path)[:2] == (1, ["worse"])


def test_a_case_that_failed_on_both_sides_is_missing(compare, new_campaign, runs):
    base, new = (new_campaign(name).timed("native", runs(1)) for name in ("base", "new"))
    for campaign in (base, new):
        campaign.trial("qemu", status="failed", reason="it hung")
    assert compare(base.path, new.path)[:2] == (1, ["same", "missing"])


def test_tolerances_for_single_metrics(compare_series, runs, tmp_path):
    base, new = [(runs(100), {}), (runs(1), LATENCY)], [(runs(90), {}), (runs(1.1), LATENCY)]
    assert compare_series(base, new, "--tolerance", "15%")[:2] == (0, ["same", "same"])
    rules = tmp_path / "tolerances.yml"
    rules.write_text("- {tolerance: 0.2}\n- {metric: 'Lat*', tolerance: 2%}\n- {metric: typo, tolerance: 0.5}\n")
    status, verdicts, said = compare_series(base, new, "--tolerances", rules)
    assert (status, verdicts) == (1, ["same", "worse"])
    assert "entry 3 matches no judged metric" in " ".join(said.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "expected a YAML list"),
        ("- {metrik: iops, tolerance: 0.1}", "entry 1: there is no key 'metrik'"),
        ("- {metric: iops}", "entry 1: 'tolerance' is missing"),
        ("- {tolerance: 10}", "entry 1: the tolerance is '10'"),
        ("- {tolerance: 0,1}", "entry 1: there is no key '1'"),
        (
            "- metric: a\n  tolerance: 0.1\n  metric: b\n  tolerance: 0.2",
            "line 3: not valid YAML: 'metric' is given twice",
        ),
        ("- tolerance: 0.1\n- {", "line 2: not valid YAML"),
    ],
)
def test_a_bad_tolerance_file_is_refused(compare_series, runs, tmp_path, content, cause):
    (tmp_path / "rules.yml").write_text(content)
    status, _, said = compare_series([(runs(1), {})], [(runs(1), {})], "--tolerances", tmp_path / "rules.yml")
    assert (status, f"rules.yml: {cause}" in said.replace("line 1: ", "")) == (2, True), said


def test_derived_tolerances_pass_the_twin_and_still_catch_a_loss(isobench, compare, write_table, runs, tmp_path):
    def table(name, centre, count=10):
        return write_table(name, (runs(centre, count), {"case": "[a]*"}), (runs(1, count), LATENCY))

    base, twin, rules = table("base.csv", 100), table("twin.csv", 93), tmp_path / "rules.yml"
    assert compare(base, twin)[0] == 1
    derived = isobench("compare", base, twin, "--derive-tolerances")
    rules.write_text(derived.stdout)
    assert "Widened 1 of 2 tolerances" in derived.stderr
    assert "metric: latency, tolerance: 5%" in rules.read_text()
    assert compare(base, twin, "--tolerances", rules)[0] == 0
    assert compare(base, table("slow.csv", 75), "--tolerances", rules)[0] == 1
    short = isobench("compare", base, table("short.csv", 100, 1), "--derive-tolerances")
    assert (short.exit_code, short.stdout) == (2, "")
