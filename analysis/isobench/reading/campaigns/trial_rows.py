"""Adds a trial to its node: as rows with their flags, or as a failure."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from isobench.errors import InputError
from isobench.reading.campaigns import in_flight
from isobench.reading.campaigns.flags import trial_flags
from isobench.reading.campaigns.nodes import Failure, Node
from isobench.reading.campaigns.stored_rows import StoredRows
from isobench.reading.campaigns.traits import read_traits
from isobench.reading.campaigns.trials import Outcome, headline, read_trial
from isobench.reading.columns import HEADLINE, SETUP
from isobench.reading.documents import Record
from isobench.reading.fio_completion import as_completion
from isobench.reading.flag_names import INCONSISTENT, OBSERVED, read_flags
from isobench.reading.observers.catalogue import observer_catalogue, slowing_observers
from isobench.reading.observers.observer import ObservedTrial, Tally
from isobench.reading.setups import setup_of

_HUGE_PAGES = "node.memory.transparent_huge_pages"
_LOGS = ("log", "stderr", "stdout")
_OTHER_LOGS = ("server-stderr", "server-stdout", "client-log", "observer-log")


def add_trial(node: Node, case: Record, trial: Record, output: Callable[[str], Path], stored: StoredRows) -> None:
    position, platform = trial.get("position", int), trial.get("platform", str)
    benchmark, name = case.get("benchmark", str), case.get("name", str)
    if (attempt := trial.get("attempt", int, 1)) > 1:
        _supersede(node, position)
    else:
        node.trials[platform, benchmark, name] += 1
    node.boots |= {trial.get("boot_id", str, "")} - {""}
    if case.content.get("parser"):
        output("stdout")  # a path that leads outside is the folder's fault, not the trial's
    asked: list[str] = []

    def noted(name: str) -> Path:
        asked.append(name)
        return output(name)

    try:
        outcome = read_trial(case, trial, noted)
        flags, setup = _flags(node, case, trial, outcome)
        if broken := in_flight.violation(case, outcome):
            if in_flight.is_declared(case):
                raise InputError(broken)
            flags[INCONSISTENT] = broken  # it was stored as a result, and stays one
        observed, names = ObservedTrial(node.plan, case, trial, outcome, noted), case.get("observers", list, [])
        observations = {name: each.read(observed) for name, each in observer_catalogue().items() if name in names}
        proof, traits = trial.child("evidence").get("proof", str, ""), read_traits(trial.child("evidence"))
    except InputError as error:
        ran = trial.content.get("status") == "ok"
        is_gone = ran and any(_is_gone(output(each)) for each in asked if each.startswith(("stdout", "observer-")))
        if is_gone and (rows := stored.rows_of((node.name, position))):
            add_stored_trial(node, position, rows, case)
            return
        # Where the trial ran and its output was refused, the output is what tells.
        telling_first = reversed(_LOGS) if ran else _LOGS
        logs = tuple(log for log in map(output, (*telling_first, *_OTHER_LOGS)) if log.is_file())
        what = node.name, position, platform, benchmark, name
        node.failures.append(Failure(*what, str(error), next(iter(logs), None), logs, attempt, ran, is_gone))
        return
    if proof:
        node.proofs.setdefault(platform, Counter())[proof] += 1
    for flag, evidence in flags.items():
        node.flagged.setdefault((flag, platform), []).append(f"trial {position}: {evidence}")
    node.traits.add(platform, traits)
    leading = _leading(case, {reading.metric for reading in outcome.readings})
    groups = [(outcome.readings, set(flags), set() if OBSERVED in flags else leading)]
    for observer, seen in observations.items():
        outcome.facts |= seen.facts
        groups.append(
            (seen.readings, set(flags) - ({OBSERVED} if observer in slowing_observers() else set()), set(seen.headline))
        )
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
            HEADLINE: reading.metric in their_headline,
        }
        for readings, their_flags, their_headline in groups
        for reading in readings
    ]


def add_stored_trial(node: Node, position: int, rows: list[dict[str, Any]], case: Record | None) -> None:
    """`case` is None if the plan is gone too."""
    node.recovered.add(position)
    node.lacks_tallies |= bool(case and slowing_observers().intersection(case.get("observers", list, [])))
    leading = _leading(case, {row["metric"] for row in rows}) if case else None
    for flag in frozenset[str]().union(*(read_flags(row["flags"]) for row in rows)):
        node.flagged.setdefault((flag, rows[0]["platform"]), []).append(f"trial {position}: measurements.csv says so")
    for row in rows:
        defaults = {SETUP: "", HEADLINE: leading is None or row["metric"] in leading}
        node.rows.append(defaults | row | {"planned_case": case.get("name", str) if case else row["case"]})


def _leading(case: Record, metrics: set[str]) -> set[str]:
    """An earlier fio trial has no percentiles of the whole latency, and is led by those that led it then."""
    leading = headline(case)
    return leading | {as_completion(name) for name in leading - metrics}


def _is_gone(output: Path) -> bool:
    """An empty output is never stored."""
    return not output.is_file() or not output.stat().st_size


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
