"""What an earlier campaign ran, and with which set-up."""

from isobench.reading.campaigns.journal import journal_entries
from isobench.reading.campaigns.stored_records import read_plan
from isobench.reading.setups import REVISED_OPTIONS

__all__ = ["REVISED_OPTIONS", "journal_entries", "read_plan"]
