"""`isobench published`."""

import click

from isobench.commands.options import studies


@click.command("published", short_help="Print a study's published values as a measurements CSV.")
@click.argument("study", shell_complete=studies)
def command(study: str) -> None:
    """Print the values that the paper of STUDY states. STUDY is a name, such as lee2023, or a claims file."""
    from isobench.claims.reading import find_study, read_study
    from isobench.claims.replication import published_rows
    from isobench.reading.tables.output_files import frame_as_csv

    rows = published_rows(read_study(find_study(study)))
    click.echo(frame_as_csv(rows.drop(columns="position")), nl=False)
