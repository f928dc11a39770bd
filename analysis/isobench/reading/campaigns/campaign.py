"""Reads a campaign folder, and derives its measurements from the journals and the raw outputs."""

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.campaigns.flags import settle_client_bound
from isobench.reading.campaigns.journal import read_journal
from isobench.reading.campaigns.nodes import Node, planned_case
from isobench.reading.campaigns.stored_rows import StoredRows
from isobench.reading.campaigns.trial_rows import add_stored_trial, add_trial
from isobench.reading.documents import Record, flatten, read_yaml
from isobench.reading.series import grouped
from isobench_model.layout import ABSENT_NODES, CLAIMS, DEADLINE_MET, FORMAT, JOURNAL, MANIFEST, MEASUREMENTS, PLAN

_TOLD_ELSEWHERE = ("campaign", "id", "seed", "node", "left_out", "cases", "images", "study", "attempts", DEADLINE_MET)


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
    places = sorted(path for path in folder.glob("nodes/*") if only_node in (None, path.name) and _is_a_node(path))
    if only_node and not places:
        raise InputError(f"{folder}: the campaign has no node named {only_node!r}")
    stored = StoredRows(folder / MEASUREMENTS, manifest.get("name", str))
    positions = grouped(sorted(stored.trials))
    nodes = [_read_node(folder, place, stored, positions.pop(place.name, [])) for place in places]
    for name, own in positions.items() if only_node is None else ():  # their folders are gone
        nodes.append(Node(name, {}, {}, 0, Record({"cases": []}, str(folder))))
        _add_unjournalled(nodes[-1], {}, stored, own)
    absent = _read_json(folder, folder / ABSENT_NODES) if (folder / ABSENT_NODES).exists() else Record({}, "")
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
    raise InputError(f"{path}: it has no {PLAN}, so it is no node's folder; restore that, or move it out of nodes/")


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


def _read_node(folder: Path, place: Path, stored: StoredRows, stored_positions: list[int]) -> Node:
    plan = _read_json(folder, place / PLAN)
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
        cases=set(cases),
    )
    journalled = set()
    for trial in read_journal(_inside(folder, place / JOURNAL)):
        case = cases.get((trial.get("benchmark", str), trial.get("case", str)))
        if case is None:
            raise InputError(f"{trial.place}: the plan has no case {trial.get('case', str)!r}")
        add_trial(node, case, trial, partial(_output, folder, place, trial), stored)
        journalled.add(trial.get("position", int))
    _add_unjournalled(node, cases, stored, [each for each in stored_positions if each not in journalled])
    settle_client_bound(node.rows)
    case_order = {key: index for index, key in enumerate(cases)}
    node.rows.sort(key=lambda row: case_order.get((row["benchmark"], row["planned_case"]), len(cases)))
    return node


def _add_unjournalled(
    node: Node, cases: dict[tuple[str, str], Record], stored: StoredRows, positions: list[int]
) -> None:
    for position in positions:
        if rows := stored.rows_of((node.name, position)):
            platform, benchmark, name = (rows[0][column] for column in ("platform", "benchmark", "case"))
            name = planned_case(cases, benchmark, name) or name
            node.trials[platform, benchmark, name] += 1
            add_stored_trial(node, position, rows, cases.get((benchmark, name)))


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
    facts |= {name: value for name, value in plan.content.items() if name not in _TOLD_ELSEWHERE}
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
