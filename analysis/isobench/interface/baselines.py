"""What an earlier campaign ran, and with which set-up."""

from isobench.reading.campaigns.journal import read_journal
from isobench.reading.setups import REVISED_OPTIONS

__all__ = ["REVISED_OPTIONS", "read_journal"]
