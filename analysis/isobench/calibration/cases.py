"""The names of a calibration's cases, for the controller that plans them and the analysis that judges them."""

THROTTLED, SHAPED, HALVED = "throttled", "shaped", "half-a-cpu"
UNLIMITED = ("whole-cpu-1", "whole-cpu-2")  # twice in each block, for the runs that a ratio's interval needs
SMALL, LARGE = "small", "large"
TWIN = "_twin"  # ends a platform's second name
