"""Measurements beside answers that were known in advance. docs/calibration.md describes the checks."""
