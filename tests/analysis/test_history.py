"""`isobench history`."""

import json
import random
import shutil
from itertools import pairwise, product

import numpy as np
import pytest
from analysis.test_browser import BROWSER, open_in_browser

from isobench.history.segmentation import partition, step_penalty

GVISOR = {"platform": "gvisor"}


@pytest.fixture
def history(isobench, tmp_path):
    """The exit status and the JSON, or for bad input the message."""

    def run(*arguments):
        result = isobench("history", *arguments, "--out", tmp_path / "out", "--format", "json")
        return result.exit_code, json.loads(result.stdout) if result.stdout else result.stderr

    return run


@pytest.fixture
def scattered(runs):
    """No two campaigns have the very same values, as copies would."""
    noise = random.Random(1)
    return lambda centre, count=10: runs(centre * noise.gauss(1, 0.001), count)


@pytest.fixture
def tables(write_table, scattered):
    """A CSV for each week, which is a centre, or a list of (centre, columns)."""

    def write(*weeks):
        series = [week if isinstance(week, list) else [(week, {})] for week in weeks]
        return [
            write_table(f"week{number}.csv", *[(scattered(centre), columns) for centre, columns in week])
            for number, week in enumerate(series)
        ]

    return write


@pytest.fixture
def dated(new_campaign, scattered):
    """A campaign in results/, of one timed command."""

    def write(name, day, seconds=1, node="node1", count=6, **provenance):
        campaign = new_campaign(f"results/{name}")
        manifest = {"format": 1, "name": name, "created": f"2026-03-{day:02}T09:00:00+00:00"}
        campaign.write("campaign.json", json.dumps(manifest))
        if count:
            campaign.write(f"nodes/{node}/provenance.json", json.dumps(provenance))
        return campaign.timed("native", scattered(seconds, count), node=node)

    return write


def verdicts(found):
    return [each["verdict"] for each in found["metrics"]]


def changes(found):
    return [(each["kind"], each["at"]) for each in found["metrics"][0]["changes"]]


@pytest.mark.parametrize(
    ("weeks", "status", "verdict", "ratio", "expected"),
    [
        ([100] * 6, 0, "same", 1, []),
        ([100 * 0.97**week for week in range(6)], 1, "worse", 0.97**5, [("creep", 5)]),
        ([100] * 4 + [90] * 3, 1, "worse", 0.9, [("step", 4)]),
        ([100] * 4 + [90], 1, "worse", 0.9, [("step", 4)]),
        ([100] + [90] * 4, 1, "worse", 0.9, [("step", 1)]),
        ([100, 90], 1, "worse", 0.9, [("step", 1)]),
        ([100] * 4 + [85] * 2 + [100] * 2, 0, "same", 1, [("step", 4), ("step", 6)]),
        ([100] * 4 + [85] * 4 + [100], 0, "same", 1, [("step", 4), ("step", 8)]),
        ([100] * 4 + [120] * 2, 0, "better", 1.2, [("step", 4)]),
        ([100] * 8 + [96.5] * 8, 0, "same", 0.965, [("step", 8)]),
        ([100] * 3 + [0] * 2, 1, "worse", 0, [("step", 3)]),
        ([100] * 6 + [100.6] * 2, 0, "same", 1.006, []),
        ([0] * 4, 0, "same", 1, []),
    ],
    ids=str,
)
def test_steps_creep_and_their_verdicts(history, tables, weeks, status, verdict, ratio, expected):
    code, found = history(*tables(*weeks))
    assert (code, verdicts(found), changes(found)) == (status, [verdict], expected)
    assert found["metrics"][0]["ratio"] == pytest.approx(ratio, abs=0.004)


def test_each_of_those_creeping_weeks_passes_against_the_one_before(isobench, tables):
    weeks = tables(*[100 * 0.97**week for week in range(6)])
    assert {isobench("compare", *pair).exit_code for pair in pairwise(weeks)} == {0}


@pytest.mark.parametrize("centre", [100, 95.1, 93, 80, 130, -5])
def test_two_campaigns_get_the_verdict_of_compare(history, isobench, tables, centre):
    weeks = tables(100, centre)
    compared = isobench("compare", *weeks, "--format", "json")
    [theirs], (code, found) = json.loads(compared.stdout)["metrics"], history(*weeks)
    assert code == compared.exit_code
    assert all(found["metrics"][0][name] == theirs[name] for name in ("verdict", "ratio", "low", "high"))


