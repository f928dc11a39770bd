"""`isobench report` on measurement CSVs."""

import base64
import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from isobench.input_files import SIZE_LIMIT
from isobench.reporting import page

GVISOR = {"platform": "gvisor"}


@pytest.fixture
def report(isobench, tmp_path, read_rows):
    """The terminal text and the rows of summary.csv."""

    def run(*arguments):
        result = isobench("report", *arguments, "--out", tmp_path / "out")
        assert result.exit_code == 0, result.output
        return result.stdout, read_rows(tmp_path / "out/summary.csv")

    return run


def test_the_summary_and_the_table(report, write_table, tmp_path):
    values = [1000, 1300, 900, 1100, 1200, 800]
    text, (native, gvisor) = report(write_table("m.csv", ([each / 2 for each in values], GVISOR), (values, {})))
    assert ",".join(native) == (
        "campaign,node,platform,benchmark,case,metric,unit,better,flags,n,median,low,high,min,max,mean,cv,"
        "baseline,ratio,ratio_low,ratio_high,runs_needed,warnings"
    )
    assert [native[name] for name in ("n", "median", "low", "high", "ratio")] == ["6", "1050", "800", "1300", ""]
    assert float(native["cv"]) == pytest.approx(187.0829 / 1050)
    assert (gvisor["baseline"], gvisor["ratio"], gvisor["runs_needed"]) == ("native", "0.5", "140")
    assert "<td>6<td>140<td>" in (tmp_path / "out/report.html").read_text()  # 134 more, to two digits
    assert re.search(r"native +1.050 kop/s +\[0.8000, 1.300\] +6\n", text)
    assert re.search(r"gvisor +525.0 op/s +\[400.0, 650.0\] +0.500 \[0.385, 0.650\] +6\n", text)


@pytest.mark.parametrize("count", [1, 2, 5])
def test_too_few_runs_have_no_interval_and_say_so(report, write_table, runs, tmp_path, count):
    text, rows = report(write_table("m.csv", (runs(100, count), {}), (runs(50, count), GVISOR)))
    assert "No interval for 2 of 2 medians: an interval needs at least 6 runs." in text
    assert [(row["low"], row["runs_needed"], row["warnings"]) for row in rows] == [("", "6", "too few runs")] * 2
    assert f"only {count} run" in (tmp_path / "out/report.html").read_text()
    assert rows[1]["ratio"] == "0.5"


def test_any_platform_or_none_can_be_the_baseline(report, isobench, write_table, runs, tmp_path):
    table = write_table("m.csv", (runs(100), {"platform": "podman"}), (runs(50), GVISOR))
    text, rows = report(table)
    assert "no native baseline" in text
    assert [row["ratio"] for row in rows] == ["", ""]
    assert [row["ratio"] for row in report(table, "--baseline", "gVisor")[1]] == ["", "2"]
    refused = isobench("report", table, "--baseline", "gviser", "--out", tmp_path)
    assert (refused.exit_code, "choose one of gvisor, podman" in refused.stderr) == (2, True)


def test_a_ratio_that_division_does_not_give_is_explained(report, write_table, runs):
    text, rows = report(write_table("m.csv", ([10, 20, 90], {}), ([5, 40, 45], GVISOR)))
    assert ([row["median"] for row in rows], rows[1]["ratio"]) == (["20", "40"], "0.5")
    assert "In 1 row, the ratio is not the platform's median divided by native's" in text
    assert "the ratio is not" not in report(write_table("m.csv", (runs(100), {}), (runs(50), GVISOR)))[0]


def test_a_ratio_never_crosses_nodes(report, write_table, runs):
    text, rows = report(write_table("m.csv", (runs(100), {"node": "a"}), (runs(50), GVISOR | {"node": "b"})))
    assert [row["ratio"] for row in rows] == ["", ""]
    assert "No ratio for 1 median: native did not measure the same case." in text


