"""The report as a few lines of terminal output."""

import textwrap
from pathlib import Path

from isobench.reporting.findings import Findings, Quantity, median_cells, ratio_cells, remarks
from isobench.text import aligned, counted, joined, printable

WIDTH = 110
_MOST_ROWS = 300
_MOST_FAILURES = 20


def render_terminal(findings: Findings, html: Path) -> str:
    paragraphs = [
        _table(findings),
        [line for caveat in findings.caveats for line in _wrapped(caveat)],
        _left_out(findings),
        _failures(findings),
        [f"Report: {printable(str(html))}"],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text), WIDTH, initial_indent=indent, subsequent_indent=f"{indent}  ", break_on_hyphens=False
    )


def _table(findings: Findings) -> list[str]:
    shown: list[Quantity] = []
    rows = [["platform", "median", "95% interval", f"ratio to {findings.baseline}", "n", "flags"]]
    for quantity in findings.leading:
        if len(rows) > _MOST_ROWS:
            break
        shown.append(quantity)
        for each in quantity.summaries:
            ratio = " ".join(ratio_cells(each))
            runs = str(len(each.series.values))
            rows.append([each.series.key.platform, *median_cells(each), ratio, runs, ", ".join(remarks(each))])
    if not shown:
        return []
    if not findings.baseline:
        rows = [[*row[:3], *row[4:]] for row in rows]
    # The last column is wrapped, so it takes no part in the alignment.
    starts = aligned([[*row[:-1], "|"] for row in rows], right={1, len(rows[0]) - 2})
    body = iter(_with_remarks(start[:-1], row[-1]) for start, row in zip(starts, rows, strict=True))
    lines = next(body)
    for quantity in shown:
        name = joined(findings.place(quantity.campaign, quantity.node), quantity.benchmark, quantity.case)
        direction = f" ({quantity.better} is better)" if quantity.better else ""
        lines += _wrapped(f"{name}: {quantity.metric}{direction}")
        for _ in quantity.summaries:
            lines += next(body)
    if rest := len(findings.leading) - len(shown):
        lines.append(f"... and {rest:,} more in summary.csv")
    return lines


def _with_remarks(start: str, text: str) -> list[str]:
    first, *rest = textwrap.wrap(printable(text), max(WIDTH - len(start) - 2, 20)) or [""]
    return [f"  {start}{first}".rstrip(), *(f"  {' ' * len(start)}{line}" for line in rest)]


def _left_out(findings: Findings) -> list[str]:
    lines = [line for platform, reason in findings.left_out for line in _wrapped(f"{platform}: {reason}", "  ")]
    return ["Left out:", *lines] if lines else []


def _failures(findings: Findings) -> list[str]:
    alike = findings.alike_failures
    if not alike:
        return []
    lines = [f"{counted(len(findings.failures), 'trial')} failed:"]
    for (name, reason), (first, *others) in list(alike.items())[:_MOST_FAILURES]:
        more = f" and {len(others):,} more" if others else ""
        lines += _wrapped(f"{name}, trial {first.position}{more}: {reason}", "  ")
        lines.append(f"    log: {printable(str(first.log or 'none'))}")
    if len(alike) > _MOST_FAILURES:
        lines.append("  ... and more in the report")
    return lines
