"""Reading a pack, or a campaign's folder, that is to be replayed."""

from isobench.packs.contents import copy_campaign, read_experiment
from isobench.packs.preview import preview
from isobench.packs.unpacking import unpack

__all__ = ["copy_campaign", "preview", "read_experiment", "unpack"]
