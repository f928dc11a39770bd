"""`isobench import`."""

from pathlib import Path

import click

from isobench.errors import InputError

_LISTED_AT_MOST = 10


@click.command("import", short_help="Turn a folder of raw tool outputs into a measurements CSV.")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--pattern", required=True, help="What the paths below FOLDER mean, such as '{platform}/*.json'.")
@click.option("--tool", help="The tool that wrote the files, unless the pattern has {tool}.")
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    default="measurements.csv",
    show_default=True,
    help="The CSV file to write.",
)
@click.option("--skip-failed", is_flag=True, help="List failed and cut-off runs, and import the rest.")
def command(folder: Path, pattern: str, tool: str | None, out: Path, skip_failed: bool) -> None:
    """Read the raw outputs below FOLDER and write their measurements, for `report` and `compare`.

    The pattern needs {platform}, and may have {tool}, {benchmark}, {case}, {node} and {repetition}. A * stands for any
    text within a name, and **/ for any folders. Files that agree in all fields but {repetition} are repetitions.
    """
    from isobench.importer import import_folder
    from isobench.measurements import write_csv

    imported = import_folder(folder, pattern, tool)
    if not imported.files_read:
        raise InputError(f"no matching file holds a result:{_listing(imported.failures)}")
    if imported.failures and not skip_failed:
        raise InputError(f"some files hold no result; --skip-failed imports the rest:{_listing(imported.failures)}")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_csv(imported.measurements, out)
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}") from error
    for failure in imported.failures:
        click.echo(f"Left out {failure}", err=True)
    if imported.unmatched:
        click.echo(f"Not matched by the pattern:{_listing(imported.unmatched)}", err=True)
    if copies := [f"{copy} = {original}" for copy, original in imported.copies.items()]:
        click.echo(f"Warning: identical files count as separate runs; remove any copies:{_listing(copies)}", err=True)
    platforms = ", ".join(imported.measurements["platform"].unique())
    click.echo(f"Wrote {len(imported.measurements)} measurements from {imported.files_read} files to {out}")
    click.echo(f"Platforms: {platforms}")


def _listing(entries: list[str]) -> str:
    rest = [f"and {len(entries) - _LISTED_AT_MOST} more"] if len(entries) > _LISTED_AT_MOST else []
    return "".join(f"\n  {entry}" for entry in [*entries[:_LISTED_AT_MOST], *rest])
