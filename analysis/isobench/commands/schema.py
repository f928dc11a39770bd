"""`isobench schema`."""

from importlib.resources import files

import click


@click.command("schema", short_help="Print the JSON Schema of a file that you write.")
@click.argument("kind", type=click.Choice(["claims", "workload", "platform"], case_sensitive=False))
def command(kind: str) -> None:
    """Print the JSON Schema of a claims file, a workload declaration or a platform entry.

    Save it, and name it on the first line of your file. An editor with the YAML language server then completes and
    checks the keys:

    \b
        isobench schema claims > claims.schema.json
        # yaml-language-server: $schema=claims.schema.json
    """
    schema = files("ansible_collections.isobench.testbed") / "schemas" / f"{kind}.schema.json"
    click.echo(schema.read_text(encoding="utf-8"), nl=False)
