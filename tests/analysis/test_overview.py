"""The overview: its ratios, its geometric mean, its sentences, and the choice of platforms."""

import html
import re

import numpy as np
import pytest
from scipy import stats

import isobench as api
from isobench.statistics.geometric_mean import Estimate, Term, geometric_mean
from isobench.statistics.ratio import ratio_with_bounds

SECONDS = {"unit": "s", "better": "lower"}
# By benchmark, case and metric: the centres of native, podman and gvisor.
CENTRES = {
    ("disk", "4k", "iops"): (100, 100, 25),
    ("disk", "1m", "iops"): (100, 100, 100),
    ("boot", "", "time"): (1, 4, 8),
}


@pytest.fixture
def table(write_table, runs):
    def write(*more, without=(), count=10, **columns):
        series = [
            (
                runs(centre, count),
                {"platform": platform, "benchmark": benchmark, "case": case, "metric": metric}
                | (SECONDS if metric == "time" else {})
                | columns,
            )
            for (benchmark, case, metric), centres in CENTRES.items()
            for platform, centre in zip(("native", "podman", "gvisor"), centres, strict=True)
            if (platform, benchmark) not in without
        ]
        return write_table("m.csv", *series, *more)

    return write


def means(path, **options):
    data = api.plot(api.load(path), **options)["overview"].data
    return data[data["level"] == "mean"].set_index("platform")["performance"].dropna().to_dict()


@pytest.fixture
def found(isobench, tmp_path):
    def sentences(*arguments):
        assert isobench("report", *arguments, "--out", tmp_path / "out").exit_code == 0
        page = (tmp_path / "out/report.html").read_text()
        assert re.search("<h2.*?>(.*?)<", page)[1] == "What was found"
        return html.unescape(re.search('<p class="found">([^<]*)', page)[1]).splitlines()

    return sentences


def test_the_mean_inverts_times_and_counts_each_benchmark_once(table):
    expected = {"podman": stats.gmean([1, 1 / 4]), "gvisor": stats.gmean([stats.gmean([1 / 4, 1]), 1 / 8])}
    assert means(table()) == pytest.approx(expected)
    assert means(table(), baseline="podman") == pytest.approx({"native": 2, "gvisor": 0.5})


def test_the_data_has_the_summarys_ratios_and_the_figure_shows_them(table):
    rows = api.load(table())
    figure, keys = api.plot(rows)["overview"], ["platform", "benchmark", "case", "ratio", "ratio_low", "ratio_high"]
    cases = figure.data[figure.data["level"] == "case"]
    assert sorted(cases[keys].to_numpy().tolist()) == sorted(api.summarize(rows)[keys].dropna().to_numpy().tolist())
    podman, gvisor = figure.axes
    assert [each.get_text() for each in podman.get_yticklabels()] == ["disk: IOPS", "boot: time", "Geometric mean"]
    assert [line.get_xdata()[0] for line in gvisor.lines if line.get_marker() == "v"] == pytest.approx(
        [0.5, 0.125, 0.25]
    )


def test_the_mean_is_over_what_all_platforms_share(table, runs, found):
    assert means(table(without=[("podman", "boot")])) == pytest.approx({"podman": 1, "gvisor": 0.5})
    assert means(table(without=[("podman", "boot")]), platforms=["gvisor"]) == pytest.approx({"gvisor": 0.25})
    emulated = (runs(1), {"platform": "qemu", "case": "4k", "flags": "emulated"})
    assert means(table(emulated)) == means(table())
    assert found(table(emulated))[0].endswith("; there is no sound result for qemu.")


@pytest.mark.parametrize("flag", ["cached", "client_bound", "noisy"])
def test_a_doubtful_ratio_is_in_no_mean_and_no_sentence(table, runs, found, flag):
    doubtful = [
        (
            runs(centre),
            {"platform": platform, "benchmark": "net", "flags": flag * (platform == "gvisor" or flag == "cached")},
        )
        for platform, centre in (("native", 100), ("podman", 100), ("gvisor", 1))
    ]
    assert means(table(*doubtful)) == means(table())
    _, largest, tally = found(table(*doubtful))
    assert "in boot" in largest and f"cannot be judged ({flag})" in tally