def test_platforms_stand_by_family_after_the_baseline(report, write_table):
    names = ["qemu", "alpha", "gvisor_kvm", "Native", "gvisor", "podman"]
    _, rows = report(write_table("m.csv", *[([1], {"platform": name}) for name in names]))
    assert [row["platform"] for row in rows] == ["native", "podman", "gvisor", "gvisor_kvm", "qemu", "alpha"]


def test_only_a_clear_and_unflagged_difference_is_shaded(report, write_table, runs, tmp_path):
    others = {
        "docker": (100, ""),
        "podman": (110, ""),
        "lxc": (110, "noisy"),
        "gvisor": (30, ""),
        "qemu": (900, "cached"),
    }
    series = [(runs(centre), {"platform": name, "flags": flags}) for name, (centre, flags) in others.items()]
    report(write_table("m.csv", (runs(100), {}), *series))
    shades = re.findall(r'<div class="(\w*)"><b>', (tmp_path / "out/report.html").read_text())
    assert shades == ["", "better1", "", "worse3"]


def test_runs_that_share_a_number_are_pointed_out(report, isobench, tmp_path):
    table = tmp_path / "m.csv"
    rows = "".join(f"native,disk,iops,{1 + run % 3},{100 + run % 2}\n" for run in range(6))
    table.write_text("platform,benchmark,metric,repetition,value\n" + rows)
    assert report(table)[1][0]["warnings"] == "repetitions recur"
    assert "runs share a repetition number" in isobench("compare", table, table).stdout


def test_cached_runs_stand_apart_and_noisy_ones_do_not(report, write_table, runs):
    text, rows = report(
        write_table(
            "m.csv",
            (runs(100, 8), {}),
            (runs(100, 2), {"flags": "noisy"}),
            (runs(900, 6), {"flags": "cached"}),
            (runs(50), GVISOR),
        )
    )
    assert [(row["flags"], row["n"], row["median"], row["ratio"]) for row in rows] == [
        ("noisy", "10", "100", ""),
        ("cached", "6", "900", ""),
        ("", "10", "50", "0.5"),
    ]
    assert "noisy 2/10" in text


def test_a_cell_says_why_it_has_no_ratio(report, write_table, runs):
    text, _ = report(write_table("m.csv", (runs(900), {"flags": "cached"}), (runs(50), GVISOR)))
    assert re.search(r"gvisor .* no ratio: only native is cached", text)


def test_drift_two_modes_and_an_outlier_are_all_kept_in_view(report, write_table, runs, tmp_path):
    _, (drifting, split, outlier) = report(
        write_table(
            "m.csv",
            (range(100, 120, 2), {"case": "a"}),
            ([value + 30 * (index % 2) for index, value in enumerate(runs(100))], {"case": "b"}),
            ([*runs(100), 5000], {"case": "c"}),
        )
    )
    assert (drifting["warnings"], split["warnings"]) == ("drift +9%", "two modes")
    assert (outlier["n"], outlier["max"]) == ("11", "5000")
    assert re.findall("<li>native / disk / (.) / iops", (tmp_path / "out/report.html").read_text()) == ["a", "b"]


def test_files_complete_each_other_but_are_not_pooled(report, write_table, runs):
    native = write_table("native.csv", (runs(100), {}))
    assert report(native, write_table("gvisor.csv", (runs(50), GVISOR)))[1][1]["ratio"] == "0.5"
    _, rows = report(native, write_table("again.csv", (runs(200), {})))
    assert [(row["n"], row["median"]) for row in rows] == [("10", "100"), ("10", "200")]


HEADER = "platform,benchmark,metric,value,unit\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (HEADER, "line"),
        ("PING localhost (127.0.0.1) 56(84) bytes of data.\n", "platform"),
        (HEADER + "native,disk,iops,1,op/s\nnative,disk,iops,NaN,op/s\n", "line 3"),
        (HEADER + "native,disk,time,1,s\ngvisor,disk,time,900,ms\n", "line 3: mixed units"),
    ],
)
@pytest.mark.parametrize("command", ["report", "compare"])
def test_bad_input_exits_2_with_the_file_and_the_cause(isobench, tmp_path, command, content, cause):
    path = tmp_path / "bad.csv"
    path.write_text(content)
    result = isobench(command, path, *(["--out", tmp_path / "out"] if command == "report" else [path]))
    assert result.exit_code == 2
    assert str(path) in result.stderr
    assert cause in result.stderr.replace(str(path), "")
    assert not (tmp_path / "out").exists()


