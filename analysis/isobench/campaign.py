"""Reads a campaign folder, and derives its measurements from the journals and the raw outputs."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from isobench.claims.study import STORED
from isobench.documents import Record, flatten, read_yaml
from isobench.errors import InputError
from isobench.flags import OBSERVED, settle_client_bound, trial_flags
from isobench.input_files import read_text
from isobench.observers import SLOWING
from isobench.observers.model import Tally, Watched
from isobench.observers.readers import read_observers
from isobench.trials import Outcome, headline, read_trial

FORMAT = 1
MANIFEST = "campaign.json"
JOURNAL_LIMIT = 4 * 2**30  # a campaign may have a million trials, each with its evidence
_ABSENT = "absent.json"
_LOGS = ("log", "stderr", "stdout")
_OTHER_LOGS = ("server-stderr", "server-stdout", "client-log", "observer-log")
_NOT_SETUP = (
    "campaign",
    "id",
    "seed",
    "node",
    "left_out",
    "cases",
    "images",
    "study",
    "attempts",
)  # each is told elsewhere


@dataclass(frozen=True)
class Failure:
    node: str
    position: int
    platform: str
    benchmark: str
    case: str
    reason: str
    log: Path | None
    """The most telling of `logs`, if the trial left any output."""
    logs: tuple[Path, ...]
    attempt: int


@dataclass
class Node:
    name: str
    facts: dict[str, str]
    """Provenance, lock and settings under dotted names."""
    left_out: dict[str, str]
    planned: int
    plan: Record
    unsupported: dict[tuple[str, str], str] = field(default_factory=dict)
    """By platform and "BENCHMARK CASE", or "BENCHMARK" for all its cases: why that platform cannot run it."""
    platforms: set[str] = field(default_factory=set)
    benchmarks: set[str] = field(default_factory=set)
    finished: int = 0
    boots: set[str] = field(default_factory=set)
    rows: list[dict[str, Any]] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    retried: list[Failure] = field(default_factory=list)
    """Failed attempts of trials that have had a later one."""
    proofs: dict[str, Counter[str]] = field(default_factory=dict)
    """By platform: each distinct proof, and how many trials gave it."""
    flagged: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    """By flag and platform: the evidence of each trial that raised it."""
    tallies: dict[tuple[str, str, str], dict[str, Tally]] = field(default_factory=dict)
    """What observers counted: by benchmark, case and kind, and then by platform."""

    def failures_of(self, platform: str, benchmark: str, case: str) -> list[Failure]:
        """The failed trials that would have measured `case`, which may be one of several in a planned case."""
        by_case = self._failures_by_case.get((platform, benchmark), {})
        return [each for planned, alike in by_case.items() if f"{case}/".startswith(f"{planned}/") for each in alike]

    def retries_of(self, platform: str, benchmark: str, case: str) -> int:
        alike = (each for each in self.retried if (each.platform, each.benchmark) == (platform, benchmark))
        return len({each.position for each in alike if f"{case}/".startswith(f"{each.case}/")})

    @cached_property
    def failed_platforms(self) -> set[str]:
        return {each.platform for each in self.failures}

    @cached_property
    def _failures_by_case(self) -> dict[tuple[str, str], dict[str, list[Failure]]]:
        index: dict[tuple[str, str], dict[str, list[Failure]]] = {}
        for each in self.failures:
            index.setdefault((each.platform, each.benchmark), {}).setdefault(each.case, []).append(each)
        return index


@dataclass
class Campaign:
    name: str
    folder: Path
    facts: dict[str, str]
    nodes: list[Node]
    absent: dict[str, str]
    """Why a node of the play has no results."""
    claims: Path | None
    """Its claims file, if it is a study."""


def read_campaign(folder: Path, only_node: str | None = None) -> Campaign:
    if not (folder / MANIFEST).exists():
        raise InputError(f"{folder}: not a campaign folder, as it has no {MANIFEST}")
    manifest = _read_json(folder, folder / MANIFEST)
    if (version := manifest.get("format", int)) != FORMAT:
        remedy = "upgrade isobench" if version > FORMAT else "the file is damaged"
        raise InputError(f"{manifest.place}: 'format' is {version}, and this isobench reads format {FORMAT}; {remedy}")
    places = sorted(path for path in folder.glob("nodes/*") if path.is_dir() and only_node in (None, path.name))
    if only_node and not places:
        raise InputError(f"{folder}: the campaign has no node named {only_node!r}")
    nodes = [_read_node(folder, place) for place in places]
    absent = _read_json(folder, folder / _ABSENT) if (folder / _ABSENT).exists() else Record({}, "")
    reasons = {name: absent.get(name, str) for name in absent.content}
    claims = _inside(folder, folder / STORED) if (folder / STORED).exists() else None
    facts = flatten(manifest.content, manifest.place)
    return Campaign(manifest.get("name", str), folder, facts, nodes, reasons, claims)


def _inside(folder: Path, path: Path) -> Path:
    """Refuses links and `..` that lead out of the campaign, and pipes and devices, which a reader would wait on."""
    if "\0" in str(path) or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise InputError(f"{path}: leads outside the campaign folder")
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise InputError(f"{path}: not a regular file")
    return path


def _read_json(folder: Path, path: Path) -> Record:
    return Record.from_json(read_text(_inside(folder, path)), str(path))


def _by_whole_benchmarks(
    unsupported: dict[tuple[str, str], str], cases: list[tuple[str, str]]
) -> dict[tuple[str, str], str]:
    partly_run = {
        (platform, benchmark)
        for platform in {platform for platform, _ in unsupported}
        for benchmark, name in cases
        if (platform, f"{benchmark} {name}") not in unsupported
    }
    reasons: dict[tuple[str, str], dict[str, None]] = {}
    for (platform, case), reason in unsupported.items():
        benchmark = case.partition(" ")[0]
        key = platform, case if (platform, benchmark) in partly_run else benchmark
        if reason:  # a study gives none for a case that it does not ask of the platform
            reasons.setdefault(key, {})[reason] = None
    return {key: " ".join(each) for key, each in reasons.items()}


def _read_node(folder: Path, place: Path) -> Node:
    plan = _read_json(folder, place / "plan.json")
    listed = [Record.of(each, f"{plan.place}: cases") for each in plan.get("cases", list)]
    cases = {(case.get("benchmark", str), case.get("name", str)): case for case in listed}
    if len(cases) < len(listed):
        raise InputError(f"{plan.place}: two cases have one name, so their trials cannot be told apart")
    reasons, platforms = plan.child("left_out"), plan.child("platforms")
    lacking = {name: platforms.child(name).child("unsupported") for name in platforms.content}
    unsupported = {(name, case): each.get(case, str) for name, each in lacking.items() for case in each.content}
    node = Node(
        name=place.name,
        facts=_node_facts(folder, place, plan, cases),
        left_out={name: _left_out_reason(reasons.child(name)) for name in reasons.content},
        planned=plan.get("repetitions", int, 0) * (len(lacking) * len(cases) - len(unsupported)),
        plan=plan,
        unsupported=_by_whole_benchmarks(unsupported, list(cases)),
        platforms=set(lacking),
        benchmarks={benchmark for benchmark, _ in cases},
    )
    for trial in read_journal(_inside(folder, place / "journal.jsonl")):
        case = cases.get((trial.get("benchmark", str), trial.get("case", str)))
        if case is None:
            raise InputError(f"{trial.place}: the plan has no case {trial.get('case', str)!r}")
        _add_trial(node, plan, case, trial, partial(_output, folder, place, trial))
    settle_client_bound(node.rows)
    case_order = {key: index for index, key in enumerate(cases)}
    node.rows.sort(key=lambda row: case_order[row["benchmark"], row["planned_case"]])
    return node


def _output(folder: Path, place: Path, trial: Record, name: str) -> Path:
    path = place.joinpath(trial.get("folder", str), name)
    try:
        return _inside(folder, path)
    except InputError as error:
        raise InputError(f"{trial.place}: {error}") from error


def _left_out_reason(entry: Record) -> str:
    sentences = (entry.get("cause", str), entry.get("remedy", str, ""))
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences if sentence)


def _node_facts(folder: Path, place: Path, plan: Record, cases: dict[tuple[str, str], Record]) -> dict[str, str]:
    facts: dict[str, object] = {}
    if (provenance := place / "provenance.json").exists():
        facts["node"] = _read_json(folder, provenance).content
    if (lock := place / "lock.yml").exists():
        facts["lock"] = read_yaml(_inside(folder, lock))
    facts |= {name: value for name, value in plan.content.items() if name not in _NOT_SETUP}
    if scored := plan.child("observing").child("epss").content:
        facts["observing"] = plan.get("observing", dict) | {"epss": f"{len(scored):,} functions, in plan.json"}
    if "study" in plan.content:  # whose platforms each leave out many cases by design
        listed = plan.child("platforms")
        facts["platforms"] = {name: listed.child(name).content | {"unsupported": {}} for name in listed.content}
    facts["cases"] = {
        ".".join(key): {name: case.content.get(name) for name in ("command", "settings")}
        | {name: case.content[name] for name in ("client", "sandbox", "tenants") if name in case.content}
        for key, case in cases.items()
    }
    return flatten(facts, str(place), limit=200_000)


def _journal_lines(path: Path) -> Iterator[bytes]:
    if not path.exists():
        return
    if path.stat().st_size > JOURNAL_LIMIT:
        raise InputError(f"{path}: larger than the limit of {JOURNAL_LIMIT // 2**30} GiB")
    with path.open("rb") as journal:
        yield from journal


def read_journal(path: Path) -> Iterator[Record]:
    attempts: dict[int, int] = {}
    for number, line in enumerate(_journal_lines(path), 1):
        try:
            trial = Record.from_json(line, f"{path}: line {number}")
        except InputError:
            # A journal fetched during a write ends in part of a line. That trial counts as not finished.
            if not line.endswith(b"\n") or not line.strip():
                continue
            raise
        if (attempt := trial.get("attempt", int, 1)) <= attempts.get(position := trial.get("position", int), 0):
            raise InputError(f"{trial.place}: position {position} appears twice, which would count one trial as two")
        attempts[position] = attempt
        yield trial


def _add_trial(node: Node, plan: Record, case: Record, trial: Record, output: Callable[[str], Path]) -> None:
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
        flags = _flags(plan, case, trial, outcome)
        observations = read_observers(Watched(plan, case, trial, outcome, output))
        proof = trial.child("evidence").get("proof", str, "")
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
    groups = [(outcome.readings, set(flags), set() if OBSERVED in flags else leading)]
    for observer, seen in observations.items():
        outcome.facts |= seen.facts
        groups.append((seen.readings, set(flags) - ({OBSERVED} if observer in SLOWING else set()), set(seen.headline)))
        for kind, tally in seen.tallies.items():
            node.tallies.setdefault((benchmark, name, kind), {}).setdefault(platform, Tally(trials=0)).add(tally)
    for fact, value in outcome.facts.items():
        known = node.facts.setdefault(key := f"platforms.{platform}.seen.{benchmark}.{fact}", value)
        node.facts[key] = " | ".join(sorted({*known.split(" | "), value}))
    shared = {"node": node.name, "platform": platform, "benchmark": benchmark, "planned_case": name}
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
    if earlier := [each for each in node.failures if each.position == position]:
        node.retried += earlier
        node.failures.remove(earlier[0])
    else:  # its output was refused then, and is read now
        node.rows = [row for row in node.rows if row["position"] != position]


def _flags(plan: Record, case: Record, trial: Record, outcome: Outcome) -> dict[str, str]:
    try:
        return trial_flags(plan.content, case.content, trial.content, outcome)
    except (KeyError, TypeError, AttributeError, ZeroDivisionError) as error:
        # Without its evidence a number could be cached or missized and not say so.
        raise InputError(f"{trial.place}: the evidence or the plan is incomplete ({error!r})") from error
