"""Option types that several commands use."""

import click

from isobench.errors import InputError
from isobench.shares import parse_share


def share(text: str) -> float:
    try:
        return parse_share(text)
    except InputError as error:
        raise click.BadParameter(str(error)) from error
