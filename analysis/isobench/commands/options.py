"""Option types that several commands use."""

import click
from click.shell_completion import CompletionItem

from isobench.errors import InputError
from isobench.shares import parse_share


def studies(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Completes a shipped study's name, or else a file's."""
    from isobench.claims.reading import SHIPPED

    names = [CompletionItem(path.stem) for path in sorted(SHIPPED.glob("*.yml")) if path.stem.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


def share(text: str) -> float:
    try:
        return parse_share(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from error
