"""A comparison as terminal text or CSV."""

from collections import Counter

from isobench.gate.comparison import Comparison, Judgement
from isobench.output_files import frame_as_csv
from isobench.series import Key, grouped
from isobench.text import aligned, counted, interval, joined, number, printable

CSV_COLUMNS = ["platform", "benchmark", "case", "metric", "ratio", "low", "high", "verdict"]
_SEVERITY = ("worse", "missing", "inconclusive", "better", "same")


def as_csv(comparison: Comparison) -> str:
    frame = comparison.to_frame().assign(platform=_platforms(comparison))
    return frame_as_csv(frame[CSV_COLUMNS])


def as_text(comparison: Comparison) -> str:
    return "\n\n".join(filter(None, [_table(comparison), remarks(comparison)]))


def remarks(comparison: Comparison) -> str:
    """All but the table. With CSV on standard output, this goes to standard error."""
    counts = Counter(each.verdict for each in comparison.judgements)
    tally = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in _SEVERITY if counts[verdict])
    outcome = f"{comparison.outcome.upper()}: {tally}, of {counted(len(comparison.judgements), 'metric')}"
    paragraphs = [_reasons(comparison), _differences(comparison), list(map(printable, comparison.notes)), [outcome]]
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
    rows = [["verdict", "platform", "workload", "metric", "new/base", "95% bounds", "tolerance"]]
    for platform, each in _by_severity(comparison):
        sign = {"higher": "-", "lower": "+"}.get(each.better, "±")
        figures = [number(each.ratio), interval(each.low, each.high), f"{sign}{each.tolerance * 100:g}%"]
        rows.append([each.verdict, platform, joined(each.key.benchmark, each.key.case), each.key.metric, *figures])
    return "\n".join(aligned(rows, right={4, 6}))


def _reasons(comparison: Comparison) -> list[str]:
    named = grouped(
        ("; ".join(each.reasons), joined(platform, each.key.benchmark, each.key.case, each.key.metric))
        for platform, each in _by_severity(comparison)
        if each.reasons
    )
    return [
        printable(f"{first}{f' and {len(others):,} more' if others else ''}: {reason}")
        for reason, (first, *others) in named.items()
    ]


def derivation_remarks(comparison: Comparison, derived: dict[Key, float]) -> str:
    """Sides that were not alike after all give tolerances that pass anything, so the widest is pointed out."""
    widened = sum(derived[each.key] > each.tolerance for each in comparison.judgements)
    key = max(derived, key=derived.__getitem__)
    name = joined(key.platform, key.benchmark, key.case, key.metric)
    tally = (
        f"Widened {widened:,} of {counted(len(derived), 'tolerance')}. The widest is {derived[key]:.1%}, for {name}."
    )
    return "\n".join([*_differences(comparison), printable(tally)])


def _differences(comparison: Comparison) -> list[str]:
    several = _several_nodes(comparison)
    lines = [
        printable(f"  {joined(each.node if several else '', each.name)}: {_shown(each.base)} -> {_shown(each.new)}")
        for each in comparison.differences
    ]
    return ["The set-ups differ (base -> new):", *lines] if lines else []


def _shown(value: str | None) -> str:
    return "(absent)" if value is None else value
