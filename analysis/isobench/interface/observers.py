"""What the controller checks of the observers' settings before a run."""

from isobench.reading.observers import SLOWING
from isobench.reading.observers.epss import read_epss
from isobench.reading.observers.rules import read_rules

__all__ = ["SLOWING", "read_epss", "read_rules"]
