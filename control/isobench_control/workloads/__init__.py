"""Workload declarations, and the cases that they give."""
