"""What a redrawn figure shows, read back from the drawing."""

from collections import Counter

import pytest
from matplotlib.patches import Rectangle

from isobench import load_study
from isobench.claims.reading import read_study
from isobench.claims.replication import Replication
from isobench.claims.results import Results
from isobench.reading.campaigns.nodes import Node
from isobench.reading.dataset import load_dataset
from isobench.reading.observers.observer import Tally
from isobench.reading.observers.reached_code import ReachedCode
from isobench.reading.series import split_series
from isobench.reporting.drawing import draw
from isobench.reporting.findings import Findings
from isobench.reporting.redrawn import redraw

STUDY = """\
platforms: {{native: {{label: Host}}, gvisor: {{label: gVisor}}, kata: {{label: Kata}}}}
experiments: {{io: }}
published:
  - {{source: A, experiment: io, case: read-4k, metric: iops, unit: kop/s, values: {{gvisor: 0.05}}}}
  - {{source: A, experiment: io, case: read-*, metric: iops, over: mean, unit: op/s, values: {{native: 123}}}}
claims: {{any: {{says: Any., experiment: io, metric: iops, of: gvisor, to: native, is: below 1}}}}
figures:
  F: {{title: T, experiment: io, {}}}
"""
CENTRES = {
    ("native", "read-4k"): 100,
    ("native", "read-16k"): 200,
    ("gvisor", "read-4k"): 40,
    ("gvisor", "read-16k"): 150,
    ("native", "write-4k"): 70,
    ("gvisor", "write-4k"): 30,
}


@pytest.fixture
def figure(tmp_path, write_table, runs):
    def figure(keys, flags="", **options):
        series = [
            (runs(centre * share), {"platform": platform, "case": f"io {case}", "metric": metric, "flags": flags})
            for (platform, case), centre in CENTRES.items()
            for metric, share in (("iops", 1), ("retries", 0.1))
        ]
        (tmp_path / "claims.yml").write_text(STUDY.format(keys))
        [drawn] = load_study(tmp_path / "claims.yml", write_table("runs.csv", *series), **options).figures.values()
        return drawn

    return figure


def bars(axes):
    """From left to right, and upwards."""
    found = sorted(
        (each.get_x(), each.get_y(), each.get_height()) for each in axes.patches if isinstance(each, Rectangle)
    )
    return [(round(bottom, 3), round(height, 3)) for _, bottom, height in found]


def texts(items):
    return [each.get_text() for each in items]


def test_bars_have_the_files_groups_order_and_unit_and_the_published_value_on_its_own_bar(figure):
    drawn = figure(
        "metric: iops, platform: [gvisor, native], groups: {Write: {case: write-4k}, Read: {case: read-4k}},"
        " y: {label: Rate, unit: kop/s}"
    )
    [axes] = drawn.axes
    assert [height for _, height in bars(axes)] == [0.03, 0.07, 0.04, 0.1]
    assert (texts(axes.get_xticklabels()), axes.get_ylabel()) == (["Write", "Read"], "Rate (kop/s)")
    assert texts(drawn.legends[0].texts) == ["gVisor", "Host", "published"]
    assert [tuple(mark.get_xydata()[0]) for mark in axes.lines] == [(pytest.approx(0.8), 0.05)]


def test_the_users_order_and_names_come_before_the_papers(figure):
    drawn = figure("metric: iops, case: read-16k", platforms=["gvisor", "native"], rename={"native": "Bare metal"})
    assert texts(drawn.axes[0].get_xticklabels()) == ["gVisor", "Bare metal"]
    assert drawn.data[["platform", "median"]].round(6).to_numpy().tolist() == [["gvisor", 150], ["native", 200]]
    assert bars(figure("metric: iops, case: read-16k", platforms=["gvisor"]).axes[0]) == [(0, 150)]


