"""What a campaign still needs, judged from its folder. It loads pandas."""

from isobench.reading.campaigns.campaign import read_campaign
from isobench.reading.campaigns.stored_rows import StoredRows
from isobench.statistics.precision import imprecise

__all__ = ["StoredRows", "imprecise", "read_campaign"]
