"""Pins, locks, the cache and the recipes of images."""
