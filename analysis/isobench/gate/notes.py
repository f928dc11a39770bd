"""What a comparison says beside its verdicts."""

from collections.abc import Sequence

from isobench.gate.pairing import Pair
from isobench.gate.sides import Side
from isobench.gate.tolerances import Rule
from isobench.reading.method_one import as_latency
from isobench.text import abridged, counted, joined

_MOST_UNUSED = 10


def unused_rules(unused: list[Rule]) -> list[str]:
    found = [f"{rule.place} matches no judged metric." for rule in unused[:_MOST_UNUSED]]
    if len(unused) > _MOST_UNUSED:
        found.append(f"{len(unused) - _MOST_UNUSED:,} later entries match none either.")
    return found


def notes(bases: Sequence[Side], new: Side, pairs: list[Pair], unused: list[Rule]) -> list[str]:
    found = unused_rules(unused)
    workloads = {(pair.key.platform, pair.key.benchmark, pair.key.case) for pair in pairs}
    if extra := sorted({(each.key.platform, each.key.benchmark, each.key.case) for each in new.series} - workloads):
        found.append(f"Measured on the new side, and not judged: {abridged([joined(*each) for each in extra])}.")
    judged = {pair.key.metric for pair in pairs}
    if unjudged := {each.key.metric for base in bases for each in base.series} - judged:
        found.append(f"{counted(len(unjudged), 'other metric')} of the base went unjudged. Add --metric to judge them.")
    if any(as_latency(metric) != metric for metric in judged) and not all(each.is_current for each in (*bases, new)):
        found.append("fio's *_completion_* metrics are those that an earlier isobench called *_latency_*.")
    for name, sides in (("base", bases), ("new", [new])):
        nodes = [(side.platform, node) for side in sides for node in side.nodes.values()]
        if failed := sum(platform in (None, each.platform) for platform, node in nodes for each in node.failures):
            found.append(f"The {name} side has {counted(failed, 'failed trial')}; `isobench report` gives the reasons.")
        if unfinished := sum(max(node.planned - node.finished, 0) for _, node in nodes):
            found.append(f"The {name} side lacks {counted(unfinished, 'planned trial')}.")
        if recovered := sum(len(node.recovered) for _, node in nodes):
            found.append(
                f"The {name} side lacks the raw output of {counted(recovered, 'trial')}, so measurements.csv was used."
            )
    return found
