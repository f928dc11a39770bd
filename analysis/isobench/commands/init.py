"""`isobench init`."""

from pathlib import Path

import click

from isobench.text import printable


@click.command("init", short_help="Make a working directory in which the playbooks run.")
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(directory: Path) -> None:
    """Make DIR a working directory. Run again, it adds what is missing and replaces no file of yours."""
    from isobench.commands.working_directory import initialise

    for name in initialise(directory):
        click.echo(f"Kept your {name}, which differs from this version's.")
    click.echo(printable(f"Ready. In {directory}, try: ansible-playbook fio.yml -l native -e campaign_profile=smoke"))
