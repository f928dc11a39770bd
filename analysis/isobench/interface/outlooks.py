"""Which of a study's claims a plan can settle."""

from isobench.claims.outlook import Outlook, outlooks

__all__ = ["Outlook", "outlooks"]
