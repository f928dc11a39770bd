"""A history as terminal text, JSON or Markdown."""

from pathlib import Path

from isobench.formats import Section, pull_request_comment, strict_json
from isobench.gate import output
from isobench.gate.differences import Difference
from isobench.history.changes import Changes, Event
from isobench.history.judging import Course, History
from isobench.text import abridged, counted, printable, wrapped

RATIO = "latest/early"
_MOST_EVENTS, _MOST_METRICS, _MOST_DIFFERENCES = 10, 3, 6


def span(history: History) -> str:
    ends = history.entries[0], history.entries[-1]
    first, last = (f"{each.name} ({each.day})" if each.day else each.name for each in ends)
    return f"History of {counted(len(history.entries), 'campaign')}, from {first} to {last}."


def setup_lines(setup: list[str] | None) -> list[str]:
    if setup is None:
        return ["The set-up is not recorded."]
    return setup or ["The recorded set-up is the same."]


def as_text(history: History, changes: Changes, page: Path) -> str:
    events = changes.events()
    lines = ["Change points, the latest first:" if events else "No metric has a change point."]
    for event in events[:_MOST_EVENTS]:
        setup = setup_lines(event.setup)
        lines += wrapped(f"{event.when}: {_metrics(event, changes)}", "  ")
        lines += [line for each in setup[:_MOST_DIFFERENCES] for line in wrapped(each, "      ")]
        lines += _on_the_page(len(setup) - _MOST_DIFFERENCES, "      ")
    lines += _on_the_page(len(events) - _MOST_EVENTS, "  ")
    opening = [*wrapped(span(history)), f"Its page is {printable(str(page))}"]
    comparison = history.comparison
    return "\n\n".join(
        ["\n".join(opening), output.table(comparison, RATIO), "\n".join(lines), output.remarks(comparison)]
    )


def _on_the_page(count: int, indent: str) -> list[str]:
    return [f"{indent}... and {count:,} more on the page"] * (count > 0)


def _metrics(event: Event, changes: Changes) -> str:
    return abridged([f"{changes.label(key)} {each.size}" for key, each in event.metrics], _MOST_METRICS)


def as_markdown(history: History, changes: Changes) -> str:
    problems, passing = output.verdict_sections(history.comparison, RATIO.capitalize())
    rows = [
        [event.when, _metrics(event, changes), abridged(setup_lines(event.setup), _MOST_DIFFERENCES)]
        for event in changes.events()
    ]
    is_folded = not problems.rows or len(rows) > _MOST_EVENTS
    events = Section("Change points, the latest first", rows, ["When", "Metrics", "Set-up"], is_folded)
    notes = Section.listing("Notes", history.comparison.notes, folded=True)
    return pull_request_comment(output.summary(history.comparison), span(history), [problems, events, notes, passing])


def as_json(history: History, changes: Changes, page: Path) -> str:
    campaigns = [
        {
            "name": each.name,
            "path": str(each.side.path),
            "created": each.created and each.created.isoformat(),
            "differences": _records(changes.since_the_one_before(place)),
        }
        for place, each in enumerate(history.entries)
    ]
    courses = {each.track.key: each for each in history.courses}
    metrics = [
        output.as_record(each) | _course(courses.get(each.key), changes) for each in history.comparison.judgements
    ]
    return strict_json(
        {
            "format": output.JSON_FORMAT,
            "outcome": history.comparison.outcome,
            "page": str(page),
            "campaigns": campaigns,
            "metrics": metrics,
            "notes": history.comparison.notes,
        }
    )


def _course(course: Course | None, changes: Changes) -> dict[str, object]:
    """A case whose trials all failed, and that no earlier campaign has, has none."""
    if not course:
        return {"unit": "", "early": [], "points": [], "changes": []}
    return {
        "unit": course.unit,
        "early": [each.place for each in course.early],
        "points": [
            {
                "campaign": each.place,
                "median": each.median,
                "runs": len(each.series.values),
                "flags": each.series.flags,
                "left_out": course.left_out.get(each.place),
            }
            for each in course.track.points
        ],
        "changes": [
            each.span._asdict() | {"before": each.before, "after": each.after, "differences": _records(each.setup)}
            for each in changes.points[course.track.key]
        ],
    }


def _records(differences: list[Difference] | None) -> list[dict[str, str]] | None:
    return None if differences is None else [each._asdict() for each in differences]
