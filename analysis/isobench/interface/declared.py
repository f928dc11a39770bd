"""The part of a workload's declaration that the analysis reads too."""

from isobench.reading.declared_metrics import Metrics

__all__ = ["Metrics"]
