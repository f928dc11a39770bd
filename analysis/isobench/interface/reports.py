"""The report of a campaign. It loads pandas."""

from isobench.reporting import write_report

__all__ = ["write_report"]
