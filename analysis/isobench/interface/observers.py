"""The observers that there are, and what the controller checks of their settings before a run."""

from isobench.reading.observers.catalogue import observer_catalogue
from isobench.reading.observers.epss import read_epss
from isobench.reading.observers.observer import Observer
from isobench.reading.observers.profile_rules import read_rules

__all__ = ["Observer", "observer_catalogue", "read_epss", "read_rules"]
