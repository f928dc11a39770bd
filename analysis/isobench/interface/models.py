"""The base of every validated model, and the check that turns pydantic's errors into plain sentences."""

from isobench.models import InvalidValue, Model, validated

__all__ = ["InvalidValue", "Model", "validated"]
