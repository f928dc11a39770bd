"""The `isobench` command."""

import gc
from typing import Any

import click

from isobench.commands import (
    compare,
    history,
    import_,
    init,
    inventory,
    notebook,
    pack,
    parse,
    published,
    reparse,
    report,
    schema,
    status,
    verdict,
)
from isobench.errors import InputError
from isobench.text import printable


class BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has had enough
        except (InputError, OSError) as error:
            raise BadInput(printable(str(error))) from error


_MODULES = (
    compare,
    history,
    import_,
    init,
    inventory,
    notebook,
    pack,
    parse,
    published,
    reparse,
    report,
    schema,
    status,
    verdict,
)


@click.group(cls=Commands, commands=[each.command for each in _MODULES])
@click.version_option(package_name="isobench")
def main() -> None:
    """Analyse isobench campaigns and other benchmark results."""
    # Large inputs make millions of lasting objects, which the collector would otherwise scan again and again.
    gc.set_threshold(200_000)
