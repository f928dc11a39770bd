"""`isobench verdict`."""

from pathlib import Path

import click

from isobench.commands import gate_options
from isobench.validation.checks import read_validation


@click.command("verdict", short_help="Give the outcome of a validation.")
@click.argument("campaign", type=click.Path(path_type=Path))
@gate_options.output_format()
def command(campaign: Path, output_format: str) -> None:
    """Show what playbooks/validate.yml found, from its CAMPAIGN folder.

    Exits 0 for a pass, 1 for a failure, 2 for bad input, and 3 if inconclusive.
    """
    from isobench.gate.comparison import EXIT_CODES
    from isobench.validation.output import as_json, as_markdown, as_text

    validation = read_validation(campaign)
    click.echo({"text": as_text, "json": as_json, "markdown": as_markdown}[output_format](validation))
    raise SystemExit(EXIT_CODES[validation.outcome])
