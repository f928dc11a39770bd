"""`isobench compare`."""

from pathlib import Path

import click

from isobench.commands import gate_options
from isobench.errors import InputError
from isobench.text import abridged, joined

_PATH = click.Path(path_type=Path)


@click.command("compare", short_help="Judge whether NEW is worse than BASE.")
@click.argument("paths", metavar="BASE... [NEW]", nargs=-1, required=True, type=_PATH)
@click.option("--base-platform", metavar="PLATFORM", help="Compare two platforms: the reference.")
@click.option("--new-platform", metavar="PLATFORM", help="Compare two platforms: the one judged.")
@gate_options.tolerance
@gate_options.tolerances
@gate_options.shift
@click.option(
    "--derive-tolerances",
    "derive",
    is_flag=True,
    help="Take BASE and NEW as runs of one unchanged system, and print a file for --tolerances.",
)
@gate_options.metrics
@gate_options.output_format("csv")
def command(
    paths: tuple[Path, ...],
    base_platform: str | None,
    new_platform: str | None,
    tolerance: float,
    tolerances: Path | None,
    shift: float | None,
    derive: bool,
    metrics: tuple[str, ...],
    output_format: str,
) -> None:
    """Compare campaign folders or measurement CSVs, or two platforms of one.

    The last is NEW. Several baselines show how far the machine's campaigns differ when nothing has changed.

    Exits 0 for a pass, 1 if a metric is worse or missing, 2 for bad input, and 3 if inconclusive.
    """
    from isobench.gate import output
    from isobench.gate.comparison import EXIT_CODES, compare_paths
    from isobench.gate.tolerances import rules_as_yaml

    if derive and output_format != "text":
        raise InputError("--derive-tolerances prints YAML, so it takes no --format")
    comparison = compare_paths(
        paths[:-1] or paths,
        paths[-1] if len(paths) > 1 else None,
        base_platform=base_platform,
        new_platform=new_platform,
        tolerance=tolerance,
        tolerances=tolerances,
        metrics=metrics,
        shift=shift,
    )
    if derive:
        derived = comparison.derived_tolerances()
        click.echo(rules_as_yaml(derived), nl=False)
        click.echo(output.derivation_remarks(comparison, derived), err=True)
        return
    if output_format == "csv":
        click.echo(output.as_csv(comparison), nl=False)
        click.echo(output.remarks(comparison), err=True)
    elif output_format == "json":
        click.echo(output.as_json(comparison))
    elif output_format == "markdown":
        bases = abridged([str(path) for path in paths[:-1] or paths], 3)
        new, base = joined(str(paths[-1]), new_platform or ""), joined(bases, base_platform or "")
        click.echo(output.as_markdown(comparison, f"Comparison of {new} with {base}."))
    else:
        click.echo(output.as_text(comparison))
    raise SystemExit(EXIT_CODES[comparison.outcome])
