"""Swept settings as typed columns: from a campaign's plans, through a CSV, to a figure's axis."""

import json
import math
import shutil

import pandas as pd
import pytest
import yaml
from support.playbooks import ROOT

import isobench as api
from analysis import records
from isobench.reading.campaigns.swept_settings import KNOWN_UNITS
from isobench.reading.columns import COLUMNS, OF_A_SUMMARY
from isobench.reporting import write_report

CASES = {
    "4k-on-a": {"block_size": 4096, "direct": True, "pause": 0.5, "version": "1.10", "line": ["=x", "a b"], "n": 1},
    "1m-off-b": {"block_size": 1 << 20, "direct": False, "pause": 2.0, "version": "1,2", "line": [], "n": 1 << 60},
}


def sweep(campaign, cases, **others):
    for case in cases:
        campaign.timed("native", [1, 2], case=case)
    planned = [{"benchmark": "command", "name": name, "settings": each | {"same": 3}} for name, each in cases.items()]
    campaign.plan(cases=[case | {key: own[case["name"]] for key, own in others.items()} for case in planned])
    return campaign


def test_each_is_a_typed_column_after_the_others(campaign, tmp_path, read_rows):
    rows = api.load(sweep(campaign, CASES).path)
    names = ["block_size", "direct", "pause", "version", "line", "setting_n"]
    assert list(rows) == [*COLUMNS, "headline", "swept", *names]
    assert [str(rows[name].dtype) for name in names] == ["Int64", "boolean", "float64", "string", "string", "Int64"]
    assert rows[names].drop_duplicates().to_numpy().tolist() == [
        [4096, True, 0.5, "1.10", "=x 'a b'", 1],
        [1 << 20, False, 2.0, "1,2", "", 1 << 60],
    ]
    summary = api.summarize(rows)
    assert (list(summary), list(summary["n"])) == ([*OF_A_SUMMARY, *names], [2, 2])
    pd.testing.assert_frame_equal(summary[names], rows[names].drop_duplicates().reset_index(drop=True))
    write_report([campaign.path], tmp_path / "out")
    for file in ("measurements.csv", "summary.csv"):
        first = read_rows(tmp_path / "out" / file)[0]
        assert [first[name] for name in names] == ["4096", "true", "0.5", "1.10", "'=x 'a b'", "1"]


def test_the_csv_reads_back_as_the_campaign_and_gives_the_same_summary(campaign, tmp_path):
    write_report([sweep(campaign, CASES).path], tmp_path / "a")
    write_report([tmp_path / "a/measurements.csv"], tmp_path / "b")
    pd.testing.assert_frame_equal(api.load(tmp_path / "a/measurements.csv"), api.load(campaign.path))
    assert (tmp_path / "b/summary.csv").read_text() == (tmp_path / "a/summary.csv").read_text()


def test_they_outlive_the_plan_and_the_raw_outputs(campaign):
    write_report([sweep(campaign, CASES).path], campaign.path)
    before = (campaign.path / "measurements.csv").read_text()
    assert "edited" not in write_report([campaign.path], campaign.path).text
    shutil.rmtree(campaign.path / "nodes")
    write_report([campaign.path], campaign.path)
    assert (campaign.path / "measurements.csv").read_text() == before


def test_a_column_that_the_user_added_after_them_is_not_lost(campaign):
    write_report([sweep(campaign, CASES).path], campaign.path)
    table = campaign.path / "measurements.csv"
    pd.read_csv(table, dtype=str).assign(notes="mine").to_csv(table, index=False)
    assert "had been edited" in write_report([campaign.path], campaign.path).text
    assert "mine" in (campaign.path / "earlier/measurements.csv").read_text()


HEADER = "platform;benchmark;case;metric;value;swept;Size;Direct;Pause\n"
SWEPT = '"size:B;direct:switch;pause:s"'


def test_a_spreadsheet_may_have_respelled_them(tmp_path):
    rows = f"a;b;one;m;1;{SWEPT};1.048.576;TRUE;0,5\na;b;two;m;1;{SWEPT};4096;FALSE;2\na;c;;m;1;;;;\n"
    (tmp_path / "m.csv").write_text(HEADER + rows)
    read = api.load(tmp_path / "m.csv")[["size", "direct", "pause"]]
    assert read[:2].to_numpy().tolist() == [[1 << 20, True, 0.5], [4096, False, 2]]
    assert read.iloc[2].isna().all()


