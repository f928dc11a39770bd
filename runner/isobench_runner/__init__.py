"""Runs a plan of trials on a node. Standard library only, Python 3.10 or newer."""
