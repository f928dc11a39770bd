"""Little's law for runs that end in an fsync, which counts towards their time but towards no latency."""

_CLOCK_SLACK = 0.99  # a run that lasted as long as it was asked to can still report a millisecond less


def in_flight_before_final_sync(busy: float, elapsed: float, asked: float | None, slots: float) -> float | None:
    """`busy` is the sum of all latencies, and `slots` the most requests that can be in flight at once."""
    if not asked or elapsed < _CLOCK_SLACK * asked:
        return None  # nothing tells when the fsync began
    # Slow last requests make the load outlast the time asked for.
    return busy / min(elapsed, max(asked, busy / slots))
