"""`isobench init`."""

from pathlib import Path

import click

from isobench.text import printable


@click.command("init", short_help="Make a working directory in which the playbooks run.")
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def command(directory: Path) -> None:
    """Make DIR a working directory. Run again, it adds what is missing and keeps your files.

    If DIR is an Ansible repository of your own, it gets only the notebooks: the playbooks run there as the collection
    isobench.testbed.
    """
    from isobench.commands.working_directory import initialise

    outcome = initialise(directory)
    for name in outcome.kept:
        click.echo(f"Kept your {name}, which differs from this version's.")
    if outcome.old_config:
        click.echo(printable(f"Wrote a new ansible.cfg. Copy any changes of yours from {outcome.old_config.name}."))
    command = "ansible-playbook fio.yml -l native"
    if outcome.belongs_to_others:
        click.echo(printable(f"{directory} has Ansible files of its own, so only analysis/notebooks was added."))
        command = "ansible-playbook isobench.testbed.fio -l NODE -e campaign_platforms=native"
    click.echo(printable(f"Ready. In {directory}, try: {command} -e campaign_profile=smoke"))
