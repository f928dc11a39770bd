"""`isobench notebook`."""

import importlib.util
import os
import sys
from pathlib import Path

import click

from isobench.errors import InputError


@click.command("notebook", short_help="Open the notebooks on a campaign.")
@click.argument("campaign", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--no-browser", is_flag=True, help="Only print the address, as on a machine reached over SSH.")
@click.option("--allow-root", is_flag=True, help="Let Jupyter run as root.")
def command(campaign: Path | None, no_browser: bool, allow_root: bool) -> None:
    """Open analysis/notebooks in JupyterLab on CAMPAIGN, a folder or a measurements CSV (default: the latest)."""
    from isobench.locations import CAMPAIGN_VARIABLE, default_campaign, notebooks_folder

    notebooks, campaign = notebooks_folder(), (campaign or default_campaign()).resolve()
    if importlib.util.find_spec("jupyterlab") is None:
        raise InputError(f"JupyterLab is not installed; run: {sys.executable} -m pip install jupyterlab")
    click.echo(f"Opening the notebooks on {campaign}")
    arguments = [sys.executable, "-m", "jupyterlab", str(notebooks)]
    arguments += [flag for flag, given in (("--no-browser", no_browser), ("--allow-root", allow_root)) if given]
    os.execve(sys.executable, arguments, {**os.environ, CAMPAIGN_VARIABLE: str(campaign)})
