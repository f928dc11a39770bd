"""`isobench report`."""

from pathlib import Path

import click

from isobench.commands.options import share, studies


def _by_platform(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for each in given:
        if "=" not in each:
            raise click.BadParameter(f"it is {each[:40]!r}; write the platform and its new name, as in gvisor=gVisor")
    return {platform.strip(): name for platform, _, name in (each.partition("=") for each in given)}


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
    help="Also write the figures with their data (svg, pdf), or the tables and the set-up (md, tex). May be repeated.",
)
@click.option("--figure-width", metavar="WIDTH", help="The exact width of each figure, such as 3.33in or 8.5cm.")
@click.option("--platforms", metavar="A,B,...", help="Show only these in figures and tables, in this order.")
@click.option(
    "--rename",
    "names",
    metavar="PLATFORM=NAME",
    multiple=True,
    callback=_by_platform,
    help="Call a platform by this name in figures and tables. May be repeated.",
)
@click.option(
    "--study",
    metavar="STUDY",
    shell_complete=studies,
    help="Judge this study's claims: a name, such as lee2023, or a claims file.",
)
def command(
    paths: tuple[Path, ...],
    out: Path,
    baseline: str | None,
    precision: float,
    exports: tuple[str],
    figure_width: str | None,
    platforms: str | None,
    names: dict[str, str],
    study: str | None,
) -> None:
    """Write report.html and summary.csv for each PATH, a campaign folder or a measurements CSV.

    A campaign's measurements are derived anew from its raw outputs, and written as measurements.csv. A study
    also gives claims.csv.
    """
    from isobench.reporting import write_report
    from isobench.reporting.presentation import Presentation

    shown = Presentation.of(platforms, names, figure_width)
    report = write_report(paths, out, baseline, precision=precision, exports=exports, study=study, presentation=shown)
    click.echo(report.text)
