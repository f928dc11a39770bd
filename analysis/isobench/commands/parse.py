"""`isobench parse`."""

import csv
import io
from pathlib import Path

import click


class _ListsTools(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from isobench.parsers import TOOLS  # only for the help, so that other commands start without the parsers

        with formatter.section("Tools"):
            formatter.write("".join(f"  {tool}\n" for tool in TOOLS))


@click.command("parse", cls=_ListsTools, short_help="Turn one raw tool output into CSV.")
@click.argument("tool")
@click.argument("file", type=click.Path(path_type=Path))
def command(tool: str, file: Path) -> None:
    """Print the results in FILE, a raw output of TOOL, as CSV: case,metric,value,unit.

    A failed or cut-off run exits 2 and names the cause.
    """
    from isobench.parsers import parse_file
    from isobench.reading.tables.cells import escape_formula

    rows = [
        (escape_formula(each.case), each.metric, f"{each.value:.15g}", each.unit) for each in parse_file(tool, file)
    ]
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows([("case", "metric", "value", "unit"), *rows])
    click.echo(table.getvalue(), nl=False)
