"""Figures that fit a paper's column: their width, their fonts, and the looks of their platforms."""

import re
import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
import yaml
from analysis.drawn import faults
from support.playbooks import ROOT

import isobench as api
from isobench.claims.reading import SHIPPED as STUDIES
from isobench.claims.reading import read_study
from isobench.claims.study import fits
from isobench.reading.platforms import ORDER
from isobench.reporting.palette import SHIPPED, platform_styles

needs_poppler = pytest.mark.skipif(not shutil.which("pdffonts"), reason="needs poppler-utils on PATH")
RECORDED = ROOT / "tests/golden/recorded"
SECONDS = {"unit": "s", "better": "lower"}


def printed(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.fixture
def server(write_table, runs):
    def table(platforms):
        series = []
        for at, platform in enumerate(platforms, 1):
            for clients in (1, 8, 64, 512):
                own = {"platform": platform, "benchmark": "http", "case": f"4k-connections={clients}"}
                series.append((runs(3e5 / at * clients / (clients + 8)), own | {"metric": "throughput"}))
                for percent in (50, 90, 99) if clients == 1 else (99,):
                    series.append(
                        (runs(at * clients * percent / 1e6), own | SECONDS | {"metric": f"latency_p{percent}"})
                    )
        return write_table("server.csv", *series)

    return table


@needs_poppler
@pytest.mark.parametrize(("width", "points"), [("3.33in", 239.76), (" 8,5 CM", 240.945), ("241.14749pt", 240.247)])
def test_a_file_has_exactly_that_width_and_embeds_fonts_that_are_not_type_3(
    isobench, write_table, runs, tmp_path, width, points
):
    table = write_table("m.csv", (runs(100), {}), (runs(50), {"platform": "gvisor"}))
    assert isobench("report", table, "--out", tmp_path, "--export=pdf", "--figure-width", width).exit_code == 0
    files = sorted(tmp_path.glob("figures/*.pdf"))
    assert [each.name for each in files] == ["disk-iops-runs.pdf", "overview.pdf"]
    for file in files:
        assert float(re.search(r"Page size: +([\d.]+)", printed("pdfinfo", file))[1]) == pytest.approx(points, abs=1e-3)
        fonts = printed("pdffonts", file).splitlines()[2:]
        assert fonts and all(re.search(r"TrueType +\S+ +yes", font) for font in fonts)
        assert file.with_suffix(".csv").is_file()


@needs_poppler
def test_a_figure_that_python_restyles_and_saves_keeps_its_width_and_its_fonts(server, tmp_path):
    rows = api.load(server(["native", "gvisor"])).query("metric == 'throughput'")
    figure = api.plot(rows, width="8.5cm")["http-4k-connections-x-throughput-sweep"]
    figure.axes[0].set_ylabel("Requests\nin thousands\na second")
    figure.savefig(tmp_path / "mine.pdf")
    assert faults(figure) == []
    assert "Page size:       240.945 x" in printed("pdfinfo", tmp_path / "mine.pdf")
    assert "Type 3" not in printed("pdffonts", tmp_path / "mine.pdf")


@pytest.mark.parametrize("width", ["3.33", "wide", "1cm", "3m", "0in", "-3in", "1e9in", ""])
def test_a_width_without_a_unit_or_out_of_range_is_refused(isobench, write_table, tmp_path, width):
    result = isobench("report", write_table("m.csv", ([1], {})), "--out", tmp_path / "out", f"--figure-width={width}")
    assert (result.exit_code, "the width is" in result.stderr, (tmp_path / "out").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("width", "platforms"),
    [("3.33in", [*ORDER, "firecracker_cached_unsafe_mmio"]), ("2in", ORDER[:3]), (None, ORDER)],
)
def test_no_text_is_small_cut_off_or_over_another(server, width, platforms):
    rows = api.load(server(platforms))
    figures = api.plot(rows, width=width)
    one_of_each_kind = {name.rpartition("-")[2]: figure for name, figure in figures.items()}
    assert set(one_of_each_kind) == {"runs", "sweep", "load", "percentiles", "overview"}
    assert {kind: found for kind, figure in one_of_each_kind.items() if (found := faults(figure))} == {}


def invented_results(study):
    """For all that its figures show, in the cases that its playbook plans."""
    planned = [
        name.partition(" ")[2]
        for name in next(iter(yaml.safe_load((RECORDED / f"plans/{study.name}.yml").read_text()).values()))["cases"]
    ]
    published = {each.selector.metric: each for each in study.published}
    random, rows = np.random.default_rng(0), {}
    for figure in study.figures:
        for selector in figure.selectors:
            own = [name.partition(" ")[2] for name in planned if name.partition(" ")[0] == selector.experiment]
            cases = [name for name in own if fits(name, selector.case)] or [selector.case.replace("*", "x")]
            stars = (50, 90, 99) if figure.kind in ("percentiles", "stack", "sweep") else (1,)
            for metric in {each.replace("*", str(star)) for each in selector.metrics for star in stars}:
                like = published.get(metric)
                unit = like.unit if like else "s" if re.search("time|latency", metric) else "op/s"
                for case in cases:
                    centre = (like.value if like and like.value else 1000 if unit == "op/s" else 0.01) * random.uniform(
                        0.4, 1.2
                    )
                    key = study.platforms[selector.platform].variant, f"{selector.experiment} {case}", metric, unit
                    rows[key] = centre * random.normal(1, 0.03, 6)
    table = [(*key, value) for key, values in rows.items() for value in values]
    return pd.DataFrame(table, columns=["platform", "case", "metric", "unit", "value"]).assign(benchmark="b")


@pytest.mark.parametrize("name", sorted(path.stem for path in STUDIES.glob("*.yml") if path.stem != "volpert2024"))
def test_a_studys_figures_fit_a_column_and_have_their_data(name, tmp_path):
    invented_results(read_study(STUDIES / f"{name}.yml")).to_csv(tmp_path / "runs.csv", index=False)
    figures = api.load_study(name, tmp_path / "runs.csv", width="3.33in").figures
    assert len(figures) >= 3 and all(len(each.data) for each in figures.values())
    assert {name: found for name, figure in figures.items() if (found := faults(figure))} == {}


def test_every_shipped_platform_has_a_marker_of_its_own_whichever_others_ran():
    catalogue = yaml.safe_load((RECORDED / "plans/fio.yml").read_text())["two-socket server"]
    assert set(SHIPPED) == {*catalogue["platforms"].split(), *catalogue["left_out"].split()}
    assert len({(each.marker, each.fill) for each in SHIPPED.values()}) == len(SHIPPED)
    together = platform_styles([*SHIPPED, "mine"])
    assert all(platform_styles([name]) == {name: style} for name, style in together.items())


def test_names_of_the_users_own_never_look_alike():
    few, many = (platform_styles(f"variant{number}" for number in range(count)) for count in (6, 60))
    assert len({each.colour for each in few.values()}) == len({each.marker for each in few.values()}) == 6
    assert len(set(many.values())) == 60


def test_a_platform_has_one_look_in_every_figure(server):
    for platforms in (["native", "gvisor_kvm"], ["gvisor", "gvisor_kvm", "native"]):
        rows = api.load(server(platforms)).query("case.str.endswith('=1')")
        for figure in api.plot(rows, platforms=["gvisor_kvm"]).values():
            marked = [line for axes in figure.axes for line in axes.lines if line.get_marker() not in ("None", "|")]
            assert {(line.get_color(), line.get_marker()) for line in marked} == {SHIPPED["gvisor_kvm"][:2]}
