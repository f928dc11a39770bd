"""The options that the commands which give a verdict have in common."""

from collections.abc import Callable
from pathlib import Path

import click

from isobench.commands.options import share

_Command = Callable[..., None]

tolerance = click.option(
    "--tolerance", type=share, default="0.05", show_default=True, help="The loss that still passes."
)
tolerances = click.option(
    "--tolerances",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="A YAML list of tolerances for single metrics.",
)
shift = click.option(
    "--shift",
    type=share,
    help="How far an unchanged machine's campaigns differ, where no baselines show it.  [default: 1.5%]",
)
metrics = click.option(
    "--metric",
    "metrics",
    metavar="PATTERN",
    multiple=True,
    help="Judge these metrics, not the headline ones. May hold * and be repeated.",
)


def output_format(*more: str) -> Callable[[_Command], _Command]:
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(["text", *more, "json", "markdown"]),
        default="text",
        show_default=True,
        help="Markdown suits a pull request. The exit code is the same in every format.",
    )
