"""Load generators, on the node or on its peer."""
