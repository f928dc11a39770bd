"""Building an image, which is a gzipped tar of a tree, from a recipe and Debian's archive or a container image."""

from __future__ import annotations

import tempfile
from datetime import datetime, timezone
from pathlib import Path

from . import bootstrap
from .additions import EPOCH
from .builders import BUILDERS, Build, Versions
from .debian import Archive, current_sources, snapshot_sources
from .programs import Json, NodeError, prefer_tools_of, run, sha256


def build(
    recipe: Json, locked: Json | None, mirror: str, snapshot: str, home: Path, output: Path, **files: object
) -> Json:
    """Returns what the image's manifest says of it. A locked image gets exactly its packages, or nothing.

    `files` are those of a `Build`. The builder stays in `home`.
    """
    is_container = recipe["kind"] == "container"
    prefer_tools_of(builder := bootstrap.builder(home, recipe, mirror, for_containers=is_container))
    keys = builder / "keys"
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        sources = [] if is_container else current_sources(recipe["suite"], mirror, Path(scratch))
    try:
        image = _build_from(sources, keys, recipe, locked, files, output)
    except NodeError as error:
        if not locked or is_container:
            raise
        if not snapshot:
            raise NodeError(
                f"The locked image, built {locked['built']}, is not in the cache, and the archive no longer gives it."
                " Copy it into artifact_cache_dir, set image_snapshot_url to Debian's snapshot service, or take"
                f" today's packages with pin_set=portable and pin_refresh=true.\n{error}"
            ) from error
        sources = snapshot_sources(recipe["suite"], snapshot, locked["built"])
        image = _build_from(sources, keys, recipe, locked, files, output)
    image["sha256"] = sha256(output)
    if locked and recipe.get("exact") and image["sha256"] != locked["sha256"]:
        raise NodeError(
            f"The locked image, built {locked['built']}, is not in the cache, and its build now gives other files."
            " Copy it into artifact_cache_dir, or take the new one with pin_set=portable and pin_refresh=true."
        )
    return image | {"built": locked["built"] if locked else datetime.now(timezone.utc).isoformat(timespec="seconds")}


def _build_from(sources: list[str], keys: Path, recipe: Json, locked: Json | None, files: Json, output: Path) -> Json:
    exact: Versions = locked["packages"] if locked else {}
    with tempfile.TemporaryDirectory(dir=output.parent) as temporary:
        scratch = Path(temporary)
        archive, tree = Archive(scratch / "apt", sources, keys), scratch / "tree"
        wanted = [f"{name}={version}" for name, version in exact.items()] or recipe["packages"]
        asked = Build(archive, recipe, wanted, **files, locked_digest=(locked or {}).get("digest", ""))
        packages = BUILDERS[recipe["kind"]](asked, tree)
        if exact and packages != exact:
            differences = sorted(f"{name} {version}" for name, version in packages.items() ^ exact.items())
            raise NodeError(f"The packages differ from the lock's: {', '.join(differences)}")
        # A container image's files keep their times, by which Python and others know that a cache is still good.
        times = [] if recipe["kind"] == "container" else [f"--mtime=@{EPOCH}"]
        stable = ("--sort=name", "--numeric-owner", "--use-compress-program=gzip -1 --no-name")
        run("tar", "--create", *stable, *times, "--file", output, "--directory", tree, ".")
    return {"packages": packages} | asked.described
