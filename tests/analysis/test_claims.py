"""Verdicts on claims, and claims files that are refused."""

import json

import pytest

from analysis import records
from isobench import load_study

STUDY = """\
name: disks
platforms:
  native:
  gvisor: {variant: gvisor_kvm, stand_in: gvisor_ptrace}
setup: {cpu: E5-2665, cores: 16}
versions: {gvisor: "20200127.0"}
experiments:
  io: {repetitions: 3, settings: {memory: 8GB, vcpus: 1}}
published:
  - {source: Table 1, experiment: io, case: read-4k, metric: iops, unit: kop/s, values: {native: 0.2, gvisor: 0.05}}
figures:
  Figure 1: {title: IOPS, kind: sweep, experiment: io, metric: iops}
claims:
  slower:
    says: gVisor has under half of native's IOPS.
    experiment: io
    metric: iops
    of: gvisor
    to: native
    is: below 0.5
"""


@pytest.fixture
def judge(isobench, tmp_path, read_rows):
    def judge(path, *changes):
        text = STUDY
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "claims.yml").write_text(text, encoding="utf-8", newline="")
        done = isobench("report", path, "--study", tmp_path / "claims.yml", "--out", tmp_path / "out")
        return done.stderr if done.exit_code else read_rows(tmp_path / "out/claims.csv")[0]

    return judge


@pytest.fixture
def table(write_table):
    def table(native, gvisor, case="read-4k", **columns):
        shared = {"case": f"io {case}"}
        return write_table("runs.csv", (native, shared), (gvisor, shared | {"platform": "gvisor"} | columns))

    return table


@pytest.mark.parametrize(
    ("centre", "condition", "verdict"),
    [
        (40, "below 0.5", "reproduced"),
        (60, "below 0.5", "contradicted"),
        (50, "below 0.5", "inconclusive"),
        (60, "Above 0.5", "reproduced"),
        (60, "at least 0.7", "contradicted"),
        (60, "at most 0.7", "reproduced"),
        (250, "between 2 and 3", "reproduced"),
        (350, "between 2 and 3", "contradicted"),
        (97, "within 5%", "reproduced"),
        (95, "within 5 %", "inconclusive"),
        (110, "within 5%", "contradicted"),
    ],
)
def test_the_whole_interval_decides(judge, table, runs, centre, condition, verdict):
    row = judge(table(runs(100), runs(centre)), ("below 0.5", condition))
    assert (row["verdict"], row["threshold"], row["flags"]) == (verdict, condition.lower(), "")
    assert list(row)[:3] == ["claim", "verdict", "reason"]


def test_few_runs_give_no_verdict_however_clear(judge, table, runs):
    row = judge(table(runs(100, 5), runs(1, 5)))
    assert (row["verdict"], "needs 6 runs, and this has 5" in row["reason"]) == ("inconclusive", True)


def test_an_imported_single_value_and_a_count_have_a_verdict_with_no_interval(judge, table, write_table):
    counts = write_table(
        "counts.csv",
        ([100, 100], {"case": "io a", "unit": "count"}),
        ([70, 70], {"case": "io a", "unit": "count", "platform": "gvisor"}),
    )
    verdicts = [(row["verdict"], row["flags"]) for row in map(judge, (table([100], [40]), counts))]
    assert verdicts == [("reproduced", "no interval"), ("contradicted", "no interval")]


@pytest.mark.parametrize(("condition", "verdict"), [("at least 0.3", "reproduced"), ("above 0.3", "contradicted")])
def test_a_value_on_its_threshold(judge, table, condition, verdict):
    assert judge(table([10], [3]), ("below 0.5", condition))["verdict"] == verdict


@pytest.mark.parametrize("centre", [10, 90])
def test_emulated_results_settle_nothing(judge, table, runs, centre):
    row = judge(table(runs(100), runs(centre), flags="emulated"))
    assert (row["verdict"], row["flags"]) == ("inconclusive", "emulated")


def test_a_flag_and_a_stand_in_stand_beside_the_verdict(judge, table, runs):
    row = judge(
        table(runs(100), runs(10), flags="cached", platform="gvisor_ptrace"), ("io: {", "io: {implies: cached, ")
    )
    assert (row["verdict"], row["flags"]) == ("reproduced", "cached;stand-in")


