"""Reads a campaign folder, and derives its measurements from the journals and the raw outputs."""

import os
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.campaigns.journal import JournalEntry, journal_entries
from isobench.reading.campaigns.nodes import Node, planned_case
from isobench.reading.campaigns.stored_records import read_plan
from isobench.reading.campaigns.stored_rows import StoredRows
from isobench.reading.campaigns.trial_rows import add_stored_trial, add_trial, settle_client_bound
from isobench.reading.campaigns.unmeasured import find_gaps
from isobench.reading.documents import Document, flatten, read_yaml
from isobench.reading.gaps import Gap
from isobench.reading.series import grouped
from isobench_model.layout import (
    ABSENT_NODES,
    CLAIMS,
    DEADLINE_MET,
    FORMAT,
    JOURNAL,
    LOCK,
    MANIFEST,
    MEASUREMENTS,
    PLAN,
    PROVENANCE,
)
from isobench_model.plan import LeftOut, Plan

_TOLD_ELSEWHERE = (
    "campaign",
    "id",
    "seed",
    "node",
    "left_out",
    "cases",
    "images",
    "study",
    "attempts",
    "cores",
    "releases",
    DEADLINE_MET,
)


@dataclass(frozen=True)
class Campaign:
    name: str
    folder: Path
    facts: dict[str, str]
    nodes: list[Node]
    absent: dict[str, str]
    """Why a node of the play has no results."""
    claims: Path | None
    """Its claims file, if it is a study."""

    @cached_property
    def gaps(self) -> list[Gap]:
        return find_gaps(self.name, self.nodes, self.absent)


def read_campaign(folder: Path, only_node: str | None = None) -> Campaign:
    if not (folder / MANIFEST).exists():
        raise InputError(f"{folder}: not a campaign folder, as it has no {MANIFEST}")
    manifest = _read_json(folder, folder / MANIFEST)
    if (version := manifest.get("format", int)) != FORMAT:
        remedy = "upgrade isobench" if version > FORMAT else "the file is damaged"
        raise InputError(f"{manifest.place}: 'format' is {version}, and this isobench reads format {FORMAT}; {remedy}")
    places = sorted(path for path in folder.glob("nodes/*") if only_node in (None, path.name) and _is_a_node(path))
    if only_node and not places:
        raise InputError(f"{folder}: the campaign has no node named {only_node!r}")
    stored = StoredRows(folder / MEASUREMENTS, manifest.get("name", str))
    positions = grouped(sorted(stored.trials))
    nodes = [_read_node(folder, place, stored, positions.pop(place.name, [])) for place in places]
    for name, own in positions.items() if only_node is None else ():  # their folders are gone
        nodes.append(Node(name, {}, {}, 0, None))
        _add_unjournalled(nodes[-1], stored, own)
    absent = _read_json(folder, folder / ABSENT_NODES) if (folder / ABSENT_NODES).exists() else Document({}, "")
    reasons = {name: absent.get(name, str) for name in absent.content}
    claims = _inside(folder, folder / CLAIMS) if (folder / CLAIMS).exists() else None
    facts = flatten(manifest.content, manifest.place)
    return Campaign(manifest.get("name", str), folder, facts, nodes, reasons, claims)


def _is_a_node(path: Path) -> bool:
    """Jupyter, archivers and file servers leave folders of their own."""
    if (path / PLAN).exists():
        return True
    if not path.is_dir() or path.name.startswith((".", "__", "@")):
        return False
    raise InputError(f"{path}: this folder has no {PLAN}; restore that file, or move the folder out of nodes/")


def _inside(folder: Path, path: Path) -> Path:
    """Refuses links and `..` that lead out of the campaign, and pipes and devices, which a reader would wait on."""
    if "\0" in str(path) or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise InputError(f"{path}: leads outside the campaign folder")
    if not (path.is_file() or path.is_dir()) and path.exists():
        raise InputError(f"{path}: not a regular file")
    return path


def _read_json(folder: Path, path: Path) -> Document:
    return Document.from_json(read_text(_inside(folder, path)), str(path))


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


