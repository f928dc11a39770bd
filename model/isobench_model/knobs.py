"""The settings of a node that a campaign can tune. Each is set with `tuning_NAME`."""

# By name, the value that makes measurements steadier, if one does. They are set in this order and put back in the
# reverse. SMT comes last, since the other knobs cannot reach a CPU that is offline.
KNOBS: dict[str, str | None] = {
    "governor": "performance",
    "turbo": "off",
    "cstates": "C1",
    "transparent_huge_pages": None,
    "ksm": "off",
    "numa_balancing": "off",
    "swap": "off",
    "reserved_huge_pages": None,
    "irq_affinity": "away",
    "upgrade_timers": "off",
    "smt": "off",
}
ADVICE = {name: value for name, value in KNOBS.items() if value}