def test_inputs_that_cannot_be_combined_or_read_are_refused(isobench, write_table, tmp_path):
    table = write_table("m.csv", ([1], {}))
    with (tmp_path / "huge.csv").open("wb") as stream:
        stream.truncate(SIZE_LIMIT + 1)
    with zipfile.ZipFile(tmp_path / "campaign.zip", "w") as archive:
        archive.write(table, "measurements.csv")
    for other, cause in (
        (tmp_path / "campaign.zip", "unpack a campaign"),
        (write_table("other.csv", ([1], GVISOR | {"unit": "B/s"})), "mixed units"),
        (table, "given twice"),
        (tmp_path / "huge.csv", "larger than the limit"),
        (tmp_path / "absent.csv", "No such file"),
        (tmp_path, "not a campaign folder"),
    ):
        result = isobench("report", table, other, "--out", tmp_path / "out")
        assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


@pytest.mark.parametrize(("name", "status"), [("measurements.csv", 0), ("summary.csv", 2)])
def test_an_input_is_never_overwritten(isobench, write_table, campaign, tmp_path, name, status):
    campaign.trial("native")
    table = write_table(name, ([1], {}))
    before = table.read_bytes()
    assert isobench("report", campaign.path, table, "--out", tmp_path).exit_code == status
    assert table.read_bytes() == before


def figure_texts(html):
    images = re.findall(r"data:image/svg\+xml;base64,([^\"]+)", html)
    figures = [ElementTree.fromstring(base64.b64decode(each)) for each in images]
    return [" ".join(text.text for text in figure.iterfind(".//{*}text")).split() for figure in figures]


def test_sweeps_percentiles_and_start_up_times_get_curves(report, write_table, runs, tmp_path):
    seconds = {"unit": "s", "better": "lower"}
    sweep = [(runs(100), {"case": f"read-{size}"}) for size in ("1m", "4k", "64k")]
    tail = [(runs(each / 1e4), seconds | {"metric": f"latency_p{each}"}) for each in (50, 90, 99.9)]
    report(write_table("m.csv", *sweep, *tail, (runs(0.2), seconds | {"benchmark": "startup", "metric": "ready"})))
    curve, percentiles, start_up = figure_texts((tmp_path / "out/report.html").read_text())
    assert curve[:3] == ["4k", "64k", "1m"]
    assert {"99.9%", "(ms),"} <= set(percentiles)
    assert {"startup:", "ready", "readings"} <= set(start_up)


def test_users_text_stays_text_in_every_export(report, write_table, runs, tmp_path):
    name = "=<b>&$x^$|_\\input{%}\x1b[2J"
    labels = {"platform": f"_{name}", "benchmark": name, "metric": "../../up", "unit": "--<i>"}
    table = write_table("m.csv", *[(runs(100), labels | {"case": f"n{size}"}) for size in (1, 2, 3)])
    text, rows = report(table, *[f"--export={kind}" for kind in ("svg", "pdf", "md", "tex")])
    out, shown = tmp_path / "out", name.replace("\x1b", r"\x1b")
    assert shown in text
    assert rows[0]["benchmark"] == f"'{shown}"
    assert r"=\<b\>\&\$x^\$\|\_\\input{%}" in (out / "summary.md").read_text()
    assert r"\&$\$$x\textasciicircum{}$\$$\textbar{}\_\textbackslash{}input\{\%\}" in (out / "summary.tex").read_text()
    assert r"(-{}-\textless{}i" in (out / "summary.tex").read_text()
    assert len(list(out.glob("figures/*.svg"))) == len(list(out.glob("figures/*.pdf"))) == 4
    assert all(path.read_bytes().startswith(b"%PDF") for path in out.glob("figures/*.pdf"))
    assert all(f"_{shown}" in ElementTree.parse(path).getroot().itertext() for path in out.glob("figures/*.svg"))


