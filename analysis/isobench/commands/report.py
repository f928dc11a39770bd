"""`isobench report`."""

from pathlib import Path

import click

from isobench.commands.options import share, studies


@click.command("report", short_help="Summarise campaigns or CSVs as report.html and summary.csv.")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--out", metavar="DIR", default="report", show_default=True, type=click.Path(path_type=Path))
@click.option("--baseline", metavar="PLATFORM", help="Give ratios to this platform.  [default: native, if present]")
@click.option(
    "--precision",
    type=share,
    default="0.05",
    show_default=True,
    help="Count the runs needed for an interval whose half-width is this share of the median.",
)
@click.option(
    "--export",
    "exports",
    multiple=True,
    type=click.Choice(["svg", "pdf", "md", "tex"]),
    help="Also write the figures (svg, pdf) or the summary table (md, tex). May be repeated.",
)
@click.option(
    "--study",
    metavar="STUDY",
    shell_complete=studies,
    help="Judge this study's claims: a name, such as lee2023, or a claims file.",
)
def command(
    paths: tuple[Path, ...], out: Path, baseline: str | None, precision: float, exports: tuple[str], study: str | None
) -> None:
    """Write report.html and summary.csv for each PATH, a campaign folder or a measurements CSV.

    A campaign's measurements are derived anew from its raw outputs, and written as measurements.csv. A study
    also gives claims.csv.
    """
    from isobench.reporting import write_report

    click.echo(write_report(paths, out, baseline, precision=precision, exports=exports, study=study).text)
