"""Floors and ceilings: how they are read, and their verdicts on described campaigns."""

import json

import numpy as np
import pytest
from analysis.test_validation import POLICY
from parsers.recorded import GOOD, readings_of, tool_of

from isobench.errors import InputError
from isobench.reading.campaigns.nodes import Node
from isobench.reading.dataset import load_dataset
from isobench.reading.series import split_series
from isobench.validation import output
from isobench.validation.judging import judge
from isobench.validation.limit_checks import limit_checks
from isobench.validation.limits import flattened, read_limits
from isobench.validation.metric_units import unit_of
from isobench.validation.policy import Policy


@pytest.mark.parametrize(
    ("unit", "value", "spellings"),
    [
        ("s", 0.3, "300ms|300 MS|0.3s|.3 sec|300000us|300 000 µs|300_000μs|3e8 ns|0.005min|300 milliseconds"),
        ("op/s", 2e4, "20k|20 K|20000|0.02M|20k IOPS|20kiops|20k/s|20 k req/s|20000 ops|2e4 op/s|20k events/sec"),
        ("B/s", 5e8, "500MB/s|500 MBps|0.5 GB/sec|4Gbit/s|4 gbps|500 Mbytes/s|500mB/s|500000kB/s"),
        ("B/s", 2**29, "512MiB/s|512 mib/s|0.5GiB/s|512MIB/S"),
        ("bit/s", 9e9, "9Gbit/s|9 Gbps|9000 mbit/s|9Gb/s|9G|1.125GB/s|9 Gbits/sec"),
        ("B", 2**26, "64MiB|64 mib|65536KiB"),
        ("B", 64e6, "64MB|64mb"),
        ("FLOP/s", 5e10, "50 GFLOPS|50Gflop/s|50G"),
        ("%", 0.5, "0.5%|0.5 %"),
        ("ratio", 0.9, "0.9|90%"),
        ("s", 0, "0|0ms"),
    ],
)
def test_units_as_people_type_them(unit, value, spellings):
    for text in spellings.split("|"):
        ((bound,),) = (limit.bounds for limit in read_limits([("m", f" >={text}")]))
        assert bound.amount[unit] == value, text


@pytest.mark.parametrize(
    "text",
    [">= 1ms, <= 5ms", "<=5ms >=1ms", "≥ 1 ms and ≤ 5 ms", "1ms..5ms", "1..5 ms", "1 - 5ms", "1000us to 5ms"],
)
def test_ranges(text):
    (limit,) = read_limits([("m", text)])
    assert sorted((each.comparison, each.amount["s"]) for each in limit.bounds) == [("<=", 0.005), (">=", 0.001)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "must be a floor") for text in ("20000", "", "=> 5", "= 5", ">", "fast", ">> 5", "300ms")),
        ("< 5m", "milli, minutes or a million"),
        ("> 500mb/s", "bits or bytes"),
        ("> 1 GBPS", "bits or bytes"),
        ("> 20,000", "thousands or decimals"),
        ("> -5", "no number"),
        ("> nan", "no number"),
        ("> 1.2.3", "no number"),
        ("> 5 furlongs", "no unit"),
        ("> 5ms, > 6ms", "one floor and one ceiling"),
        ("> 5ms, < 5ms", "no value"),
        ("5ms..1ms", "no value"),
        ("> 1ms, < 5MB", "one kind"),
        ("10..20k", "at 10 or at 10k"),
    ],
)
def test_a_malformed_or_ambiguous_limit_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_limits([("m", text)])


def test_nested_names_are_those_with_slashes():
    given = {"podman": {"fio": {"read_iops": [">= 1k", "< 5k"]}}}
    assert dict(flattened(given)) == {"podman/fio/read_iops": ">= 1k, < 5k"}
    with pytest.raises(InputError, match="name the same thing"):
        read_limits(flattened(given | {"FIO / podman / read_iops": "> 2k"}))


def test_a_unit_that_is_known_ahead_is_the_one_that_the_parser_gives():
    given = {(tool_of(name), each.metric, each.unit) for name in GOOD for each in readings_of(name)}
    foreseen = {each: unit_of(each[1], {"parser": each[0]}) for each in given}
    assert {each: unit for each, unit in foreseen.items() if unit not in ("", each[2])} == {}
    unknown = [each for each, unit in foreseen.items() if not unit]
    assert [each for each in unknown if each[0] in ("fio", "iperf3", "sysbench", "netperf")] == []


@pytest.fixture
def judged(write_table):
    """The checks of these limits, for series that are given as `write_table` takes them."""

    def judged(limits, *series):
        measured = split_series(load_dataset([write_table("m.csv", *series)]).measurements)
        return list(limit_checks("n", Node("n", {}, {}, 0, None), measured, Policy.of(POLICY | {"limits": limits})))

    return judged


TEN = list(range(101, 111))  # the 95% interval of the median of ten runs goes from the second to the ninth


@pytest.mark.parametrize(
    ("text", "status"),
    [
        *((text, "pass") for text in (">= 102", "<= 109", "102..109")),
        *((text, "inconclusive") for text in ("> 102", "< 109", ">= 109", "104..106")),
        *((text, "fail") for text in ("> 109", "< 102", "110..200", "50..101")),
    ],
)
def test_the_interval_of_the_median_decides(judged, text, status):
    assert [check.status for check in judged({"iops": text}, (TEN, {}))] == [status]