def test_with_series_of_its_own_the_platforms_are_the_groups(figure):
    drawn = figure("metric: iops, series: {Read: {case: read-16k}, Write: {case: write-4k}}")
    assert [height for _, height in bars(drawn.axes[0])] == [200, 70, 150, 30]
    assert (texts(drawn.axes[0].get_xticklabels()), texts(drawn.legends[0].texts)) == (
        ["Host", "gVisor"],
        ["Read", "Write"],
    )


def test_a_stack_has_a_bar_for_each_platform_in_each_group_and_lists_published_values(figure):
    drawn = figure("kind: stack, case: read-*, metric: [iops, retries]")
    assert bars(drawn.axes[0]) == [(0, 100), (100, 10), (0, 40), (40, 4), (0, 200), (200, 20), (0, 150), (150, 15)]
    assert texts(drawn.axes[0].texts) == ["H", "H", "G", "G"]
    note = " ".join(drawn.texts[-1].get_text().split())
    assert (
        "Host iops mean 123.0 op/s (here 150.0 op/s)" in note and "gVisor iops 4k 50.00 op/s (here 40.00 op/s)" in note
    )


def test_a_sweep_shows_each_loss_on_a_second_axis_and_keeps_its_flags(figure):
    drawn = figure("kind: sweep, case: read-*, metric: iops, against: native", flags="emulated")
    [loss] = drawn.axes[1].lines
    assert (list(loss.get_xdata()), list(loss.get_ydata())) == ([4096, 16384], pytest.approx([60, 25]))
    assert "Emulated: Host, gVisor." in drawn.texts[-1].get_text()


def test_a_sweep_whose_cases_have_no_one_number_is_drawn_as_bars(figure):
    assert len(bars(figure("kind: sweep, metric: iops").axes[0])) == len(CENTRES)


def test_a_scatter_joins_a_platforms_cases(figure):
    [axes] = figure("kind: scatter, case: read-*, metric: [retries, iops], platform: native").axes
    assert axes.lines[0].get_xydata().round(6).tolist() == [[10, 100], [20, 200]]


@pytest.fixture
def observed(tmp_path, write_table):
    def observed(keys, kind, tallies):
        (tmp_path / "claims.yml").write_text(STUDY.format(keys))
        series = [([1], {"platform": name, "case": "io a", "metric": "coverage_lines"}) for name in tallies]
        dataset = load_dataset([write_table("runs.csv", *series)])
        results = Results(read_study(tmp_path / "claims.yml"), "")
        node = Node("", {}, {}, 0, None, tallies={("", "io a", kind): tallies})
        results.add("runs", split_series(dataset.measurements), node, imported=False)
        findings = Findings.of(dataset, None, 0.05)
        [redrawn] = redraw(Replication(results), findings)
        return draw(redrawn.charts[0], findings).axes[0]

    return observed


def test_a_venn_counts_each_region_within_a_folder(observed):
    lines = {"native": range(0, 10), "gvisor": range(7, 30), "kata": [0, 8, 9, 28, 29, *range(26, 28), *range(40, 45)]}
    tallies = {
        name: Tally(reach=ReachedCode({"net/core/a.c": sum(1 << each for each in own), "net/corer/b.c": 255}))
        for name, own in lines.items()
    }
    axes = observed("kind: venn, metric: coverage_lines, over: union, within: net/core", "lines", tallies)
    # In all three; in two, without Kata, gVisor and the host; and in each alone.
    assert texts(axes.texts) == ["2", "1", "1", "6", "4", "16", "5", "Host: 10", "gVisor: 23", "Kata: 12"]


def test_a_flame_graph_starts_at_the_named_function(observed):
    stacks = Counter({"t\nmain\nsys_write_[k]\ntcp_[k]": 30, "t\nmain\nsys_write_[k]": 10, "t\nmain\nsys_read_[k]": 60})
    axes = observed(
        "kind: flames, metric: coverage_lines, platform: native, within: '*_write'", "stacks", {"native": Tally(stacks)}
    )
    assert (texts(axes.texts), [each.get_width() for each in axes.patches]) == (["sys_write", "tcp"], [100, 75])
