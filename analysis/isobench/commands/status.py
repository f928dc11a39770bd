"""`isobench status`."""

from pathlib import Path

import click


@click.command("status", short_help="Show how far a campaign has come.")
@click.argument("campaign", required=False, type=click.Path(path_type=Path))
def command(campaign: Path | None) -> None:
    """Show each node's progress in the folder CAMPAIGN (default: the latest). It contacts no node."""
    from isobench.locations import latest_begun
    from isobench.reading.campaigns.status import describe

    click.echo(describe(campaign or latest_begun()))
