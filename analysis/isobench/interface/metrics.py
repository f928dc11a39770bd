"""The metrics that a case can give. It loads the parsers."""

from isobench.claims import vocabulary

__all__ = ["vocabulary"]
