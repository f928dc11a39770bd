"""How each platform was really set up, and what held it back, gathered from the evidence of its trials."""

from collections import defaultdict
from dataclasses import dataclass, field

from isobench.text import amount
from isobench_model.evidence import Evidence

DIRECT_IO = "direct I/O"
FORCED = "made direct on the host by isobench"
_HUGE_BYTES, _HUGE_FAULTS = "huge pages held on the host", "huge pages handed out on the node"
_CPU_WAIT, _QUOTA = "VMM threads waiting for a CPU", "held back by a CPU quota"
_UNITS = {_HUGE_BYTES: "B", _HUGE_FAULTS: "count", _CPU_WAIT: "ratio", _QUOTA: "ratio"}


def read_traits(evidence: Evidence) -> dict[str, str | float]:
    """By subject. A trial of method 1 has few or none."""
    found: dict[str, str | float] = dict(evidence.traits)
    if evidence.direct_io:
        found[DIRECT_IO] = FORCED if evidence.direct_io.forced else "cached by the host"
    if evidence.programs:
        found["programs proven"] = ", ".join(sorted(evidence.programs))
    if evidence.huge_bytes is not None:
        found["huge pages in its own kernel"] = evidence.inside.huge_pages or "no setting"
        found[_HUGE_BYTES] = evidence.huge_bytes
    if evidence.host.huge_page_faults is not None:
        found[_HUGE_FAULTS] = evidence.host.huge_page_faults
    if throttling := evidence.throttling:
        seconds = evidence.host.seconds or 1
        if throttling.cpu_wait_seconds is not None:
            found[_CPU_WAIT] = throttling.cpu_wait_seconds / seconds
        found[_QUOTA] = throttling.quota_seconds / seconds
    return found


@dataclass
class Traits:
    _stated: dict[str, dict[str, set[str]]] = field(default_factory=dict)
    _peaks: dict[str, dict[str, float]] = field(default_factory=dict)

    def add(self, platform: str, traits: dict[str, str | float]) -> None:
        for subject, value in traits.items():
            if isinstance(value, str):
                self._stated.setdefault(subject, {}).setdefault(platform, set()).add(value)
            else:
                peaks = self._peaks.setdefault(subject, {})
                peaks[platform] = max(value, peaks.get(platform, 0))

    def platforms_with(self, subject: str, value: str) -> list[str]:
        return sorted(platform for platform, seen in self._stated.get(subject, {}).items() if value in seen)

    def by_platform(self) -> dict[str, dict[str, str]]:
        """Of a number, the highest in any trial."""
        table: dict[str, dict[str, str]] = defaultdict(dict)
        for subject, platforms in self._stated.items():
            for platform, values in platforms.items():
                table[platform][subject] = "; or ".join(sorted(values))
        for subject, peaks in self._peaks.items():
            for platform, peak in peaks.items() if any(peaks.values()) else ():
                shown = f"{peak:.0%} of the time" if _UNITS[subject] == "ratio" else amount(peak, _UNITS[subject])
                table[platform][subject] = f"up to {shown}" if peak else "none"
        return dict(table)
