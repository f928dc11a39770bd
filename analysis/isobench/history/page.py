"""A history as one HTML file that needs nothing else."""

from pathlib import Path

import jinja2

from isobench.errors import InputError
from isobench.gate import output
from isobench.history import plot
from isobench.history.changes import Changes
from isobench.history.finding import PAGE
from isobench.history.judging import History
from isobench.history.output import setup_lines, span
from isobench.input_files import read_head
from isobench.reading.tables.output_files import replace_file
from isobench.reporting import strips
from isobench.reporting.palette import platform_styles
from isobench.text import amount, counted, printable

_SIGNATURE = '<meta name="generator" content="isobench history">'
_MOST_MARKS = 150_000  # past which a page is too slow to open. It says what it leaves out.
_MOST_PLOTS = 1000


def page_in(out: Path) -> Path:
    """Refuses a place that holds a file of the user's."""
    page = out / PAGE
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: this is a file, and --out names the folder for {PAGE}")
    if page.is_symlink() or (page.exists() and not (page.is_file() and _SIGNATURE in read_head(page))):
        raise InputError(
            f"{page}: isobench did not write this file and will not replace it; move it, or choose another --out"
        )
    return page


def write_page(history: History, changes: Changes, page: Path) -> None:
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PackageLoader(f"isobench.{each}") for each in ("history", "reporting")]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    judged = output.labelled(history.comparison)
    by_key = {each.track.key: each for each in history.courses}
    courses = [by_key[each.key] for _, each in judged if each.key in by_key]
    courses += [each for each in history.courses if not each.judgement]
    drawn = courses[: min(_MOST_MARKS // len(history.entries), _MOST_PLOTS)]
    styles = platform_styles(each.track.key.platform for each in history.courses)
    content = environment.get_template("history.html.j2").render(
        history=history,
        changes=changes,
        events=changes.events(),
        judged=judged,
        summary=output.summary(history.comparison),
        span=span(history),
        plots=[(each, plot.plot(each, changes.points[each.track.key], history.entries)) for each in drawn],
        undrawn=len(courses) - len(drawn),
        anchors={each.track.key: f"m{number}" for number, each in enumerate(drawn)},
        colours={platform: style.colour for platform, style in styles.items()},
        frame=plot,
        strip_width=strips.WIDTH,
        **{each.__name__: each for each in (amount, counted, setup_lines, output.figure_cells)},
    )
    page.parent.mkdir(parents=True, exist_ok=True)
    replace_file(page, content)