def test_a_machine_that_scatters_widely_neither_fails_nor_passes(history, tables):
    code, found = history(*tables(100, 108, 94, 104, 91, 109, 97, 103, 92, 106, 99, 93))
    assert (code, changes(found)) == (3, [])


def test_a_gain_that_is_lost_again_passes_and_is_pointed_out(history, tables):
    code, found = history(*tables(100, 100, 100, 130, 130, 130, 100))
    assert (code, found["metrics"][0]["reasons"]) == (0, ["it had been better than its early level, and fell back"])


def test_a_lasting_loss_is_not_passed_by_one_lucky_campaign(history, tables):
    code, found = history(*tables(100, 102, 98, 101, 99, 100, 101, 99, 93, 91, 95, 92, 94, 93, 92, 96.2))
    assert code == 3
    assert "the last 8 campaigns are at 0.93" in found["metrics"][0]["reasons"][0]


def test_the_options_of_compare(history, tables, tmp_path):
    weeks = tables(*[[(100, {}), (centre, {"metric": "rate"})] for centre in (100, 100, 100, 90, 90)])
    (rules := tmp_path / "tolerances.yml").write_text("- {metric: rate, tolerance: 15%}\n- {metric: no, tolerance: 1%}")
    assert verdicts(history(*weeks)[1]) == ["same", "worse"]
    assert history(*weeks, "--tolerance", "15%")[0] == history(*weeks, "--metric", "IO*")[0] == 0
    code, found = history(*weeks, "--tolerances", rules)
    assert (code, found["notes"]) == (0, [f"{rules}: entry 2 matches no judged metric."])
    assert (history(*weeks[2:4])[0], history(*weeks[2:4], "--shift", "10%")[0]) == (1, 3)
    assert "no metric matches 'nothing'" in history(*weeks, "--metric", "nothing")[1]


def test_what_appears_and_what_vanishes(history, tables):
    both = [(100, {}), (50, GVISOR)]
    weeks = tables(100, both, both, 100, 100)
    code, found = history(*weeks[:2])
    assert (code, found["notes"]) == (0, ["Only in the latest campaign, and not judged: gvisor / disk / iops."])
    assert verdicts(history(*weeks[:3])[1]) == ["same", "same"]
    code, found = history(*weeks[:4])
    assert (code, verdicts(found)) == (1, ["same", "missing"])
    code, found = history(*weeks)
    assert (code, found["notes"]) == (0, ["No longer measured, and not judged: gvisor / disk / iops."])


def test_a_platform_that_cannot_run_any_more_stays_missing(history, dated, scattered):
    weeks = [dated("a", 1).timed("podman", scattered(1)), dated("b", 2), dated("c", 3)]
    weeks[-1].plan(left_out={"podman": {"cause": "it is not installed"}})
    assert verdicts(history(weeks[0].path.parent)[1]) == ["same", "missing"]


@pytest.mark.parametrize("flag", ["cached", "noisy", "client_bound", "inconsistent"])
def test_a_flagged_campaign_is_neither_the_early_level_nor_a_change(history, tables, flag):
    odd = [(300, {"flags": flag})]
    code, found = history(*tables(odd, 100, 100, odd, 100))
    [metric] = found["metrics"]
    assert (code, metric["early"], metric["changes"]) == (0, [1], [])
    assert [flag in (each["left_out"] or "") for each in metric["points"]] == [True, False, False, True, False]


@pytest.mark.parametrize("flag", ["emulated", "noisy"])
def test_a_flagged_latest_gets_no_verdict_and_hides_no_earlier_change(history, tables, flag):
    code, found = history(*tables(100, 100, 100, 80, 80, [(20, {"flags": flag})]))
    assert (code, changes(found)) == (3, [("step", 3)])
    assert flag in found["metrics"][0]["reasons"][0]


def test_an_image_that_fell_back_to_emulation_does_not_pass_a_week_later(history, tables):
    slow = [(10, {"flags": "emulated"})]
    code, found = history(*tables(100, 100, slow, slow, slow))
    assert code == 3
    assert "the first campaign was not emulated" in found["metrics"][0]["reasons"][-1]


def test_a_change_of_method_is_no_step(history, tables):
    weeks = tables(100, 100, 100, 60, 60, 60)
    for path in weeks[3:]:
        header, *rows = path.read_text().splitlines()
        path.write_text("\n".join([f"{header},setup", *(f"{row},force_direct" for row in rows)]))
    assert history(*weeks[:4])[0] == 3
    code, found = history(*weeks)
    assert (code, changes(found), found["metrics"][0]["early"]) == (0, [], [3])
    assert "3 earlier campaigns left out, as isobench's method changed" in found["metrics"][0]["reasons"][0]


