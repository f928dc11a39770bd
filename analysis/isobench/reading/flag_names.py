"""The flags of a run, and what each means."""

import re

CACHED, CLIENT_BOUND, COPIED, EMULATED = "cached", "client_bound", "copied", "emulated"
INCONSISTENT, NOISY, OBSERVED = "inconsistent", "noisy", "observed"
MEANINGS = {
    CACHED: "A cache served I/O that the device was meant to serve.",
    "missized": "The sandbox did not have the CPUs or the memory that were asked for.",
    NOISY: "Something else used the node's CPUs during the trial.",
    EMULATED: "The CPU was emulated. The number shows that the platform works, not how fast it is.",
    CLIENT_BOUND: "The client was the bottleneck, so the platform may be able to do more.",
    OBSERVED: "An observer slowed the workload, so its timings stand apart from clean ones.",
    INCONSISTENT: "Its rate and its latency do not fit the requests that were in flight, so one of them is wrong.",
    "undersized": "The data was small enough for the CPU's caches to serve a part of what memory was meant to.",
}


def read_flags(cell: str) -> frozenset[str]:
    """In any letter case, and with any usual separator."""
    flags: set[str] = set()
    for part in re.split(r"[;,|]", re.sub(r"client[ -]?bound", CLIENT_BOUND, cell.casefold())):
        words = part.split()
        flags |= set(words) if all(word in MEANINGS for word in words) else {" ".join(words)}
    return frozenset(flags)
