"""`isobench reparse`."""

from pathlib import Path

import click


@click.command("reparse", short_help="Read a stored campaign's outputs again, with corrected metrics.")
@click.argument("campaign", type=click.Path(path_type=Path))
@click.argument("workloads", metavar="WORKLOAD...", nargs=-1, required=True, type=click.Path(path_type=Path))
def command(campaign: Path, workloads: tuple[Path, ...]) -> None:
    """Give CAMPAIGN the `metrics` of each WORKLOAD file, and write its report anew. Nothing is run.

    The earlier plans and measurements are kept in folders named earlier. It exits 1 if a trial still gives no result.
    """
    from isobench.reading.campaigns.reparsing import correct
    from isobench.reporting import write_report

    correct(campaign, workloads)
    click.echo((report := write_report([campaign], campaign)).text)
    raise SystemExit(1 if any(each.ran for each in report.failures) else 0)