def test_campaigns_go_by_date_and_a_step_names_what_changed(history, dated):
    for name, day in zip("fedcba", range(1, 7), strict=True):
        system = {"kernel": {"release": "6.1" if day < 4 else "6.12"}, "tuning": {"swap": "on" if day > 1 else "off"}}
        folder = dated(name, day, 1 if day < 4 else 1.2, node=f"image{day}", **system).path.parent
    code, found = history(folder)
    assert (code, "".join(each["name"] for each in found["campaigns"])) == (1, "fedcba")
    [step] = found["metrics"][0]["changes"]
    assert (step["at"], step["before"], step["after"]) == pytest.approx((3, 1, 1.2), rel=0.003)
    assert step["differences"] == [{"node": "image4", "name": "node.kernel.release", "base": "6.1", "new": "6.12"}]
    assert [each["name"] for each in found["campaigns"][1]["differences"]] == ["node.tuning.swap"]
    assert history(*sorted(folder.iterdir())) == (code, found)


def test_a_step_whose_place_is_in_doubt_spans_both_places(history, tables):
    [step] = history(*tables(100, 102, 98, 101, 99, 100, 95.8, 92, 90, 94, 91, 93))[1]["metrics"][0]["changes"]
    assert (step["since"], step["at"], step["until"]) == (5, 6, 7)


def test_what_else_a_folder_of_campaigns_holds(history, isobench, dated, tables):
    weeks = [dated("a", 1), dated("crashed", 2, count=0), dated("stopped", 3, 5, count=1), dated("b", 4), dated("c", 5)]
    folder = weeks[0].path.parent
    isobench("report", weeks[0].path, "--out", folder / "report")
    shutil.copy(folder / "report/measurements.csv", folder / "a.csv")
    shutil.copy(tables(100)[0], folder / "report/measurements.csv")  # as if it were of a campaign that is gone
    shutil.copytree(weeks[3].path, folder / "b-backup")
    isobench("history", folder, "--out", folder / "history")
    for paths in ([folder], sorted(folder.iterdir())):
        code, found = history(*paths)
        assert (code, changes(found)) == (0, [])
        assert [each["name"] for each in found["campaigns"]] == ["a", "stopped", "b", "c"]
        assert all(
            f"{folder / name}" in " ".join(found["notes"]) for name in ("report", "a.csv", "b-backup", "crashed")
        )


def test_an_unfinished_latest_cannot_pass(history, dated):
    folder = [dated("a", 1), dated("b", 2)][0].path.parent
    dated("running", 3).plan(repetitions=10)
    code, found = history(folder)
    assert (code, "has to be resumed" in found["metrics"][0]["reasons"][-1]) == (3, True)
    dated("not-begun", 4, count=0)
    code, found = history(folder)
    assert (code, verdicts(found)) == (1, ["missing"])


def test_several_nodes_are_followed_by_name(history, tables):
    fleet = [[(100, {"node": "a"}), (centre, {"node": "b"})] for centre in (50, 50, 50, 40)]
    found = history(*tables(fleet[0], [(50, {"node": "b"})], *fleet[1:]))[1]
    assert [(each["node"], each["verdict"], len(each["points"])) for each in found["metrics"]] == [
        ("a", "same", 4),
        ("b", "worse", 5),
    ]


def test_two_machines_that_take_turns_are_not_one(history, tables):
    code, found = history(*tables(*[[(100, {"node": "fast"})], [(50, {"node": "slow"})]] * 3))
    assert (code, [each["name"] for each in found["campaigns"]]) == (0, ["week1.csv", "week3.csv", "week5.csv"])


def test_one_csv_may_hold_every_campaign_and_letter_case_does_not_part_files(history, tables):
    weeks = tables([(100, {"campaign": "z"}), (100, {"campaign": "y"})], [(80, {"metric": "IOPS"})])
    code, found = history(*weeks)
    assert (code, [each["name"] for each in found["campaigns"]]) == (1, ["z", "y", "week1.csv"])


def test_a_long_history_is_read_by_several_processes_in_its_order(history, tables, dated):
    folders = [dated(name, day, count=4).path for day, name in enumerate("ab", 1)]
    weeks = [*folders, *tables(*[100] * 18, *[90] * 12)]
    assert changes(history(*weeks)[1]) == [("step", 20)]
    weeks[7].write_text("platform,benchmark,metric,value\nnative,disk,iops,fast\n")
    code, message = history(*weeks)
    assert (code, f"{weeks[7]}: line 2" in message) == (2, True)


