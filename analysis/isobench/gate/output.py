"""A comparison as terminal text or CSV."""

from collections import Counter
from itertools import groupby

import pandas as pd

from isobench.gate.comparison import Comparison
from isobench.gate.judgement import Judgement
from isobench.reading.series import Key, grouped
from isobench.reading.tables.output_files import frame_as_csv
from isobench.text import abridged, aligned, counted, interval, joined, number, wrapped

CSV_COLUMNS = ["platform", "benchmark", "case", "metric", "ratio", "low", "high", "verdict"]
_SEVERITY = ("worse", "missing", "inconclusive", "better", "same")


def as_csv(comparison: Comparison) -> str:
    rows = [
        (platform, each.key.benchmark, each.key.case, each.key.metric, each.ratio, each.low, each.high, each.verdict)
        for platform, each in zip(_platforms(comparison), comparison.judgements, strict=True)
    ]
    return frame_as_csv(pd.DataFrame(rows, columns=CSV_COLUMNS))


def as_text(comparison: Comparison) -> str:
    return "\n\n".join(filter(None, [_table(comparison), remarks(comparison)]))


def remarks(comparison: Comparison) -> str:
    """All but the table. With CSV on standard output, this goes to standard error."""
    counts = Counter(each.verdict for each in comparison.judgements)
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in _SEVERITY if counts[verdict])
    outcome = f"{comparison.outcome.upper()}: {tally}, of {counted(len(comparison.judgements), 'metric')}"
    notes = [line for note in comparison.notes for line in wrapped(note)]
    paragraphs = [_reasons(comparison), _differences(comparison), notes, [outcome]]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _several_nodes(comparison: Comparison) -> bool:
    return len({each.key.node for each in comparison.judgements}) > 1


def _platforms(comparison: Comparison) -> list[str]:
    several = _several_nodes(comparison)
    return [f"{each.key.platform}@{each.key.node}" if several else each.key.platform for each in comparison.judgements]


def _by_severity(comparison: Comparison) -> list[tuple[str, Judgement]]:
    named = zip(_platforms(comparison), comparison.judgements, strict=True)
    return sorted(named, key=lambda pair: _SEVERITY.index(pair[1].verdict))


def _table(comparison: Comparison) -> str:
    named = _by_severity(comparison)
    rows = [["verdict", "platform", "metric", "new/base", "90% interval", "tolerance"]]
    for platform, each in named:
        sign = {"higher": "-", "lower": "+"}.get(each.better, "±")
        figures = [number(each.ratio), interval(each.low, each.high), f"{sign}{each.tolerance * 100:g}%"]
        rows.append([each.verdict, platform, each.key.metric, *figures])
    body = iter(aligned(rows, right={3, 5}))
    lines = next(body)
    for workload, alike in groupby(joined(each.key.benchmark, each.key.case) for _, each in named):
        lines += [*wrapped(workload), *(line for _ in alike for line in next(body))]
    return "\n".join(lines)


def _reasons(comparison: Comparison) -> list[str]:
    named = grouped(
        ("; ".join(each.reasons), joined(platform, each.key.benchmark, each.key.case, each.key.metric))
        for platform, each in _by_severity(comparison)
        if each.reasons
    )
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
    several = _several_nodes(comparison)
    alike = grouped(
        ((_topic(each.name), each.base, each.new), joined(each.node if several else "", each.name))
        for each in comparison.differences or ()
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
