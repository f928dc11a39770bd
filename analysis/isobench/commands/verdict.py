"""`isobench verdict`."""

from pathlib import Path

import click

from isobench.validation.checks import read_validation


@click.command("verdict", short_help="Give the outcome of a validation.")
@click.argument("campaign", type=click.Path(path_type=Path))
def command(campaign: Path) -> None:
    """Show what playbooks/validate.yml found, from its CAMPAIGN folder.

    Exits 0 for a pass, 1 for a failure, 2 for bad input, and 3 if inconclusive.
    """
    from isobench.gate.comparison import EXIT_CODES
    from isobench.validation.output import as_text

    validation = read_validation(campaign)
    click.echo(as_text(validation))
    raise SystemExit(EXIT_CODES[validation.outcome])
