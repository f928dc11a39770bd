"""A validation as JSON, as JUnit XML, as Markdown, and as terminal text."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from xml.etree import ElementTree

from isobench.formats import Section, pull_request_comment, strict_json
from isobench.reading.series import grouped
from isobench.reading.tables.output_files import replace_file
from isobench.text import counted, joined, printable, wrapped
from isobench.validation.checks import (
    ALLOWED,
    FAIL,
    FORMAT,
    INCONCLUSIVE,
    JSON_FILE,
    JUNIT_FILE,
    PASS,
    SKIPPED,
    STATUSES,
    Check,
    Validation,
)

_MOST_LINES = 200


def write(validation: Validation, folder: Path) -> None:
    replace_file(folder / JUNIT_FILE, as_junit(validation))
    replace_file(folder / JSON_FILE, as_json(validation) + "\n")


def as_json(validation: Validation) -> str:
    return strict_json({"format": FORMAT, "outcome": validation.outcome} | asdict(validation))


def as_markdown(validation: Validation) -> str:
    def section(title: str, *statuses: str, folded: bool = False) -> Section:
        rows = [
            [check.status, joined(check.node, check.platform, check.name), check.detail]
            for check in validation.by_severity
            if check.status in statuses
        ]
        return Section(title, rows, ["Status", "Check", "Detail"], folded)

    sections = [
        section("Problems", FAIL, INCONCLUSIVE),
        section("Allowed", ALLOWED),
        Section.listing("Notes", validation.notes, folded=True),
        section("Passing or skipped", PASS, SKIPPED, folded=True),
    ]
    return pull_request_comment(summary(validation), f"Validation of {validation.campaign}.", sections)


def as_junit(validation: Validation) -> bytes:
    """A suite for each node. What was allowed to pass counts as skipped."""
    root = ElementTree.Element("testsuites", _counts(validation.checks), name=printable(validation.campaign))
    for node, checks in grouped((check.node, check) for check in validation.checks).items():
        suite = ElementTree.SubElement(root, "testsuite", _counts(checks), name=printable(node))
        for check in checks:
            group, detail = printable(f"{node}.{check.platform or 'node'}"), printable(check.detail)
            case = ElementTree.SubElement(suite, "testcase", classname=group, name=printable(check.name))
            if check.status in (FAIL, INCONCLUSIVE):
                ElementTree.SubElement(case, "failure", type=check.status, message=detail).text = detail
            elif check.status in (ALLOWED, SKIPPED):
                ElementTree.SubElement(case, "skipped", message=f"{check.status}: {detail}")
            else:
                ElementTree.SubElement(case, "system-out").text = detail
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))


def as_text(validation: Validation) -> str:
    """All but the checks that passed, which the files list."""
    lines = [
        line
        for check in validation.by_severity
        if check.status != PASS
        for line in wrapped(f"{check.status}: {joined(check.node, check.platform, check.name)}: {check.detail}")
    ]
    notes = [line for note in validation.notes for line in wrapped(note)]
    paragraphs = [_abridged(notes), _abridged(lines), [summary(validation)]]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def summary(validation: Validation) -> str:
    counts = Counter(check.status for check in validation.checks)
    tally = ", ".join(f"{counts[status]:,} {status}" for status in STATUSES if counts[status])
    return f"{validation.outcome.upper()}: {tally}, of {counted(len(validation.checks), 'check')}"


def _abridged(lines: list[str]) -> list[str]:
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], f"... and more in {JSON_FILE}"]


def _counts(checks: list[Check]) -> dict[str, str]:
    counts = Counter(check.status for check in checks)
    failures, skipped = counts[FAIL] + counts[INCONCLUSIVE], counts[ALLOWED] + counts[SKIPPED]
    return {"tests": str(len(checks)), "failures": str(failures), "errors": "0", "skipped": str(skipped)}
