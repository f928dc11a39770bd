"""A validation's floors and ceilings, as far as they can be checked ahead of a run."""

from isobench.validation.limits import Limit, flattened, names_any, read_limits
from isobench.validation.metric_units import unit_of

__all__ = ["Limit", "flattened", "names_any", "read_limits", "unit_of"]
