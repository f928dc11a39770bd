"""The regression gate: is the new side worse than the base?"""