@pytest.mark.parametrize(
    ("cells", "cause"),
    [("4k;true;1", "line 3: the size '4k' is not"), ("1;maybe;1", "line 3: direct is"), ("2;true;1", "another size")],
)
def test_a_value_that_does_not_fit_is_refused(tmp_path, cells, cause):
    (tmp_path / "m.csv").write_text(f"{HEADER}a;b;one;m;1;{SWEPT};1;true;1\na;b;one;m;2;{SWEPT};{cells}\n")
    with pytest.raises(api.InputError, match=cause):
        api.load(tmp_path / "m.csv")


def test_one_name_keeps_its_type_in_each_of_two_inputs(new_campaign):
    switched = sweep(new_campaign("a", name="a"), {"on": {"mode": True}, "off": {"mode": False}})
    counted = sweep(new_campaign("b", name="b"), {"m1": {"mode": 1}, "m2": {"mode": 2}})
    modes = api.load(switched.path, counted.path, new_campaign("c", name="c").timed("native", [1]).path)["mode"]
    assert json.dumps(list(modes[::2])) == "[true, false, 1, 2, null]"


def test_a_sandboxs_setting_counts_only_if_it_was_swept(campaign):
    sizes = {"x-vcpus=1-memory=1g": (1, 1 << 30), "x-vcpus=all-memory=unlimited": (8, None)}
    sandboxes = {
        name: records.SANDBOX | {"vcpus": vcpus, "memory": memory, "spare_cpus": [9] * (vcpus > 1)}
        for name, (vcpus, memory) in sizes.items()
    }
    rows = api.load(sweep(campaign, {name: {} for name in sizes}, sandbox=sandboxes).path)
    assert rows.iloc[::2, -2:].to_dict("list") == {"vcpus": [1, 8], "memory": [1 << 30, math.inf]}
    write_report([campaign.path], campaign.path)
    pd.testing.assert_frame_equal(api.load(campaign.path / "measurements.csv"), rows)


@pytest.mark.parametrize(
    ("name", "cases", "label", "ticks"),
    [
        ("connections", {"c1": 1, "c8": 8, "c64": 64}, "connections, log scale", ["1", "8", "64"]),
        ("threads", {"t10": 10, "t50": 50, "t90": 90}, "threads", ["10", "50", "90"]),
        ("batch_size", {"b1024": 1024, "b2048": 2048, "b3072": 3072}, "batch size", ["1024", "2048", "3072"]),
        ("piece", {"512-x": 512, "4k-x": 4096, "1m-x": 1 << 20}, "piece (bytes), log scale", ["512", "4K", "1M"]),
        ("pause", {"p=0.5": 0.5, "p=1.0": 1.0, "p=1.5": 1.5}, "pause (s)", ["0.5", "1.0", "1.5"]),
    ],
)
def test_an_axis_has_the_settings_name_and_unit(campaign, name, cases, label, ticks):
    rows = api.load(sweep(campaign, {case: {name: value} for case, value in cases.items()}).path)
    [figure] = (figure for file, figure in api.plot(rows).items() if file.endswith("-sweep"))
    assert (figure.axes[0].get_xlabel(), [each.get_text() for each in figure.axes[0].get_xticklabels()]) == (
        label,
        ticks,
    )
    assert list(figure.data[name]) == list(figure.data["x"]) == list(cases.values())


def test_a_users_own_column_names_the_axis_too(tmp_path):
    rows = "".join(f"native,db,rate,{threads},{threads * 7},x\n" for threads in (1, 2, 3))
    (tmp_path / "m.csv").write_text("platform,benchmark,metric,Threads,value,mode\n" + rows)
    table = api.load(tmp_path / "m.csv")
    assert (list(table["threads"]), "mode" in table) == ([1, 2, 3], False)
    assert api.plot(table)["db-threads-x-rate-sweep"].axes[0].get_xlabel() == "threads"


def test_the_settings_with_known_units_exist():
    defaults = (yaml.safe_load(path.read_text()) for path in ROOT.glob("roles/*/defaults/main.yml"))
    names = {name.removesuffix("s") for each in defaults for name in each}
    assert {name for each in KNOWN_UNITS.values() for name in each} - names == set()
