"""`isobench parse`."""

import csv
import io
from pathlib import Path

import click


@click.command("parse", short_help="Turn one raw tool output into CSV.")
@click.argument("tool")
@click.argument("file", type=click.Path(path_type=Path))
def command(tool: str, file: Path) -> None:
    """Print the results in FILE, a raw output of TOOL, as CSV: case,metric,value,unit.

    TOOL is fio, gups, hpcc, iperf3, lcov, linpack, mpstat, netperf, nuttcp, ping, redis-benchmark, stream, stress-ng,
    sysbench, tinymembench or ycsb. A failed or cut-off run exits 2 and names the cause.
    """
    from isobench.parsers import parse_file
    from isobench.reading.tables.cells import escape_formula

    rows = [
        (escape_formula(each.case), each.metric, f"{each.value:.15g}", each.unit) for each in parse_file(tool, file)
    ]
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows([("case", "metric", "value", "unit"), *rows])
    click.echo(table.getvalue(), nl=False)
