"""Adds a trial to its node: as rows with their flags, or as a failure."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from isobench.errors import InputError
from isobench.reading import method_one
from isobench.reading.campaigns import in_flight
from isobench.reading.campaigns.journal import JournalEntry
from isobench.reading.campaigns.nodes import Failure, Node
from isobench.reading.campaigns.outcome import Outcome, headline, read_outcome
from isobench.reading.campaigns.stored_rows import StoredRows
from isobench.reading.campaigns.traits import read_traits
from isobench.reading.campaigns.trial import Trial
from isobench.reading.columns import HEADLINE, SETUP, Row
from isobench.reading.flags import CLIENT_BOUND, OBSERVED, read_flags, trial_flags
from isobench.reading.observers.catalogue import observer_catalogue, slowing_observers
from isobench.reading.observers.observer import Observation, Tally
from isobench.reading.series import grouped
from isobench.reading.setups import setup_of
from isobench_model.plan import Case, Plan

_HUGE_PAGES = "node.memory.transparent_huge_pages"
_LOGS = ("log", "stderr", "stdout")
_OTHER_LOGS = ("server-stderr", "server-stdout", "client-log", "observer-log")


class _Result(NamedTuple):
    trial: Trial
    outcome: Outcome
    flags: dict[str, str]
    setup: str
    traits: dict[str, str | float]
    observations: dict[str, Observation]


def add_trial(
    node: Node, plan: Plan, case: Case, entry: JournalEntry, output: Callable[[str], Path], stored: StoredRows
) -> None:
    line = entry.line
    if line.attempt > 1:
        _supersede(node, line.position)
    else:
        node.trials[line.platform, case.benchmark, case.name] += 1
    if line.boot_id:
        node.boots.add(line.boot_id)
    output = cache(output)
    if case.parser:
        output("stdout")  # a path that leads outside is the folder's fault, not the trial's
    asked: list[str] = []

    def noted(name: str) -> Path:
        asked.append(name)
        return output(name)

    try:
        result = _read(Trial.of(plan, case, entry, noted), node.facts.get(_HUGE_PAGES, ""))
    except InputError as error:
        ran = line.status == "ok"
        is_gone = ran and any(_is_gone(output(each)) for each in asked if each.startswith(("stdout", "observer-")))
        if is_gone and (rows := stored.rows_of((node.name, line.position))):
            add_stored_trial(node, line.position, rows, case)
            return
        # Where the trial ran and its output was refused, the output is what tells.
        telling_first = reversed(_LOGS) if ran else _LOGS
        logs = tuple(log for log in map(output, (*telling_first, *_OTHER_LOGS)) if log.is_file())
        what = node.name, line.position, line.platform, case.benchmark, case.name
        node.failures.append(Failure(*what, str(error), next(iter(logs), None), logs, line.attempt, ran, is_gone))
    else:
        _add_evidence(node, result)
        _add_rows(node, result)


def add_stored_trial(node: Node, position: int, rows: list[Row], case: Case | None) -> None:
    """`case` is None if the plan is gone too."""
    node.recovered.add(position)
    node.lacks_tallies |= bool(case and slowing_observers().intersection(case.observers))
    leading = method_one.leading_metrics(headline(case), {row["metric"] for row in rows}) if case else None
    for flag in frozenset[str]().union(*(read_flags(row["flags"]) for row in rows)):
        node.flagged.setdefault((flag, rows[0]["platform"]), []).append(f"trial {position}: measurements.csv says so")
    for row in rows:
        defaults = {SETUP: "", HEADLINE: leading is None or row["metric"] in leading}
        node.rows.append(defaults | row | {"planned_case": case.name if case else row["case"]})


def settle_client_bound(rows: list[Row]) -> None:
    """Gives the flag to all runs of a case if at least half have it, and else to none.

    Runs under different flags are summarised apart, so a client near the threshold would split a series in two.
    """
    for alike in grouped(((row["platform"], row["benchmark"], row["planned_case"]), row) for row in rows).values():
        if bound := {row["position"] for row in alike if CLIENT_BOUND in row["flags"]}:
            verdict = {CLIENT_BOUND} if 2 * len(bound) >= len({row["position"] for row in alike}) else set()
            for row in alike:
                row["flags"] = ";".join(sorted(set(row["flags"].split(";")) - {CLIENT_BOUND, ""} | verdict))


def _read(trial: Trial, node_huge_pages: str) -> _Result:
    try:
        outcome = read_outcome(trial)
        flags, setup = trial_flags(trial, outcome), setup_of(trial, node_huge_pages)
        if broken := in_flight.violation(trial, outcome, trial.case.in_flight):
            raise InputError(broken)
        observers, asked = observer_catalogue().items(), trial.case.observers
        observations = {name: observer.read(trial, outcome) for name, observer in observers if name in asked}
        return _Result(trial, outcome, flags, setup, read_traits(trial.evidence), observations)
    except ArithmeticError as error:
        raise InputError(f"{trial.place}: the evidence or the plan holds an impossible number ({error})") from error


def _add_evidence(node: Node, result: _Result) -> None:
    """All that the report shows of a trial beside its rows."""
    line, platform, facts = result.trial.line, result.trial.line.platform, result.outcome.facts
    if proof := result.trial.evidence.proof:
        node.proofs.setdefault(platform, Counter())[proof] += 1
    observed = {flag: evidence for seen in result.observations.values() for flag, evidence in seen.flags.items()}
    for flag, evidence in (result.flags | observed).items():
        node.flagged.setdefault((flag, platform), []).append(f"trial {line.position}: {evidence}")
    node.traits.add(platform, result.traits)
    for seen in result.observations.values():
        facts = facts | seen.facts
        for kind, tally in seen.tallies.items():
            by_platform = node.tallies.setdefault((line.benchmark, line.case, kind), {})
            by_platform.setdefault(platform, Tally(trials=0)).add(tally)
    for fact, value in facts.items():
        known = node.facts.setdefault(key := f"platforms.{platform}.seen.{line.benchmark}.{fact}", value)
        node.facts[key] = " | ".join(sorted({*known.split(" | "), value}))


def _add_rows(node: Node, result: _Result) -> None:
    line, readings, flags = result.trial.line, result.outcome.readings, set(result.flags)
    leading = method_one.leading_metrics(headline(result.trial.case), {reading.metric for reading in readings})
    groups = [(readings, flags, set() if OBSERVED in flags else leading)]
    groups += [
        (
            seen.readings,
            (flags - {OBSERVED} if name in slowing_observers() else flags) | set(seen.flags),
            set(seen.headline),
        )
        for name, seen in result.observations.items()
    ]
    shared = {"node": node.name, "platform": line.platform, "benchmark": line.benchmark, "planned_case": line.case}
    shared[SETUP] = result.setup
    several = len({reading.case for reading in readings if reading.case}) > 1
    node.rows += [
        {
            **shared,
            **vars(reading),
            "case": f"{line.case}/{reading.case}" if several and reading.case else line.case,
            "repetition": line.repetition,
            "position": line.position,
            "flags": ";".join(sorted(their_flags)),
            HEADLINE: reading.metric in their_headline,
        }
        for their_readings, their_flags, their_headline in groups
        for reading in their_readings
    ]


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
