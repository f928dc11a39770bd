"""`isobench history`."""

from pathlib import Path

import click

from isobench.commands import gate_options


@click.command("history", short_help="Follow each metric over many campaigns, and catch steps and creep.")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    metavar="DIR",
    default="history",
    show_default=True,
    type=click.Path(path_type=Path),
    help="The folder for history.html.",
)
@gate_options.tolerance
@gate_options.tolerances
@gate_options.shift
@gate_options.metrics
@gate_options.output_format()
def command(
    paths: tuple[Path, ...],
    out: Path,
    tolerance: float,
    tolerances: Path | None,
    shift: float | None,
    metrics: tuple[str, ...],
    output_format: str,
) -> None:
    """Judge the latest campaign against the early level, and write a page with each metric's change points.

    Each PATH is a campaign folder, a folder of campaigns, or a measurements CSV. Campaigns are ordered by date, and
    CSVs as given.

    Exits 0 for a pass, 1 if a metric is worse or missing, 2 for bad input, and 3 if inconclusive.
    """
    from isobench.gate.comparison import EXIT_CODES
    from isobench.gate.shift import DEFAULT_SHIFT
    from isobench.gate.tolerances import read_rules
    from isobench.history import output
    from isobench.history.changes import Changes
    from isobench.history.entries import read_entries
    from isobench.history.judging import judge_history
    from isobench.history.page import page_in, write_page

    page, rules = page_in(out), read_rules(tolerances) if tolerances else []
    entries, notes = read_entries(paths)
    history = judge_history(entries, notes, tolerance, rules, metrics, DEFAULT_SHIFT if shift is None else shift)
    changes = Changes(history)
    write_page(history, changes, page)
    if output_format == "markdown":
        click.echo(output.as_markdown(history, changes))
    else:
        click.echo((output.as_json if output_format == "json" else output.as_text)(history, changes, page))
    raise SystemExit(EXIT_CODES[history.comparison.outcome])