def test_a_median_just_below_its_floor_passes_no_more_often_than_the_interval_allows(judged):
    samples = np.random.default_rng(1).lognormal(np.log(999), 0.1, (1000, 10))
    checks = judged({"iops": ">= 1k"}, *((each, {"case": f"c{at}"}) for at, each in enumerate(samples)))
    assert len(checks) == 1000
    assert sum(check.status == "pass" for check in checks) <= 25


@pytest.mark.parametrize("flag", ["cached", "emulated", "noisy", "missized", "observed", "inconsistent", "overloaded"])
@pytest.mark.parametrize("text", ["> 1", "> 1M"])
def test_a_flagged_series_gives_no_verdict(judged, flag, text):
    (check,) = judged({"iops": text}, (TEN, {"flags": flag}))
    assert (check.status, f"It is {flag}" in check.detail) == ("inconclusive", True)


@pytest.mark.parametrize(
    ("unit", "statuses"),
    [
        ("op/s", {"> 1": "pass", "> 1M": "inconclusive", "< 1M": "inconclusive", "< 1": "fail"}),
        ("s", {"< 1h": "pass", "< 1s": "inconclusive", "> 1s": "inconclusive", "> 1h": "fail"}),
        ("count", {"< 1M": "inconclusive", "< 1": "inconclusive"}),
    ],
)
def test_a_client_bound_series_is_only_a_bound(judged, unit, statuses):
    series = TEN, {"flags": "client_bound", "unit": unit}
    assert {text: judged({"iops": text}, series)[0].status for text in statuses} == statuses


def test_too_few_runs_and_runs_that_were_set_apart(judged):
    assert judged({"iops": "> 1"}, (TEN[:5], {}))[0].status == "inconclusive"
    assert judged({"iops": "> 1"}, (TEN, {}), ([5], {"flags": "cached"}))[0].status == "inconclusive"
    assert judged({"iops": "> 1"}, (TEN, {}), ([105], {"flags": "noisy"}))[0].status == "pass"


def test_a_narrower_limit_takes_the_place_of_a_wider_one_on_its_own_side(judged):
    series = [(TEN, {"platform": name, "case": case}) for name in ("native", "qemu") for case in ("rand-4k", "seq")]
    limits = {"iops": ">= 200", "QEMU/iops": ">= 50", "disk/native/rand*/iops": "< 1k"}
    assert [(each.platform, each.name[13:-7]) for each in judged(limits, *series) if each.status == "pass"] == [
        ("qemu", "rand-4k"),
        ("qemu", "seq"),
    ]


def test_the_unit_chooses_among_metrics_of_one_name(judged):
    series = (TEN, {"benchmark": "cpu"}), (TEN, {"benchmark": "net", "unit": "bit/s"})
    assert [(each.name, each.status) for each in judged({"iops": "> 10B/s"}, *series)] == [("limit net / iops", "pass")]
    assert [each.status for each in judged({"iops": "> 0.01k"}, *series)] == ["fail"]


@pytest.mark.parametrize(
    ("limit", "cause"),
    [({"ipos": "> 1"}, "mean iops?"), ({"kata/iops": "> 1"}, "measured for kata"), ({"iops": "> 1ms"}, "in op/s")],
)
def test_a_limit_that_judges_nothing_fails(judged, limit, cause):
    (check,) = judged(limit, (TEN, {}))
    assert (check.status, cause in check.detail) == ("fail", True)


@pytest.fixture
def validated(campaign, runs):
    def validated(limits, **policy):
        checks = [{"platform": name, "name": "disk", "status": "pass", "detail": ""} for name in ("native", "podman")]
        campaign.write("checks/node1.json", json.dumps({"checks": checks}))
        output.write(
            validation := judge(campaign.path, {"node1": POLICY | policy | {"limits": limits}}, {}), campaign.path
        )
        others = {(each.platform, each.name): each.status for each in validation.checks if each.status != "pass"}
        return validation.outcome, others

    campaign.timed("native", runs(0.2)).timed("podman", runs(0.4))
    return validated


def test_limits_need_no_baseline_unless_one_was_named(validated, campaign):
    assert validated({"elapsed": "< 500ms"}) == ("pass", {})
    stored = json.loads((campaign.path / "validation.json").read_text())
    assert stored["settings"]["node1"]["limits"] == {"elapsed": "< 500ms"}
    assert validated({"elapsed": "< 300ms"}) == ("fail", {("podman", "limit command / sleep / elapsed"): "fail"})
    assert validated({"native/elapsed": "< 300ms"}) == ("pass", {("podman", "performance"): "skipped"})
    assert validated({"elapsed": "< 500ms"}, absent="godo") == ("fail", {("", "baseline"): "fail"})


def test_limits_and_a_baseline_are_both_judged(validated, new_campaign, runs):
    earlier = new_campaign("earlier").timed("native", runs(0.1)).timed("podman", runs(0.4))
    assert validated({"elapsed": "< 300ms"}, baselines=[{"folder": str(earlier.path), "node": "node1"}])[1] == {
        ("native", "command / sleep / elapsed"): "fail",
        ("podman", "limit command / sleep / elapsed"): "fail",
    }


@pytest.mark.parametrize(("required", "status"), [([], "skipped"), (["podman"], "fail")])
def test_a_platform_that_lacks_a_limited_case(validated, campaign, runs, required, status):
    campaign.timed("native", runs(0.2), case="other")
    assert validated({"elapsed": "< 1s"}, required=required)[1] == {
        ("podman", "limit command / other / elapsed"): status
    }