def test_latex_gets_quotes_and_either_mu_as_commands(report, write_table, tmp_path):
    report(write_table("m.csv", ([1], {"case": "?`a',,", "unit": "\N{GREEK SMALL LETTER MU}s"})), "--export=tex")
    table = (tmp_path / "out/summary.tex").read_text()
    assert r"disk / ?\`{}a',{},}" in table
    assert r"IOPS ($\mu$s) $\uparrow$ & 1.00 \\" in table


def test_exports_of_an_earlier_report_are_pointed_out(report, write_table, runs):
    table = write_table("m.csv", (runs(100), {}))
    report(table, "--export=tex")
    assert "other data" not in report(table, "--export=tex")[0]
    assert "may show other data: summary.tex" in report(table)[0]


@pytest.mark.parametrize("command", ["report", "compare"])
def test_long_names_wrap_within_the_terminal(isobench, write_table, runs, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    names = {column: column * 30 for column in ("platform", "case", "metric", "flags")}
    table = write_table("m.csv", (runs(100), names | {"platform": "native"}), (runs(50), names))
    lines = isobench(command, table, *([table] if command == "compare" else [])).stdout.splitlines()
    assert 100 < max(map(len, lines)) <= 120


def test_zeros_negatives_and_extremes_can_be_drawn(report, write_table, tmp_path):
    cases = {"a": [0] * 10, "b": [-3, 4] * 5, "c": [1e-30, 1e30] * 5, "d": [7] * 10, "e": [0, 0, 5] * 4}
    series = [(values, {"case": case, "unit": "s"} | other) for case, values in cases.items() for other in ({}, GVISOR)]
    _, rows = report(write_table("m.csv", *series))
    assert [row["ratio"] for row in rows[1::2]] == ["1", "", "1", "1", "1"]
    assert not re.search(r"\b(nan|inf)\b", (tmp_path / "out/report.html").read_text())


def test_a_page_that_leaves_rows_out_says_so(report, write_table, runs, tmp_path, monkeypatch):
    monkeypatch.setattr(page, "MOST_ROWS", 6)
    _, rows = report(write_table("m.csv", *[(runs(1), {"metric": name}) for name in "abcde"]))
    assert len(rows) == 5
    assert "This page leaves out 3 metrics" in (tmp_path / "out/report.html").read_text()


def test_a_page_that_leaves_a_crowded_figure_out_says_so(report, write_table, runs, tmp_path):
    report(write_table("m.csv", *[(runs(1), {"platform": f"p{number}", "unit": "s"}) for number in range(30)]))
    assert "This page leaves out 1 figure" in (tmp_path / "out/report.html").read_text()


def test_help_imports_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "isobench", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert all(name in result.stdout for name in ("compare", "import", "notebook", "parse", "report"))
    assert not re.search(r"\b(pandas|numpy|scipy|matplotlib|jinja2)\b", result.stderr)


def test_a_benchmark_that_a_platform_cannot_run_is_named_and_not_awaited(isobench, campaign, tmp_path):
    campaign.trial("native", stdout=campaign.fio_output(("job", 1000)), case="read")
    campaign.trial("native")
    campaign.trial("osv")
    campaign.plan()["platforms"]["osv"]["unsupported"] = {"fio read": "It has no fork."}
    campaign.plan()
    output = isobench("report", campaign.path, "--out", tmp_path / "out").output
    assert "osv: fio is not supported. It has no fork." in output
    assert "planned trial" not in output


def test_only_the_case_is_named_where_a_platform_runs_the_benchmarks_others(isobench, campaign, tmp_path):
    for platform, case in (("native", "read"), ("native", "write"), ("osv", "write")):
        campaign.trial(platform, stdout=campaign.fio_output(("job", 1000)), case=case)
    campaign.plan()["platforms"]["osv"]["unsupported"] = {"fio read": "It has no fork."}
    campaign.plan()
    output = isobench("report", campaign.path, "--out", tmp_path / "out").output
    assert "osv: fio read is not supported. It has no fork." in output
