"""Turns campaign folders, tables and observers' records into series of measurements."""