@pytest.fixture
def sweep(write_table, runs):
    def sweep(**centres):
        series = [
            (runs(centre), {"platform": platform, "case": f"io read-{size}k"})
            for platform, own in centres.items()
            for size, centre in zip((4, 16, 64), own, strict=False)
        ]
        return write_table("sweep.csv", *series)

    return sweep


@pytest.mark.parametrize(
    ("over", "verdict", "shown"),
    [
        ("each", "contradicted", "read-4k iops: gvisor / native is 0.9000"),
        ("mean", "reproduced", "is 0.3100"),
        ("peak", "reproduced", "is 0.2400"),
    ],
)
def test_ways_over_several_cases(judge, sweep, over, verdict, shown):
    row = judge(sweep(native=[100, 400, 500], gvisor=[90, 120, 100]), ("    of:", f"    over: {over}\n    of:"))
    assert (row["verdict"], shown in row["reason"]) == (verdict, True)


@pytest.mark.parametrize(
    ("over", "verdict"), [("each", "inconclusive"), ("mean", "not measured"), ("peak", "not measured")]
)
def test_a_case_that_one_side_lacks_is_not_passed_over(judge, sweep, over, verdict):
    row = judge(sweep(native=[100, 400, 500], gvisor=[10, 10]), ("    of:", f"    over: {over}\n    of:"))
    assert (row["verdict"], "read-64k" in row["reason"]) == (verdict, True)


def test_a_contradiction_outweighs_what_was_not_measured(judge, sweep):
    assert judge(sweep(native=[100, 400, 500], gvisor=[90]))["verdict"] == "contradicted"


def test_metrics_are_added_run_by_run(judge, write_table, runs):
    parts = [(runs(centre), {"case": "io a", "metric": name}) for name, centre in (("reads", 70), ("writes", 30))]
    changes = [("    metric: iops\n    of: gvisor\n    to: native", "    metric: reads + writes\n    of: native")]
    row = judge(write_table("sum.csv", *parts), *changes, ("below 0.5", "between 98 and 102"))
    assert (row["verdict"], "is 100.0 op/s" in row["reason"]) == ("reproduced", True)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("is: below", "is: beneath", 20, "no operator 'beneath'"),
        ("is: below 0.5", "is: < 0.5", 20, "no operator '<'"),
        ("is: below 0.5", "is: below 0,5", 20, "with a decimal point"),
        ("is: below 0.5", "is: between 3 and 2", 20, "the smaller number first"),
        ("    is: below 0.5\n", "", 14, "'is' is missing"),
        ("    of: gvisor", "    of: gvsor", 18, "no platform 'gvsor'. Did you mean gvisor?"),
        ("    to: native", "    to: gvisor", 19, "with itself"),
        ("    to: native", "    too: native", 19, "no key 'too'"),
        ("    experiment: io\n", "    experiment: oi\n", 16, "no experiment 'oi'"),
        ("io: {", "io: {platforms: native, ", 18, "does not run on gvisor"),
        ("native: 0.2", "native: [0.2, 0.3]", 10, "2 values for 1"),
        ("unit: kop/s", "unit: iops", 10, "the unit must be"),
        ("kind: sweep", "kind: pie", 12, "no kind of figure 'pie'"),
        ("stand_in: gvisor_ptrace", "stand_in: native", 4, "two of the study's platforms"),
        ("    metric: iops\n", "    metric: iops\n    Metric: iops\n", 18, "given twice"),
        (
            "io: {",
            "io: {may_differ: {memroy: any}, ",
            8,
            "no setting of this experiment 'memroy'. Did you mean memory?",
        ),
        ("io: {", "io: {may_differ: {memory: at least much}, ", 8, "there is no operator 'at least much'"),
        ("claims:", "conditions:\n  a: {says: A., claims: slowr, old: b}\nclaims:", 14, "no claim 'slowr'"),
        ("claims:", "conditions:\n  a: {says: A.}\nclaims:", 14, "a condition needs `has`"),
        ("kind: sweep", "kind: venn", 12, "a venn takes three platforms"),
        ("kind: sweep", "y: {unit: iops}", 12, "the unit must be"),
        ("  slower:", "  slower: [", 16, "not valid YAML"),
    ],
)
def test_a_wrong_claims_file_is_refused_with_its_line(judge, table, old, new, line, cause):
    message = judge(table([2], [1]), (old, new))
    assert f"claims.yml: line {line}: " in message
    assert cause in message


