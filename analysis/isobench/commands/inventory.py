"""`isobench inventory`."""

import getpass
from pathlib import Path

import click
import yaml

from isobench.cloudlab.inventory import choose_user, inventory, remarks
from isobench.cloudlab.manifest import read_manifest


@click.command("inventory", short_help="Turn a CloudLab manifest into an Ansible inventory.")
@click.argument("manifest", type=click.Path(path_type=Path))
@click.option("--user", metavar="NAME", help="The login. By default yours here, or that of the experiment's creator.")
@click.option(
    "--peer",
    "peers",
    metavar="NODE",
    multiple=True,
    help="A node that only runs clients. May be repeated. By default those named peer0, peer1 and so on.",
)
def command(manifest: Path, user: str | None, peers: tuple[str, ...]) -> None:
    """Print an Ansible inventory, in YAML, of the hosts in a CloudLab MANIFEST. No host is contacted."""
    experiment = read_manifest(manifest)
    user = choose_user(experiment, user, getpass.getuser())
    click.echo(yaml.safe_dump(inventory(experiment, user, peers), sort_keys=False), nl=False)
    for remark in remarks(experiment, user):
        click.echo(remark, err=True)
