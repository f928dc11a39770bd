"""A comparison as terminal text, CSV, JSON or Markdown."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import pandas as pd

from isobench.formats import Section, pull_request_comment, strict_json
from isobench.gate.comparison import Comparison
from isobench.gate.differences import Difference
from isobench.gate.judgement import PASSING, Judgement
from isobench.reading.series import Key, grouped
from isobench.reading.tables.output_files import frame_as_csv
from isobench.text import abridged, aligned, counted, interval, joined, number, wrapped

CSV_COLUMNS = ["platform", "benchmark", "case", "metric", "ratio", "low", "high", "verdict"]
JSON_FORMAT = 1
_SEVERITY = ("worse", "missing", "inconclusive", "better", "same")


def as_csv(comparison: Comparison) -> str:
    rows = [
        (platform, each.key.benchmark, each.key.case, each.key.metric, each.ratio, each.low, each.high, each.verdict)
        for platform, each in zip(_platforms(comparison), comparison.judgements, strict=True)
    ]
    return frame_as_csv(pd.DataFrame(rows, columns=CSV_COLUMNS))


def as_json(comparison: Comparison) -> str:
    differences = comparison.differences
    return strict_json(
        {
            "format": JSON_FORMAT,
            "outcome": comparison.outcome,
            "metrics": [as_record(each) for each in comparison.judgements],
            "differences": None if differences is None else [each._asdict() for each in differences],
            "notes": comparison.notes,
        }
    )


def as_record(judgement: Judgement) -> dict[str, object]:
    names = {name: getattr(judgement.key, name) for name in ("node", "platform", "benchmark", "case", "metric")}
    found = ("verdict", "ratio", "low", "high", "tolerance", "better", "reasons")
    return names | {name: getattr(judgement, name) for name in found}


def as_markdown(comparison: Comparison, subject: str) -> str:
    problems, passing = verdict_sections(comparison, "New/base")
    differences = Section.listing("Differences in the set-up, base → new", describe_differences(comparison), True)
    notes = Section.listing("Notes", comparison.notes, True)
    return pull_request_comment(summary(comparison), subject, [problems, differences, notes, passing])


def verdict_sections(comparison: Comparison, ratio: str) -> tuple[Section, Section]:
    """The problems, and the metrics that pass."""
    header = ["Verdict", "Metric", ratio, "90% interval", "Tolerance", "Remarks"]
    rows = [[each.verdict, name, *figure_cells(each), "; ".join(each.reasons)] for name, each in labelled(comparison)]
    return (
        Section("Problems", [row for row in rows if row[0] not in PASSING], header),
        Section("Passing", [row for row in rows if row[0] in PASSING], header, folded=True),
    )


def as_text(comparison: Comparison) -> str:
    return "\n\n".join(filter(None, [table(comparison, "new/base"), remarks(comparison)]))


def remarks(comparison: Comparison) -> str:
    """All but the table. With CSV on standard output, this goes to standard error."""
    notes = [line for note in comparison.notes for line in wrapped(note)]
    paragraphs = [_reasons(comparison), _differences(comparison), notes, [summary(comparison)]]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def summary(comparison: Comparison) -> str:
    counts = Counter(each.verdict for each in comparison.judgements)
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in _SEVERITY if counts[verdict])
    return f"{comparison.outcome.upper()}: {tally}, of {counted(len(comparison.judgements), 'metric')}"


def labelled(comparison: Comparison) -> list[tuple[str, Judgement]]:
    """The worst first, each under its whole name."""
    return [
        (joined(platform, each.key.benchmark, each.key.case, each.key.metric) or each.key.node, each)
        for platform, each in _by_severity(comparison)
    ]


def figure_cells(judgement: Judgement) -> list[str]:
    sign = {"higher": "-", "lower": "+"}.get(judgement.better, "±")
    return [number(judgement.ratio), interval(judgement.low, judgement.high), f"{sign}{judgement.tolerance * 100:g}%"]


def _several_nodes(comparison: Comparison) -> bool:
    return len({each.key.node for each in comparison.judgements}) > 1


def _platforms(comparison: Comparison) -> list[str]:
    several = _several_nodes(comparison)
    return [f"{each.key.platform}@{each.key.node}" if several else each.key.platform for each in comparison.judgements]


def _by_severity(comparison: Comparison) -> list[tuple[str, Judgement]]:
    named = zip(_platforms(comparison), comparison.judgements, strict=True)
    return sorted(named, key=lambda pair: _SEVERITY.index(pair[1].verdict))


def table(comparison: Comparison, ratio: str) -> str:
    named = _by_severity(comparison)
    rows = [["verdict", "platform", "metric", ratio, "90% interval", "tolerance"]]
    for platform, each in named:
        rows.append([each.verdict, platform, each.key.metric, *figure_cells(each)])
    body = iter(aligned(rows, right={3, 5}))
    lines = next(body)
    for workload, alike in groupby(joined(each.key.benchmark, each.key.case) for _, each in named):
        lines += [*wrapped(workload), *(line for _ in alike for line in next(body))]
    return "\n".join(lines)


def _reasons(comparison: Comparison) -> list[str]:
    named = grouped(("; ".join(each.reasons), name) for name, each in labelled(comparison) if each.reasons)
    return [line for reason, names in named.items() for line in wrapped(f"{abridged(names)}: {reason}")]


def derivation_remarks(comparison: Comparison, derived: dict[Key, float]) -> str:
    """Sides that were not alike after all give wide tolerances, so the widest is pointed out."""
    widened = sum(derived[each.key] > each.tolerance for each in comparison.judgements)
    key = max(derived, key=derived.__getitem__)
    tally = (
        f"Widened {widened:,} of {counted(len(derived), 'tolerance')}."
        f" The widest is {derived[key]:.1%}, for {key.label}."
    )
    return "\n".join([*_differences(comparison), *wrapped(tally)])


def describe_differences(comparison: Comparison) -> list[str]:
    return difference_lines(comparison.differences or (), _several_nodes(comparison))


def difference_lines(differences: Sequence[Difference], name_nodes: bool) -> list[str]:
    alike = grouped(
        ((_topic(each.name), each.base, each.new), joined(each.node if name_nodes else "", each.name))
        for each in differences
    )
    return [f"{abridged(names)}: {base} -> {new}" for (_, base, new), names in alike.items()]


def _differences(comparison: Comparison) -> list[str]:
    if comparison.differences is None:
        return []
    lines = [line for difference in describe_differences(comparison) for line in wrapped(difference, "  ")]
    return ["The set-ups differ (base -> new):", *lines] if lines else ["The recorded set-ups are the same."]


def _topic(name: str) -> str:
    """One changed setting shows in every case, and is told once."""
    return name.rpartition(".")[2] if name.startswith("cases.") else name
