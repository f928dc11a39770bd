"""Option types that several commands use."""

import click
from click.shell_completion import CompletionItem

from isobench_model import shares


def studies(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Completes a shipped study's name, or else a file's."""
    from isobench.claims.reading import SHIPPED

    names = [CompletionItem(path.stem) for path in sorted(SHIPPED.glob("*.yml")) if path.stem.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


def share(text: str) -> float:
    try:
        return shares.share(text)
    except ValueError as expected:
        raise click.BadParameter(f"it is {text[:40]!r}; it must be {expected}") from None
