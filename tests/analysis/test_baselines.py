"""The gate against several baselines, and the shift between campaigns."""

import csv
import json
from fnmatch import fnmatchcase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from isobench.gate.tolerances import Rule, match_rules
from isobench.reading.series import Key


@pytest.fixture
def compare(isobench, write_table, runs):
    """Of campaigns with these centres, the last of which is the new one. Each may have columns of its own."""

    def compare(*sides, options=()):
        sides = [side if isinstance(side, tuple) else (side, {}) for side in sides]
        tables = [write_table(f"{n}.csv", (runs(centre), columns)) for n, (centre, columns) in enumerate(sides)]
        result = isobench("compare", *tables, "--format", "csv", *options)
        verdicts = [row["verdict"] for row in csv.DictReader(result.stdout.splitlines())]
        return " ".join(verdicts), " ".join(result.stderr.split())

    return compare


TIGHT = "--tolerance", "1%"


def test_a_loss_within_the_usual_shift_is_inconclusive_until_baselines_show_a_steadier_machine(compare):
    verdict, said = compare(100, 96.8, options=TIGHT)
    assert (verdict, "more baselines" in said, "can support is 5%" in said) == ("inconclusive", True, True)
    assert compare(100, 100.1, 99.9, 100.2, 99.8, 96.8, options=TIGHT)[0] == "worse"
    assert compare(100, 96.8, options=[*TIGHT, "--shift", "0"])[0] == "worse"


def test_baselines_that_scatter_neither_fail_nor_pass_what_they_cannot_tell(compare):
    scattered = 88, 94, 100, 106, 112
    verdict, said = compare(*scattered, 89)
    assert (verdict, "5 baselines differ too much" in said, "can support is" in said) == (
        "inconclusive",
        True,
        True,
    )
    assert compare(*scattered, 100.5)[0] == "inconclusive"
    assert compare(*scattered, 100.5, options=["--tolerance", "25%"])[0] == "same"
    assert compare(*scattered, 60)[0] == "worse"


def test_the_platforms_of_one_campaign_have_no_shift_between_them(isobench, write_table, runs):
    table = write_table("m.csv", (runs(100), {}), (runs(96.8), {"platform": "lxc"}))
    assert isobench("compare", table, "--base-platform", "native", "--new-platform", "lxc", *TIGHT).exit_code == 1


def test_copies_of_a_baseline_show_nothing_of_the_shift(compare):
    verdict, said = compare(100, 100, 100, 100, 100, 96.8, options=TIGHT)
    assert (verdict, "a copy" in said) == ("inconclusive", True)


@pytest.mark.parametrize("flag", ["cached", "noisy", "client_bound"])
def test_a_baseline_that_cannot_be_compared_is_left_out(compare, flag):
    verdict, said = compare((50, {"flags": flag}), 100, 80)
    assert (verdict, "0.csv is left out" in said) == ("worse", True)


def test_a_metric_with_one_baseline_shifts_as_the_others_do(isobench, write_table, runs):
    tables = [write_table(f"{each}.csv", (runs(each), {})) for each in (90, 110)]
    tables += [write_table(f"with{each}.csv", (runs(each), {}), (runs(each), {"metric": "m"})) for each in (100, 88)]
    assert [isobench("compare", *each).exit_code for each in (tables[2:], tables)] == [1, 3]


def test_what_any_baseline_has_must_be_there(compare):
    assert compare(100, (100, {"metric": "other"}), 100.1)[0] == "same missing"


@pytest.mark.parametrize("names", ["aab", "aba"])
def test_a_side_given_twice_is_refused(isobench, write_table, runs, names):
    result = isobench("compare", *(write_table(name, (runs(100), {})) for name in names))
    assert (result.exit_code, "given twice" in result.stderr) == (2, True)


@pytest.mark.parametrize("columns", [{}, {"better": "lower"}])
@pytest.mark.parametrize("centre", [1000, 10])
def test_a_tolerance_that_would_pass_anything_is_not_derived(isobench, write_table, runs, columns, centre):
    tables = [write_table(f"{each}.csv", (runs(each), columns)) for each in (100, centre)]
    result = isobench("compare", *tables, "--derive-tolerances")
    assert (result.exit_code, result.stdout, "would pass anything" in result.stderr) == (2, "", True)


def test_tolerances_derived_from_several_baselines_pass_each_of_them(isobench, write_table, runs, tmp_path):
    tables = [write_table(f"{each}.csv", (runs(each), {})) for each in (94, 106, 97, 103, 100)]
    (rules := tmp_path / "rules.yml").write_text(isobench("compare", *tables, "--derive-tolerances").stdout)
    assert isobench("compare", *tables[1:], tables[0]).exit_code == 3
    assert isobench("compare", *tables[1:], tables[0], "--tolerances", rules).exit_code == 0


@pytest.mark.parametrize("source", ["", "measurements.csv"])
@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [("absent", 1, "never began: no answer"), ("cut short", 3, "10 of 20 planned"), ("deadline", 0, "PASS")],
)
def test_nodes_that_did_not_begin_or_did_not_finish(isobench, new_campaign, runs, source, change, status, cause):
    base, new = (new_campaign(name).timed("native", runs(1)) for name in ("base", "new"))
    if change == "absent":
        new.write("absent.json", json.dumps({"node2": "no answer"}))
    else:
        new.plan(repetitions=20, **({"ended_by_deadline_after": 10} if change == "deadline" else {}))
    isobench("report", new.path, "--out", new.path)
    result = isobench("compare", base.path, new.path / source)
    assert (result.exit_code, cause in result.stdout) == (status, True)


def test_an_earlier_table_shows_its_failures_by_the_trials_that_it_lacks(isobench, tmp_path, runs):
    def table(name, repetitions):
        rows = [f"native,cpu,{run},{run},time,{runs(1)[run - 1]},s\n" for run in repetitions]
        (tmp_path / name).write_text("platform,benchmark,repetition,position,metric,value,unit\n" + "".join(rows))
        return tmp_path / name

    base = table("base.csv", range(1, 11))
    assert isobench("compare", base, table("short.csv", range(1, 8))).exit_code == 0
    assert isobench("compare", base, table("holed.csv", [1, 2, 4, 5, 7, 8, 10])).exit_code == 3


NAMES = st.text("aAb-[]!", max_size=5)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    names=st.lists(st.tuples(NAMES, NAMES), min_size=1, max_size=6),
    patterns=st.lists(
        st.dictionaries(st.sampled_from(["case", "metric"]), st.text("aAb-[]!*?", max_size=6)), max_size=6
    ),
)
def test_the_index_finds_the_rule_that_trying_each_would(names, patterns):
    keys = [Key("", "", "b", case, metric, "p") for case, metric in names]
    rules = [Rule(each, 0.1, str(place)) for place, each in enumerate(patterns)]

    def matches(rule, key):
        return all(fnmatchcase(getattr(key, name).lower(), each.lower()) for name, each in rule.patterns.items())

    assert match_rules(rules, keys) == (
        [next((rule for rule in reversed(rules) if matches(rule, key)), None) for key in keys],
        [rule for rule in rules if not any(matches(rule, key) for key in keys)],
    )
