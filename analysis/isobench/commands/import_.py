"""`isobench import`."""

import os
from pathlib import Path

import click

from isobench.errors import InputError
from isobench.text import counted, printable
from isobench_model.layout import MANIFEST, MEASUREMENTS

_LISTED_AT_MOST = 10


@click.command("import", short_help="Turn a folder of raw tool outputs into a measurements CSV.")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--pattern", required=True, help="What the paths below FOLDER mean, such as '{platform}/*.json'.")
@click.option("--tool", help="The tool that wrote the files, unless the pattern has {tool}.")
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False),
    help=f"The CSV file to write, or to replace.  [default: {MEASUREMENTS}, if there is none yet]",
)
@click.option("--skip-failed", is_flag=True, help="List failed and cut-off runs, and import the rest.")
def command(folder: Path, pattern: str, tool: str | None, out: Path | None, skip_failed: bool) -> None:
    """Read the raw outputs below FOLDER and write their measurements, for `report` and `compare`.

    The pattern needs {platform}, and may have {tool}, {benchmark}, {case}, {node} and {repetition}. A * stands for any
    text within a name, and **/ for any folders. Files that agree in all fields but {repetition} are repetitions.
    """
    from isobench.reading.tables.importer import import_folder
    from isobench.reading.tables.measurements import write_csv

    if not out and os.path.lexists(MEASUREMENTS):
        raise InputError(
            f"{MEASUREMENTS} exists; name another file with --out, or replace it with --out {MEASUREMENTS}"
        )
    out = out or Path(MEASUREMENTS)
    if out.name == MEASUREMENTS and out.with_name(MANIFEST).exists():
        raise InputError(f"{out}: belongs to the campaign in that folder; choose another --out")
    imported = import_folder(folder, pattern, tool)
    if out.exists() and any(path.samefile(out) for path in imported.results):
        raise InputError(f"{out}: is one of the raw outputs; choose another --out")
    # Nothing is left out unseen, so a successful import lists every failure.
    _list("Files without a result", imported.failures, None if skip_failed else _LISTED_AT_MOST)
    if not imported.results:
        raise InputError(f"{folder}: no matching file holds a result")
    if imported.failures and not skip_failed:
        raise InputError(f"{folder}: some files hold no result; --skip-failed imports the rest")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_csv(imported.measurements, out)
    except OSError as error:
        raise InputError(f"{out}: cannot be written: {error.strerror}") from error
    _list("Not matched by the pattern", imported.unmatched)
    _list("Identical files, which in one series are flagged `copied` and count as one run", _pairs(imported.copies))
    _list("Warning: these count as repetitions; if a setting differs, mark it with {case}", _pairs(imported.unlike))
    written = f"{counted(len(imported.measurements), 'measurement')} from {counted(len(imported.results), 'file')}"
    click.echo(printable(f"Wrote {written} to {out}"))
    click.echo(printable(f"Platforms: {', '.join(imported.measurements['platform'].unique())}"))


def _pairs(earlier_files: dict[str, str]) -> list[str]:
    return [f"{earlier} and {later}" for later, earlier in earlier_files.items()]


def _list(heading: str, entries: list[str], at_most: int | None = _LISTED_AT_MOST) -> None:
    if shown := entries[:at_most]:
        rest = [f"and {len(entries) - len(shown):,} more"] if len(entries) > len(shown) else []
        click.echo("\n  ".join(map(printable, [f"{heading}:", *shown, *rest])), err=True)
