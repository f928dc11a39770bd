"""A validation's checks, and the file that keeps them. docs/validate.md describes it."""

from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.campaigns.set_aside import set_aside
from isobench.reading.documents import Document
from isobench_model.layout import EARLIER, stored_name

FORMAT = 1
JSON_FILE, JUNIT_FILE = VERDICT_FILES = "validation.json", "junit.xml"
FAIL, INCONCLUSIVE, ALLOWED, SKIPPED, PASS = STATUSES = "fail", "inconclusive", "allowed", "skipped", "pass"
ALLOWANCES = ("no_baseline", "emulated", "inconclusive")


@dataclass(frozen=True)
class Check:
    node: str
    platform: str
    """Empty for a check of the node."""
    name: str
    status: str
    detail: str


@dataclass(frozen=True)
class Validation:
    campaign: str
    checks: list[Check]
    notes: list[str] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    """By node."""

    @property
    def outcome(self) -> str:
        statuses = {check.status for check in self.checks}
        if FAIL in statuses or PASS not in statuses:
            return FAIL
        return INCONCLUSIVE if INCONCLUSIVE in statuses else PASS

    @property
    def by_severity(self) -> list[Check]:
        return sorted(self.checks, key=lambda check: STATUSES.index(check.status))


def sandbox_checks_file(folder: Path, node: str) -> Path:
    return folder / "checks" / f"{stored_name(node)}.json"


def daemon_checks_file(folder: Path, node: str) -> Path:
    return folder / "checks/daemons" / f"{stored_name(node)}.json"


def withdraw_verdict(folder: Path) -> None:
    """A pipeline that asks for the verdict of a run that was refused must not get the one before."""
    for name in VERDICT_FILES:
        if (folder / name).is_file():
            set_aside(folder / name)


def read_validation(folder: Path) -> Validation:
    if not (folder / JSON_FILE).is_file():
        if (folder / EARLIER / JSON_FILE).is_file():
            raise InputError(
                f"{folder}: the latest validation of this name gave no verdict; {EARLIER}/ has the one before"
            )
        raise InputError(f"{folder}: no {JSON_FILE}, so this is not a validation, or it stopped before its verdict")
    stored = _record(folder / JSON_FILE)
    if (version := stored.get("format", int)) != FORMAT:
        raise InputError(f"{stored.place}: 'format' is {version}, and this isobench reads format {FORMAT}")
    return Validation(stored.get("campaign", str), _checks(stored), _notes(stored), stored.get("settings", dict, {}))


def read_sandbox_checks(folder: Path, node: str) -> list[Check]:
    path = sandbox_checks_file(folder, node)
    return _checks(_record(path), node=node) if path.is_file() else []


def read_daemon_checks(folder: Path, node: str) -> tuple[list[Check], list[str]]:
    """With their notes."""
    if not (path := daemon_checks_file(folder, node)).is_file():
        return [Check(node, "", "daemons", FAIL, "Its own Docker and containerd were not checked.")], []
    stored = _record(path)
    return _checks(stored, node=node), [f"{node}: {note}" for note in _notes(stored)]


def _notes(stored: Document) -> list[str]:
    return [str(note) for note in stored.get("notes", list, [])]


def _record(path: Path) -> Document:
    return Document.from_json(read_text(path), str(path))


def _checks(stored: Document, **known: str) -> list[Check]:
    entries = (Document.of(each, f"{stored.place}: checks") for each in stored.get("checks", list))
    checks = [Check(*(entry.get(key.name, str, known.get(key.name)) for key in fields(Check))) for entry in entries]
    if odd := [check.status for check in checks if check.status not in STATUSES]:
        raise InputError(f"{stored.place}: a check's status is {odd[0][:40]!r}, not one of {', '.join(STATUSES)}")
    return checks
