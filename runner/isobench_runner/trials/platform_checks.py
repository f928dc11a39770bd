"""Short plans that are no part of a campaign, such as the first sandbox of each platform."""

from __future__ import annotations

import os
import shutil
from dataclasses import replace
from pathlib import Path

from isobench_model.journal import JournalLine
from isobench_model.plan import Plan

from ..errors import Refused
from ..host.evidence import BOOT_ID
from ..host.files import read_json, write_json
from .control import holder, start
from .journal import Journal

_RECORD = "tried.json"


def passed(prefix: Path) -> dict[str, str]:
    """By platform, the fingerprint with which it gave a sandbox: since boot, or ahead of the running campaign."""
    record: dict[str, str] = read_json(prefix / _RECORD) or {}
    is_current = record.pop("boot_id", None) == BOOT_ID.read_text() or holder(prefix) is not None
    return record if is_current else {}


def try_platforms(zipapp: bytes, plan: Plan) -> dict[str, str]:
    """Runs the plan's one case on each platform that has not passed. Returns why any failed."""
    prefix = Path(plan.prefix)
    if not (untried := plan.untried_platforms(earlier := passed(prefix))):
        return {}
    if holder(prefix) is not None:  # the caller is about to follow the running campaign, which they were left out of
        return dict.fromkeys(untried, "a campaign is running, and it had not started a sandbox when that began.")
    trials = run_and_discard(zipapp, replace(plan, platforms={name: plan.platforms[name] for name in untried}))
    failures = {trial.platform: trial.reason or "" for trial in trials if trial.status != "ok"}
    proven = {name: fingerprint for name, fingerprint in untried.items() if name not in failures}
    write_json(prefix / _RECORD, earlier | proven | {"boot_id": BOOT_ID.read_text()})
    return failures


def run_and_discard(zipapp: bytes, plan: Plan) -> list[JournalLine]:
    """Runs a short plan to its end, and keeps nothing of it on the node. Returns its journal."""
    plan = replace(plan, kind="tryouts", id=f"tryout-{os.getpid()}")
    try:
        runner = start(zipapp, plan, {"user": "provisioning", "folder": "", "fetched": 0})
        status, progress = runner and runner.wait(), read_json(plan.folder / "progress.json")
        if status != 0 or progress["state"] != "finished":
            cause = " ".join(progress.get("notes", [])) or (plan.folder / "runner.log").read_text()
            raise Refused(f"The check that each platform starts a sandbox did not finish. {cause}")
        journal = Journal(plan.folder)
        return [
            replace(trial, reason=_explain(trial.reason, journal.log_tail(trial.folder))) if trial.reason else trial
            for trial in journal.lines()
        ]
    finally:
        shutil.rmtree(plan.folder, ignore_errors=True)


def _explain(reason: str, log: list[str]) -> str:
    news = " | ".join(line for line in log if line[:200] not in reason)
    return f"{reason.rstrip('.')}." + (f" Its log ends: {news}." if news else "")