def test_a_case_with_failed_trials_is_doubtful(campaign, runs):
    campaign.timed("native", runs(2)).timed("gvisor", runs(1)).trial("gvisor", status="failed", reason="it hung")
    with pytest.warns(UserWarning, match="1 trial failed"):
        data = api.plot(api.load(campaign.path))["overview"].data
    assert (list(data["doubt"]), list(data["in_mean"])) == (["failed trials"] * 2, [False] * 2)


def test_the_page_opens_with_three_sentences(table, found):
    assert found(table(), "--rename", "gvisor=gVisor") == [
        "Over disk and boot, the geometric mean of performance relative to native is 50.0% (95% interval 49.8 to 50.2)"
        " for podman and 25.0% (24.9 to 25.1) for gVisor.",
        "The largest clear cost is in boot, where the time of gVisor is 8.00 times that of native (7.95 to 8.05).",
        "Of 6 comparisons with native, 3 are clearly worse and 3 show no clear difference.",
    ]


def test_few_runs_and_unknown_directions_support_no_finding(table, found):
    overall, largest, tally = found(table(count=2))
    assert "too few runs for an interval" in overall and "6 have too few runs to tell" in tally
    assert largest == "No result can show whether a platform is worse than native."
    overall, largest, tally = found(table(unit="points", better=""))
    assert overall.startswith("There is no overall figure") and "6 cannot be judged (unknown direction)" in tally


def test_without_ratios_the_sentences_say_why(write_table, runs, found):
    assert found(write_table("one.csv", (runs(1), {}))) == [
        "This report has disk on native.",
        "With one platform, there is nothing to compare.",
        "For 1 of 1 median, the interval is within ±5%.",
    ]
    assert "--baseline" in found(write_table("two.csv", *[(runs(1), {"platform": name}) for name in "ab"]))[1]


def test_ratios_beyond_any_axis_are_still_reported(isobench, write_table, tmp_path):
    series = [([centre], {"platform": name}) for name, centre in (("native", 1), ("a", 1e300), ("b", 1e-300), ("c", 0))]
    assert isobench("report", write_table("m.csv", *series), "--out", tmp_path, "--export=svg").exit_code == 0
    assert "1e+300" in (tmp_path / "figures/overview.csv").read_text()


def test_each_node_has_its_own_overview(write_table, runs):
    centres = {("a", "native"): 1, ("a", "gvisor"): 0.5, ("b", "native"): 1, ("b", "gvisor"): 0.1}
    path = write_table("m.csv", *[(runs(each), {"node": key[0], "platform": key[1]}) for key, each in centres.items()])
    figures = api.plot(api.load(path))
    assert [figures[name].data["ratio"][0] for name in ("overview", "b-overview")] == pytest.approx([0.5, 0.1])


