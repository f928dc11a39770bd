"""Takes in the campaign that is to be replayed: its results into a folder of the run's, its images into the cache."""

import json
import shutil
import tempfile
from pathlib import Path

from isobench.interface.inputs import InputError
from isobench.interface.packs import copy_campaign, preview, unpack
from isobench_control.artifacts.cache import Cache
from isobench_control.config.ansible_folders import run_scratch
from isobench_control.errors import Refusal
from isobench_control.node import Manifest
from isobench_control.planning.campaign_files import read_manifest
from isobench_model.layout import CLAIMS, PACKED


def take_in(source: Path, cache: Cache | None) -> tuple[Path, str]:
    """Returns the campaign's copy, and what it would run. Without a cache, its images are only verified."""
    folder = Path(tempfile.mkdtemp(dir=run_scratch()))
    try:
        if source.is_dir():
            copy_campaign(source, folder / "campaign")
            return folder / "campaign", preview(folder / "campaign", None)
        pack = unpack(source, folder, keeps_artifacts=cache is not None)
        shown = preview(pack.campaign, pack.holds)
    except InputError as error:
        raise Refusal(str(error).replace(str(folder), str(source))) from None
    if cache:
        for file, described in pack.images:
            cache.adopt_image(file, _manifest(source, described))
        for file, pinned in pack.releases:
            cache.adopt_release(file, pinned)
    return pack.campaign, shown


def keep_beside(packed: Path, campaign: Path) -> None:
    """The report then sets the two side by side, and judges a study's claims on the new one."""
    if earlier := read_manifest(campaign / PACKED):
        if earlier != read_manifest(packed):
            raise Refusal(f"{campaign} is a replay of {earlier.get('name')}. Choose another campaign_name.")
        return
    shutil.rmtree(partial := campaign / f".{PACKED}.partial", ignore_errors=True)
    shutil.copytree(packed, partial).rename(campaign / PACKED)
    if (packed / CLAIMS).exists():
        shutil.copyfile(packed / CLAIMS, campaign / CLAIMS)


def _manifest(source: Path, described: Path) -> Manifest:
    try:
        return Manifest.from_json(json.loads(described.read_bytes()))
    except ValueError as error:
        raise Refusal(f"{source}: {described.name} is damaged: {error}.") from None