def test_bad_input_gets_a_clear_message_and_no_page(history, tables, dated, new_campaign, tmp_path):
    one, other, in_seconds = tables(100, [(100, GVISOR)], [(100, {"unit": "s"})])
    first = dated("a", 1).path
    for paths, words in (
        ([one], f"a history needs at least two campaigns, and there is only {one}"),
        ([first.parent], f"there is only {first}"),
        ([one, other], "no metric in common with those before it"),
        ([one, in_seconds], "mixed units"),
        ([one, other, one], "given twice"),
        ([first.parent, first], "given twice"),
        ([one, tmp_path / "absent"], "absent: No such file"),
        ([tmp_path], "name them one by one, the oldest first"),
        ([first, new_campaign("elsewhere/undated").path], "'created' is missing"),
    ):
        code, message = history(*paths)
        assert (code, words in message) == (2, True), message
    assert not (tmp_path / "out").exists()


def test_the_page_replaces_only_its_own(history, tables, tmp_path):
    weeks, page = tables(100, 100, 80), tmp_path / "out/history.html"
    history(*weeks[:2])
    assert "PASS: 1 same" in page.read_text()
    history(*weeks)
    assert "FAIL: 1 worse" in page.read_text()
    page.write_text("<title>Our history</title>")
    code, message = history(*weeks)
    assert (code, "did not write this file" in message, page.read_text()) == (2, True, "<title>Our history</title>")


# The page allows no script, so a page around it takes the measurements.
RULER = """<iframe src="out/history.html" width="390" height="800"></iframe><script>
onload = () => {
  const page = frames[0].document, all = selector => [...page.querySelectorAll(selector)];
  all("details").forEach(each => each.open = true);
  document.body.textContent = JSON.stringify({
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    foreign: all("script, img, link, a:not([href^='#'])").length,
    dead_links: all("a").filter(each => !page.getElementById(each.hash.slice(1))).length,
    heights: all(".plots .dots").map(each => each.getAttribute("d").match(/[\\d.]+(?=h)/g).map(Number)),
    text: page.body.textContent,
  });
};
</script>"""


@pytest.mark.skipif(BROWSER is None, reason="needs Chromium on PATH")
def test_the_page_fits_a_phone_and_shows_markup_as_text(history, dated, scattered, tmp_path):
    markup = '"><script>alert(1)<img src=x>' + "W" * 80
    for day in range(1, 6):
        campaign = dated(f"{markup}{day}", day, kernel=f"{markup} {day > 3}")
        campaign.timed(markup, scattered(1 + (day > 3) / 4, 6), case=markup)
    history(campaign.path.parent)
    (tmp_path / "ruler.html").write_text(RULER)

    document, console = open_in_browser(tmp_path / "ruler.html", tmp_path / "profile", "--allow-file-access-from-files")

    seen = json.loads(document.text)
    assert (console, seen["overflow"], seen["foreign"], seen["dead_links"]) == ([], 0, 0, 0)
    assert f"Step at {markup}4" in seen["text"]
    assert "node.kernel: ... False -> ... True" in seen["text"]
    slower, steady = seen["heights"]
    assert max(slower[3:]) + 80 < min(slower[:3])
    assert np.ptp(steady) < 10


@pytest.mark.parametrize("seed", range(4))
def test_the_partition_is_the_best_of_all(seed):
    """Against every way to split, each fitted by numpy's own least squares."""
    random, length = np.random.default_rng(seed), 9
    time, weights = np.arange(length), random.uniform(0.2, 1, length)
    levels = random.normal(size=length) + np.where(time < 5, 5 * time * (seed % 2), 9 * seed)

    def best(start, stop):
        fits = []
        for degree in (0, 1) if stop - start >= 4 else (0,):
            x, y, weight = (each[start:stop] for each in (time, levels, weights))
            misfit = weight @ (y - np.polyval(np.polyfit(x, y, degree, w=weight**0.5), x)) ** 2
            fits.append((misfit + step_penalty(length) + degree * (step_penalty(length) + 2), (start, stop, degree)))
        return min(fits)

    fits = {(start, stop): best(start, stop) for start in range(length) for stop in range(start + 1, length + 1)}
    splits = [
        [fits[span] for span in pairwise([0, *np.flatnonzero([0, *cuts]), length])]
        for cuts in product((0, 1), repeat=length - 1)
    ]
    cheapest = min(splits, key=lambda split: sum(cost for cost, _ in split))
    assert partition(levels[None], weights[None], np.ones((1, 1))) == [[[stretch for _, stretch in cheapest]]]
