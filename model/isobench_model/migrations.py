"""Reads what any release stored, as today's records. The folder's format is 1 throughout.

A step leaves alone what is already up to date, and adds nothing that the runner acts on. So a plan from here may be
stored again, or sent to a node to carry its campaign on.
"""

from __future__ import annotations

import re
from dataclasses import replace

from .codec import Json
from .journal import JournalLine
from .plan import Case, Plan

_MIB = 1 << 20
_UNDERSIZED = re.compile(r"(\d{1,9}) MiB is under 4 times the last-level cache's (\d{1,9}) MiB")


def read_plan(stored: object) -> Plan:
    """Raises RecordError."""
    if isinstance(stored, dict) and isinstance(cases := stored.get("cases"), list):
        stored = stored | {"cases": [_with_working_set(case) if isinstance(case, dict) else case for case in cases]}
    plan = Plan.from_json(stored)
    return replace(plan, cases=[_with_caching_declared(case) for case in plan.cases])


def read_line(stored: object) -> JournalLine:
    """Raises RecordError."""
    if isinstance(stored, dict) and isinstance(evidence := stored.get("evidence"), dict):
        stored = stored | {"evidence": _with_huge_pages(evidence)}
    return JournalLine.from_json(stored)


def _with_working_set(case: Json) -> Json:
    """The flag `undersized` used to be stored as a sentence, which gives both sizes in whole MiB."""
    if not (found := _UNDERSIZED.fullmatch(str(case.get("undersized")))):
        return case
    working_set, llc = (int(mib) * _MIB for mib in found.groups())
    if not 0 < working_set < 4 * llc:  # rounding has hidden it, so take the furthest sizes that round to the same
        working_set, llc = max(1, working_set - _MIB // 2 + 1), llc + _MIB // 2 - 1
    others = {key: value for key, value in case.items() if key != "undersized"}
    return others | {"working_set": working_set, "llc": llc}


def _with_caching_declared(case: Case) -> Case:
    """The flag `cached` used to go by the settings `direct` and `pattern`, and by the name mysql."""
    direct = case.settings.get("direct")
    if direct is False:
        return replace(case, buffered=True)
    uncached = case.uncached or (case.parser == "fio" and bool(case.files) and "direct" in case.settings)
    opens_direct = (uncached and bool(direct)) or case.benchmark == "mysql"
    return replace(
        case,
        uncached=uncached,
        random_reads=case.random_reads or (bool(direct) and str(case.settings.get("pattern")).startswith("rand")),
        unnamed_direct_files=case.unnamed_direct_files or (opens_direct and not case.direct_files),
    )


def _with_huge_pages(evidence: Json) -> Json:
    """Method 1 did not ask a sandbox for its mode of huge pages."""

    def completed(inside: object) -> object:
        return {"huge_pages": None} | inside if isinstance(inside, dict) else inside

    updated = {"inside": completed(evidence["inside"])} if "inside" in evidence else {}
    if isinstance(others := evidence.get("more_instances"), list):
        updated["more_instances"] = list(map(completed, others))
    return evidence | updated
