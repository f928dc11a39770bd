"""Which of a study's claims a plan can settle."""

from isobench.claims.outlook import outlooks

__all__ = ["outlooks"]