def unstarted_node(name: str, plan: Plan, records: dict[str, object], place: str) -> Node:
    """`records` are its provenance as `node` and its lock as `lock`, as they are written. Errors name the `place`."""
    unsupported = {(word, case): why for word, each in plan.platforms.items() for case, why in each.unsupported.items()}
    return Node(
        name=name,
        facts=flatten(records | _plan_facts(plan), place, limit=200_000),
        left_out={word: _left_out_reason(each) for word, each in plan.left_out.items()},
        planned=plan.repetitions * len(plan.block()),
        plan=plan,
        unsupported=_by_whole_benchmarks(unsupported, [(case.benchmark, case.name) for case in plan.cases]),
    )


def _read_node(folder: Path, place: Path, stored: StoredRows, stored_positions: list[int]) -> Node:
    plan = read_plan(_inside(folder, place / PLAN))
    lock_file = _inside(folder, place / LOCK) if (place / LOCK).exists() else None
    node = unstarted_node(place.name, plan, _node_records(folder, place, lock_file), str(place))
    node.lock_file = lock_file
    if len(node.cases) < len(plan.cases):
        raise InputError(f"{place / PLAN}: two cases have the same name, so their trials cannot be told apart")
    journalled = set()
    for entry in journal_entries(_inside(folder, place / JOURNAL)):
        if not (case := node.cases.get((entry.line.benchmark, entry.line.case))):
            raise InputError(f"{entry.place}: the plan has no case {entry.line.case!r}")
        add_trial(node, plan, case, entry, partial(_output, folder, place, entry), stored)
        journalled.add(entry.line.position)
    _add_unjournalled(node, stored, [each for each in stored_positions if each not in journalled])
    settle_client_bound(node.rows)
    case_order = {key: index for index, key in enumerate(node.cases)}
    node.rows.sort(key=lambda row: case_order.get((row["benchmark"], row["planned_case"]), len(case_order)))
    return node


def _add_unjournalled(node: Node, stored: StoredRows, positions: list[int]) -> None:
    for position in positions:
        if rows := stored.rows_of((node.name, position)):
            platform, benchmark, name = (rows[0][column] for column in ("platform", "benchmark", "case"))
            name = planned_case(node.cases, benchmark, name) or name
            node.trials[platform, benchmark, name] += 1
            add_stored_trial(node, position, rows, node.cases.get((benchmark, name)))


def _output(folder: Path, place: Path, entry: JournalEntry, name: str) -> Path:
    try:
        return _inside(folder, place.joinpath(entry.line.folder, name))
    except InputError as error:
        raise InputError(f"{entry.place}: {error}") from error


def _left_out_reason(left_out: LeftOut) -> str:
    return " ".join(f"{sentence.rstrip('.')}." for sentence in (left_out.cause, left_out.remedy) if sentence)


def _node_records(folder: Path, place: Path, lock_file: Path | None) -> dict[str, object]:
    records: dict[str, object] = {}
    if (provenance := place / PROVENANCE).exists():
        records["node"] = _read_json(folder, provenance).content
    if lock_file:
        records["lock"] = read_yaml(lock_file)
    return records


def _plan_facts(plan: Plan) -> dict[str, object]:
    facts = {name: value for name, value in plan.to_json().items() if name not in _TOLD_ELSEWHERE}
    if plan.observing.epss:
        facts["observing"]["epss"] = f"{len(plan.observing.epss):,} functions, in plan.json"
    if plan.study:  # whose platforms each leave out many cases by design
        facts["platforms"] = {name: replace(each, unsupported={}).to_json() for name, each in plan.platforms.items()}
    facts["cases"] = {}
    for case in plan.cases:
        parts = {"client": case.client, "sandbox": case.sandbox, "tenants": case.tenants}
        own = {name: part.to_json() for name, part in parts.items() if part}
        facts["cases"][f"{case.benchmark}.{case.name}"] = {"command": case.command, "settings": case.settings} | own
    return facts
