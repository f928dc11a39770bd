"""Reads and writes measurements as tables, including users' own files."""
