"""`isobench pack`."""

import os
from pathlib import Path

import click


@click.command("pack", short_help="Write a campaign as one archive that anyone can replay.")
@click.argument("campaign", type=click.Path(path_type=Path))
@click.option(
    "--out", metavar="FILE", required=True, type=click.Path(path_type=Path), help="A .tar, .tar.gz or .tar.xz."
)
@click.option("--digests-only", is_flag=True, help="Leave out the images and release files.")
@click.option("--anonymous", is_flag=True, help="Leave out host names and addresses.")
@click.option("--hide", metavar="NAME", multiple=True, help="Leave out this name too. Implies --anonymous.")
@click.option("--public", metavar="NAME", multiple=True, help="Include this, although it looks like a secret.")
@click.option(
    "--cache",
    metavar="DIR",
    type=click.Path(path_type=Path),
    default=lambda: Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "isobench").expanduser(),
    help="The campaign's artifact_cache_dir, if that was not the default.",
)
def command(
    campaign: Path, out: Path, digests_only: bool, anonymous: bool, hide: tuple[str], public: tuple[str], cache: Path
) -> None:
    """Write CAMPAIGN, a campaign's folder, as one archive for a paper's artifact.

    It holds the results, the settings, your workload, study and platform files, the lock, the images and release
    files, checksums and a README. playbooks/replay.yml runs it again.
    """
    from isobench.packs.writing import Wishes, write_pack
    from isobench.text import amount, printable, wrapped

    limits = write_pack(campaign, out, Wishes(None if digests_only else cache, anonymous, hide, public))
    click.echo(
        "\n".join(
            [
                *(line for each in limits for line in wrapped(each)),
                f"Pack: {printable(str(out))} ({amount(out.stat().st_size, 'B')})",
            ]
        )
    )
