"""Follows each metric through many campaigns, and judges the latest against the early level."""
