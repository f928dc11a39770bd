"""The verdict of a validation. It loads pandas."""

from isobench.gate.tolerances import read_rules
from isobench.validation import output
from isobench.validation.judging import judge

__all__ = ["judge", "output", "read_rules"]