@pytest.mark.parametrize(("cases", "metrics"), [(1, 1), (1, 3), (4, 2), (12, 1)])
def test_the_means_interval_holds_the_truth_95_times_in_100(cases, metrics):
    """A trial's metrics move together, and the cases differ in their skewed spread."""
    random, rounds = np.random.default_rng(cases + metrics), 1000
    spreads = np.geomspace(0.01, 0.3, cases)[:, None, None, None]
    base, new = np.exp(
        spreads
        * (random.gamma(2, size=(2, cases, 1, rounds, 10)) + 0.1 * random.normal(size=(2, cases, metrics, rounds, 10)))
    )
    ratio, low, high = ratio_with_bounds(base.reshape(-1, 10), 0.8 * new.reshape(-1, 10), [0.025])
    found = np.stack([ratio, low[0], high[0]], axis=1).reshape(cases * metrics, rounds, 3)
    intervals = [
        geometric_mean(Term(Estimate(*each), 1, at // metrics) for at, each in enumerate(found[:, index]))
        for index in range(rounds)
    ]
    assert 0.94 <= np.mean([each.low <= 0.8 <= each.high for each in intervals]) <= 0.995


def test_platforms_are_chosen_ordered_and_renamed_but_the_records_stay_whole(isobench, table, tmp_path, read_rows):
    options = "--platforms", " GVISOR, native", "--rename", "gvisor=gVisor (a=b, c)", "--rename=native=Host"
    assert isobench("report", table(), "--out", tmp_path, "--export=md", "--export=svg", *options).exit_code == 0
    assert "| Workload | Metric | gVisor (a=b, c) | Host |" in (tmp_path / "summary.md").read_text()
    shown = read_rows(tmp_path / "figures/boot-time-runs.csv")
    assert [*{row["label"]: row["platform"] for row in shown}.items()] == [
        ("gVisor (a=b, c)", "gvisor"),
        ("Host", "native"),
    ]
    assert not any("podman" in path.read_text() for path in tmp_path.glob("figures/*"))
    assert {row["platform"] for row in read_rows(tmp_path / "summary.csv")} == {"native", "podman", "gvisor"}


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--platforms=gviser", "'gviser' has no measurements; choose from gvisor, native, podman"),
        ("--platforms=,", "is empty"),
        ("--rename=kata=Kata", "'kata' has no measurements"),
        ("--rename=gvisor", "as in gvisor=gVisor"),
        ("--rename=gvisor=podman", "would not tell its platform from the others"),
        ("--rename=gvisor= ", "would not tell its platform from the others"),
    ],
)
def test_a_wrong_choice_is_refused(isobench, table, tmp_path, option, cause):
    result = isobench("report", table(), "--out", tmp_path / "out", option)
    assert (result.exit_code, cause in result.stderr, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize("name", ["figures/overview.pdf", "figures/overview.csv", "setup.tex", "ratios.tex"])
def test_an_authors_own_file_is_kept_even_in_the_campaigns_folder(isobench, campaign, runs, name):
    campaign.timed("native", runs(1, 2)).timed("gvisor", runs(2, 2))
    command = "report", campaign.path, "--out", campaign.path, "--export=pdf", "--export=tex"
    assert isobench(*command).exit_code == isobench(*command).exit_code == 0
    campaign.write(name, "mine")
    assert (isobench(*command).exit_code, (campaign.path / name).read_text()) == (2, "mine")


def test_latency_is_drawn_against_the_throughput_of_the_same_case(write_table, runs):
    points = {1: (1000, 0.001), 16: (9000, 0.002), 4: (4000, 0.0011), 64: (8000, 0.009)}
    series = [
        (runs(value), {"case": f"clients={clients}", "metric": metric} | (SECONDS if "latency" in metric else {}))
        for clients, (rate, delay) in points.items()
        for metric, value in (("throughput", rate), ("latency_mean", delay / 2), ("latency_p99", delay))
    ]
    figure = api.plot(api.load(write_table("m.csv", *series)))["disk-clients-x-latency-p99-against-throughput-load"]
    [axes] = figure.axes
    assert axes.lines[0].get_xydata().round(6).tolist() == [[1, 1], [4, 1.1], [9, 2], [8, 9]]
    assert (axes.get_xlabel(), axes.get_ylabel()[:16]) == ("throughput (kop/s), higher is better", "latency p99 (ms)")


def test_a_distribution_has_every_start_and_not_only_the_trials_medians(campaign):
    for _ in range(2):
        starts = [{"marker": each, "exit": 20} for each in (1, 1, 1, 1, 9)]
        campaign.trial("native", starts=starts, memory=[{"total": 1, "guest_ram": None}])
    campaign.plan(cases=[{"benchmark": "command", "name": "sleep", "starts": 5}])
    figure = api.plot(api.load(campaign.path))["command-sleep-time-to-marker-cdf"]
    assert sorted(figure.data["value"]) == [1] * 8 + [9] * 2
    assert figure.axes[0].lines[0].get_xydata()[-3:].tolist() == [[1, 80], [9, 90], [9, 100]]
