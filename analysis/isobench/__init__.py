"""Analysis of isobench campaigns and of other benchmark results."""