def test_a_claims_file_as_people_type_it(judge, table, runs):
    path = table(runs(100), runs(10))
    changes = [("name: disks", "\ufeff# Ours\nName: disks"), ("of: gvisor", "Of: gVisor"), ("\n", "\r\n\r\n")]
    assert judge(path, *changes) == judge(path)


@pytest.fixture
def study(campaign, runs):
    """Of which gVisor's KVM variant could not run."""
    campaign.write("study.yml", STUDY.replace("iops", "elapsed").replace("below 0.5", "above 2"))
    campaign.write("nodes/node1/provenance.json", json.dumps({"cpu": {"model": "EPYC 7302P", "cores": 16}}))
    campaign.write(
        "nodes/node1/lock.yml", "components: {gvisor: {version: '20240729'}, lxc: {system: true}}\nimages: {}"
    )
    campaign.plan(
        left_out={"gvisor_kvm": {"cause": "There is no KVM"}}, study={"name": "disks", "left_out": {}}, repetitions=10
    )
    return campaign.timed("native", runs(1), case="io read-4k")


def test_a_campaign_is_judged_by_its_own_claims_and_its_deviations_come_from_its_provenance(study, runs):
    study.timed("gvisor_ptrace", runs(3), case="io read-4k")
    found = load_study(study.path / "study.yml", study.path)
    assert found.claims[["verdict", "flags"]].to_numpy().tolist() == [["reproduced", "stand-in"]]
    assert found.deviations[["kind", "subject", "paper", "here"]].to_numpy().tolist() == [
        ["hardware and system", "cpu", "E5-2665", "EPYC 7302P"],
        ["stand-in", "gvisor", "gvisor_kvm", "gvisor_ptrace (). There is no KVM."],
        ["version", "gvisor", "20200127.0", "20240729"],
        ["size", "io: memory", "8GB", "1g"],
        ["repetitions", "io", "3", "10"],
    ]


@pytest.mark.parametrize(
    ("trials", "verdict", "reason"),
    [
        ([], "not measured", "gvisor cannot run on this node. There is no KVM."),
        ([{"status": "failed", "reason": "it hung"}], "not measured", "gvisor's trials failed: it hung"),
        ([{"elapsed": 9}], "inconclusive", "this has 1 run."),
    ],
)
def test_why_a_campaign_gives_no_verdict(isobench, study, read_rows, trials, verdict, reason):
    for record in trials:
        study.trial("gvisor_ptrace", case="io read-4k", **record)
    assert isobench("report", study.path, "--out", study.path).exit_code == 0
    [row] = read_rows(study.path / "claims.csv")
    assert (row["verdict"], row["reason"].endswith(reason)) == (verdict, True)


def test_a_claim_that_needs_a_peer(judge, study, runs):
    study.timed("gvisor_kvm", runs(3), case="io read-4k")
    changes = [("iops", "elapsed"), ("    is: below 0.5", "    is: above 2\n    needs: {peer.host: It needs a wire.}")]
    row = judge(study.path, *changes)
    assert row["verdict"] == "not measured"
    assert row["reason"].startswith("It needs a wire. io read-4k elapsed: gvisor / native is 3.000")
    study.plan(peer=records.PEER)
    assert judge(study.path, *changes)["verdict"] == "reproduced"


def condition(text):
    return "claims:", f"conditions:\n  own: {{says: The paper had it., {text}}}\nclaims:"


