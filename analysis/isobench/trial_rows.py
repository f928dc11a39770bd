"""Adds a trial to its node: as rows with their flags, or as a failure."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from isobench import in_flight
from isobench.completion import as_completion
from isobench.documents import Record
from isobench.errors import InputError
from isobench.flags import INCONSISTENT, OBSERVED, trial_flags
from isobench.nodes import Failure, Node
from isobench.observers import SLOWING
from isobench.observers.model import Tally, Watched
from isobench.observers.readers import read_observers
from isobench.setups import SETUP, setup_of
from isobench.traits import read_traits
from isobench.trials import Outcome, headline, read_trial

_HUGE_PAGES = "node.memory.transparent_huge_pages"
_LOGS = ("log", "stderr", "stdout")
_OTHER_LOGS = ("server-stderr", "server-stdout", "client-log", "observer-log")


def add_trial(node: Node, case: Record, trial: Record, output: Callable[[str], Path]) -> None:
    if (attempt := trial.get("attempt", int, 1)) > 1:
        _supersede(node, trial.get("position", int))
    else:
        node.finished += 1
    node.boots |= {trial.get("boot_id", str, "")} - {""}
    position, platform = trial.get("position", int), trial.get("platform", str)
    benchmark, name = case.get("benchmark", str), case.get("name", str)
    leading = headline(case)
    if case.content.get("parser"):
        output("stdout")  # a path that leads outside is the folder's fault, not the trial's
    try:
        outcome = read_trial(case, trial, output)
        flags, setup = _flags(node, case, trial, outcome)
        if broken := in_flight.violation(case, outcome):
            if in_flight.is_declared(case):
                raise InputError(broken)
            flags[INCONSISTENT] = broken  # it was stored as a result, and stays one
        observations = read_observers(Watched(node.plan, case, trial, outcome, output))
        proof, traits = trial.child("evidence").get("proof", str, ""), read_traits(trial.child("evidence"))
    except InputError as error:
        # Where the trial ran and its output was refused, the output is what tells.
        telling_first = reversed(_LOGS) if trial.content.get("status") == "ok" else _LOGS
        logs = tuple(log for log in map(output, (*telling_first, *_OTHER_LOGS)) if log.is_file())
        node.failures.append(
            Failure(node.name, position, platform, benchmark, name, str(error), next(iter(logs), None), logs, attempt)
        )
        return
    if proof:
        node.proofs.setdefault(platform, Counter())[proof] += 1
    for flag, evidence in flags.items():
        node.flagged.setdefault((flag, platform), []).append(f"trial {position}: {evidence}")
    node.traits.add(platform, traits)
    # An earlier fio trial has no percentiles of the whole latency, and is led by those that led it then.
    leading |= {as_completion(name) for name in leading - {reading.metric for reading in outcome.readings}}
    groups = [(outcome.readings, set(flags), set() if OBSERVED in flags else leading)]
    for observer, seen in observations.items():
        outcome.facts |= seen.facts
        groups.append((seen.readings, set(flags) - ({OBSERVED} if observer in SLOWING else set()), set(seen.headline)))
        for kind, tally in seen.tallies.items():
            node.tallies.setdefault((benchmark, name, kind), {}).setdefault(platform, Tally(trials=0)).add(tally)
    for fact, value in outcome.facts.items():
        known = node.facts.setdefault(key := f"platforms.{platform}.seen.{benchmark}.{fact}", value)
        node.facts[key] = " | ".join(sorted({*known.split(" | "), value}))
    shared = {"node": node.name, "platform": platform, "benchmark": benchmark, "planned_case": name, SETUP: setup}
    several = len({reading.case for reading in outcome.readings if reading.case}) > 1
    node.rows += [
        {
            **shared,
            **vars(reading),
            "case": f"{name}/{reading.case}" if several and reading.case else name,
            "repetition": trial.get("repetition", int),
            "position": position,
            "flags": ";".join(sorted(their_flags)),
            "headline": reading.metric in their_headline,
        }
        for readings, their_flags, their_headline in groups
        for reading in readings
    ]


def _supersede(node: Node, position: int) -> None:
    """Only a trial's last attempt counts."""
    if earlier := next((each for each in node.failures if each.position == position), None):
        node.retried.append(earlier)
        node.failures.remove(earlier)
    else:  # its output was refused then, and is read now
        node.rows = [row for row in node.rows if row["position"] != position]


def _flags(node: Node, case: Record, trial: Record, outcome: Outcome) -> tuple[dict[str, str], str]:
    """And its set-up."""
    records = node.plan.content, case.content, trial.content
    try:
        return trial_flags(*records, outcome), setup_of(*records, node.facts.get(_HUGE_PAGES, ""))
    except (KeyError, TypeError, AttributeError, ZeroDivisionError) as error:
        # Without its evidence a number could be cached or missized and not say so.
        raise InputError(f"{trial.place}: the evidence or the plan is incomplete ({error!r})") from error
