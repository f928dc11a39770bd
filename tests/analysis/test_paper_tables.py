"""The tables and the set-up paragraph, and a two-column paper that is compiled from them."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from isobench.reading.platforms import ORDER
from isobench.reporting import write_report
from isobench.reporting.presentation import Presentation
from isobench.reporting.tables import figure

PROVENANCE = {
    "cpu": {"model": "Intel(R) Xeon(R) Gold 6142 CPU @ 2.60GHz", "sockets": 2, "cores": 32, "threads": 64, "smt": "on"},
    "numa": {"node0": {"cores": 16}, "node1": {"cores": 16}},
    "memory": {"bytes": 376 << 30},
    "kernel": {"release": "6.8.0-45-generic", "command_line": "ro mitigations=off"},
    "system": {"distribution": "Ubuntu 24.04.1 LTS", "machine": None},
    "tuning": {"governor": "performance", "turbo": "off"},
}
LOCK = (
    "components:\n  gvisor: {version: '20240729.0', url: x}\n  podman: {package: podman, version: 5.4.2}\nimages: {}\n"
)
PAPER = r"""\documentclass[twocolumn]{article}
\usepackage{booktabs,graphicx}
\setlength\textwidth{7in}\setlength\columnsep{0.34in}\setlength\oddsidemargin{-0.25in}
\begin{document}
\input{few/setup}
\begin{figure}\includegraphics{few/figures/overview}\caption{Overview}\end{figure}
\begin{table}\centering\input{few/summary}\caption{Medians}\end{table}
\begin{table}\centering\input{few/ratios}\caption{Ratios}\end{table}
\begin{table*}\centering\input{all/summary}\caption{All}\end{table*}
\onecolumn\noindent\input{long/summary}
\end{document}
"""


@pytest.mark.parametrize(
    ("value", "digits", "shown"),
    [
        (123456, 3, "123,000"),
        (99.96, 3, "100"),
        (1, 3, "1.00"),
        (0.012345, 4, "0.01235"),
        (-5.5, 3, "-5.50"),
        (0, 3, "0"),
    ],
)
def test_a_figure_has_so_many_significant_digits(value, digits, shown):
    assert figure(value + 1e-12 * value, digits) == shown


def test_platforms_are_columns_and_a_row_has_one_unit(write_table, runs, tmp_path):
    seconds = {"metric": "latency_p99", "unit": "s", "better": "lower"}
    table = write_table(
        "m.csv",
        (runs(1_250_000), {}),
        (runs(87_654), {"platform": "gvisor"}),
        (runs(0.000_8), seconds),
        ([0.08, 0.05, 0.1, 0.06, 0.09, 0.07], seconds | {"platform": "gvisor", "flags": "cached"}),
        ([100.1, 100.2] * 3, {"metric": "score", "unit": ""}),
    )
    write_report([table], tmp_path, exports=["md"])
    assert (tmp_path / "summary.md").read_text().splitlines()[2:7] == [
        "| Workload | Metric | native | gvisor |",
        "| --- | --- | ---: | ---: |",
        "| disk | IOPS (kop/s) ↑ | 1,250 ±0.7% | 87.7 ±0.7% |",
        "| disk | latency p99 (ms) ↓ | 0.800 ±0.7% | 75.0 ±34% (a) |",
        "| disk | score ↑ | 100.2 ±0.1% | \N{EN DASH} |",
    ]
    assert "(a) cached" in (tmp_path / "summary.md").read_text()
    ratios = (tmp_path / "ratios.md").read_text()
    assert "| disk | IOPS ↑ | 0.0701 ±0.7% |" in ratios and "only gvisor is cached" in ratios


@pytest.fixture
def recorded(campaign, runs):
    for at, platform in enumerate(ORDER):
        for case in ("randread-4k-qd32-j1-direct-disk", "a_b & 50% #1 <x>"):
            campaign.timed(platform, runs(0.0123 * (1 + at), 6), case=case, emulated=platform == "qemu")
    campaign.trial("gvisor", case=case, status="failed", reason="it hung")
    campaign.write("nodes/node1/provenance.json", json.dumps(PROVENANCE))
    campaign.write("nodes/node1/lock.yml", LOCK)
    return campaign


def test_the_paragraph_says_what_the_provenance_the_lock_and_the_journal_hold(recorded, tmp_path):
    shown = Presentation.of("native,gvisor,qemu", {"gvisor": "gVisor"}, None)
    write_report([recorded.path], tmp_path / "out", exports=["md"], presentation=shown)
    paragraph = (tmp_path / "out/setup.md").read_text().splitlines()[-1].replace("\\@&#8288;", "@")
    assert re.split(r"(?<=\.) ", paragraph) == [
        "The machine had 2 sockets of Intel Xeon Gold 6142 CPU @ 2.60GHz (32 cores in all, 64 threads, SMT on,"
        " 2 NUMA nodes) and 376 GiB of usable memory.",
        "It ran Ubuntu 24.04.1 LTS with Linux 6.8.0-45-generic, booted with mitigations=off.",
        "It had the frequency governor set to performance and turbo set to off.",
        "We measured native, gVisor and qemu.",
        "The versions were gvisor 20240729.0.",
        "The CPU of qemu was emulated, without KVM.",
        "Each sandbox had 1 pinned CPU and 1 GiB of memory.",
        "Each case ran 6 to 7 times on each platform, in shuffled order, each time in a fresh sandbox, after the host's"
        " caches were dropped.",
        "The results leave out 1 trial that failed.",
        "We give medians with distribution-free 95% confidence intervals, and drop no outliers.",
    ]


def test_a_campaign_of_format_1_gets_a_paragraph_and_a_csv_none(write_table, tmp_path):
    write_report([Path(__file__).parent / "formats/1"], tmp_path / "old", exports=["md"])
    paragraph = (tmp_path / "old/setup.md").read_text()
    assert "had the CPU AMD EPYC (2 threads, microcode 0x1000065)" in paragraph and "fio 3.39-1" in paragraph
    write_report([write_table("m.csv", ([1], {}))], tmp_path / "new", exports=["md"])
    assert [path.name for path in tmp_path.glob("new/*.md")] == ["summary.md"]


def test_the_tables_of_an_earlier_release_are_replaced(write_table, tmp_path):
    (tmp_path / "summary.tex").write_text("\\hline\nWorkload & Metric & Platform & Median & 95\\% interval")
    write_report([write_table("m.csv", ([1], {}))], tmp_path, exports=["tex"])
    assert r"\toprule" in (tmp_path / "summary.tex").read_text()


def has_latex():
    tools = all(map(shutil.which, ("pdflatex", "pdftotext", "kpsewhich")))
    return tools and subprocess.run(["kpsewhich", "booktabs.sty"], capture_output=True).returncode == 0


@pytest.mark.skipif(not has_latex(), reason="needs pdflatex with booktabs, and poppler-utils")
def test_a_two_column_paper_compiles_with_nothing_too_wide(recorded, write_table, tmp_path):
    few = Presentation.of("native,podman,gvisor,firecracker", {"gvisor": "gVisor's $ & µ_`"}, "3.33in")
    write_report([recorded.path], tmp_path / "few", exports=["tex", "pdf"], presentation=few)
    write_report([recorded.path], tmp_path / "all", exports=["tex"])
    write_report(
        [write_table("m.csv", *[([1], {"case": f"case {at}"}) for at in range(70)])], tmp_path / "long", exports=["tex"]
    )
    (tmp_path / "paper.tex").write_text(PAPER)

    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "paper.tex"]
    compiled = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")

    assert compiled.returncode == 0, compiled.stdout
    assert not re.findall(r"Overfull \\[hv]box.*|Missing character.*|Float too large.*", compiled.stdout)
    text, fonts = (
        subprocess.run(each, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
        for each in (["pdftotext", "-layout", "paper.pdf", "-"], ["pdffonts", "paper.pdf"])
    )
    assert re.search(r"elapsed +12\.3 +36\.9 +61\.5 +98\.4", text) and re.search(r"elapsed ↓ +3\.00 ?±2% +5\.00", text)
    assert "& 50% #1 <x>" in text and "Xeon" in text and "case 69" in text
    assert "Type 3" not in fonts
