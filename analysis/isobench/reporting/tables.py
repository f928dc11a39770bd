"""The summary as CSV, Markdown and LaTeX."""

import re
from collections.abc import Callable

from isobench.reading.tables.output_files import frame_as_csv
from isobench.reporting.findings import Findings, median_cells, ratio_cells, remarks
from isobench.statistics.summary import to_frame
from isobench.text import ABSENT, joined, printable

_LATEX = {
    **{character: f"\\{character}" for character in "#$%&_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},  # after a line break they would be its options
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "'": r"\textquotesingle{}",
    '"': r"\texttt{\char34}",  # LaTeX's default encoding has a straight double quote in this font only
    "≥": r"$\geq$",
    "≤": r"$\leq$",
    "\N{MICRO SIGN}": r"\textmu{}",
    "\N{GREEK SMALL LETTER MU}": r"\textmu{}",
}


def _csv(findings: Findings) -> str:
    return frame_as_csv(to_frame(findings.summaries))


def _markdown(findings: Findings) -> str:
    header, *rows = [[re.sub(r"([\\`*_\[\]<>|&~$!:@])", r"\\\1", cell) for cell in row] for row in _rows(findings)]
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def _latex(findings: Findings) -> str:
    escapes = str.maketrans(_LATEX)
    # TeX would join two hyphens into a dash, and two commas into a quotation mark.
    cells = [[re.sub(r"([-,])(?=\1)", r"\1{}", cell.translate(escapes)) for cell in row] for row in _rows(findings)]
    header, *rows = [" & ".join(row) + r" \\" for row in cells]
    lines = [r"\begin{tabular}{lllrlrlrl}", r"\hline", header, r"\hline", *rows, r"\hline", r"\end{tabular}"]
    return "\n".join(lines) + "\n"


def _rows(findings: Findings) -> list[list[str]]:
    ratio = f"Ratio to {findings.baseline}" if findings.baseline else "Ratio"
    rows = [["Workload", "Metric", "Platform", "Median", "95% interval", ratio, "95% interval", "n", "Flags"]]
    for quantity in findings.leading:
        workload = joined(findings.place(quantity.campaign, quantity.node), quantity.benchmark, quantity.case)
        for each in quantity.summaries:
            figures = [*median_cells(each), *ratio_cells(each), str(len(each.series.values))]
            rows.append([workload, quantity.metric, each.series.key.platform, *figures, ", ".join(remarks(each))])
        for platform, failed in findings.wholly_failed(quantity).items():
            rows.append([workload, quantity.metric, platform, ABSENT, ABSENT, "", "", "0", f"{failed} failed"])
    return [[printable(cell) for cell in row] for row in rows]


TABLE_FORMATS: dict[str, Callable[[Findings], str]] = {"csv": _csv, "md": _markdown, "tex": _latex}