@pytest.mark.parametrize(("threshold", "firm"), [("above 2", "reproduced"), ("below 2", "contradicted")])
@pytest.mark.parametrize(
    ("change", "why"),
    [
        (condition("has: {stand_in: false}"), "The paper had it. A stand-in ran here."),
        (condition("has: {stand_in: false}, platform: native"), ""),
        (condition("has: {node.cpu.cores: at least 32}, setting: more"), "Here node.cpu.cores is 16. Add more."),
        (condition("has: {node.cpu.cores: at least 16, node.cpu.model: epyc*}"), ""),
        (condition("has: {node.cpu.model: not EPYC*}"), "Here node.cpu.model is EPYC 7302P."),
        (condition("has: {link: at least 1e9}"), "Here link is not set."),
        (condition("has: {memory: at least 2GiB}"), "Here memory is 1g."),
        (condition("old: AUFS, out_of_reach: true"), "The paper had it. It takes AUFS."),
        (("io: {", "io: {may_differ: {}, "), "The paper has memory 8GB. Here it is 1g."),
        (("io: {", "io: {may_differ: {memory: at least 2g}, "), "and a verdict needs at least 2g. Here it is 1g."),
        (("io: {", "io: {may_differ: {memory: between 1GiB and 2GiB}, "), ""),
        (("vcpus: 1}", "vcpus: [1, 2]}, may_differ: {memory: any}"), "The paper also ran vcpus 2."),
    ],
)
def test_an_unmet_condition_leaves_the_figure_and_no_firm_verdict(judge, study, runs, change, why, threshold, firm):
    study.timed("gvisor_ptrace", runs(3), case="io read-4k")
    row = judge(study.path, ("iops", "elapsed"), ("below 0.5", threshold), change)
    assert (row["verdict"], "other method" in row["flags"]) == ("inconclusive" if why else firm, bool(why))
    assert "gvisor / native is 3.000" in row["reason"] and row["reason"].endswith(why)


def test_a_csv_meets_every_condition_but_that_a_stand_in_did_not_run(judge, table, runs):
    change = condition("has: {stand_in: false, link: at least 1e9}")
    rows = (judge(table(runs(100), runs(10), platform=name), change) for name in ("gvisor", "gvisor_ptrace"))
    assert [row["verdict"] for row in rows] == ["reproduced", "inconclusive"]


def test_smoke_sizes_settle_nothing_however_many_runs(judge, study, runs):
    study.timed("gvisor_kvm", runs(3), case="io read-4k").plan(profile="smoke")
    row = judge(study.path, ("iops", "elapsed"))
    assert (row["verdict"], "is 3.000" in row["reason"], "smoke" in row["reason"]) == ("inconclusive", True, True)


@pytest.mark.parametrize(
    ("centre", "verdict", "own"), [(10, "inconclusive", "reproduced"), (90, "contradicted", "contradicted")]
)
def test_a_partial_run_answers_for_the_platforms_that_ran(judge, table, runs, tmp_path, centre, verdict, own):
    row = judge(
        table(runs(100), runs(centre)), ("  native:\n", "  native:\n  kata:\n"), ("of: gvisor", "of: [kata, gvisor]")
    )
    assert (row["verdict"], row["by_platform"]) == (verdict, f"gvisor: {own}")
    assert "Not measured: 1 check. The input has no iops of kata" in row["reason"]
    assert ("<small>gvisor: reproduced</small>" in (tmp_path / "out/report.html").read_text()) == (own != verdict)


def test_a_figure_has_the_new_medians_and_the_published_values(sweep, tmp_path):
    (tmp_path / "claims.yml").write_text(STUDY)
    found = load_study(tmp_path / "claims.yml", sweep(native=[100, 400, 500], gvisor=[90, 120, 100]))
    [axes] = found.figures["figure-1-iops-sweep"].axes
    drawn = [(list(line.get_xdata()), [round(value) for value in line.get_ydata()]) for line in axes.lines]
    sizes = [4096, 16384, 65536]
    # A published value is a diamond around its platform's marker.
    assert drawn == [(sizes, [100, 400, 500]), *[([4096], [200])] * 2, (sizes, [90, 120, 100]), *[([4096], [50])] * 2]


def test_a_claims_text_stays_text(judge, table, tmp_path):
    row = judge(table([9], [1]), ("gVisor has under", "=1+1 <script>alert(1)</script>"))
    assert row["says"].startswith("'=1+1")
    assert "<script" not in (tmp_path / "out/report.html").read_text()
