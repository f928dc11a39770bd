"""How each platform was really set up, and what held it back, gathered from the evidence of its trials."""

from collections import defaultdict
from dataclasses import dataclass, field

from isobench.reading.documents import Record
from isobench.text import amount

DIRECT_IO = "direct I/O"
FORCED = "made direct on the host by isobench"
_PEAKS = {
    "huge pages held on the host": "B",
    "huge pages handed out on the node": "count",
    "VMM threads waiting for a CPU": "ratio",
    "held back by a CPU quota": "ratio",
}


def read_traits(evidence: Record) -> dict[str, str | float]:
    """By subject. A trial of method 1 has few or none."""
    stated, host, throttling = (evidence.child(name) for name in ("traits", "host", "throttling"))
    found: dict[str, str | float] = {subject: stated.get(subject, str) for subject in stated.content}
    if "direct_io" in evidence.content:
        found[DIRECT_IO] = FORCED if evidence.child("direct_io").get("forced", list) else "cached by the host"
    if programs := evidence.child("programs").content:
        found["programs proven"] = ", ".join(sorted(programs))
    if "huge_bytes" in evidence.content:
        found["huge pages in its own kernel"] = evidence.child("inside").get("huge_pages", str, "no setting")
    seconds = host.get("seconds", float, 0.0) or 1
    sources = (
        (evidence, "huge_bytes", 1),
        (host, "huge_page_faults", 1),
        (throttling, "cpu_wait_seconds", seconds),
        (throttling, "quota_seconds", seconds),
    )
    for subject, (record, key, divisor) in zip(_PEAKS, sources, strict=True):
        if key in record.content:
            found[subject] = record.get(key, float) / divisor
    return found


@dataclass
class Traits:
    _stated: dict[str, dict[str, set[str]]] = field(default_factory=lambda: defaultdict(lambda: defaultdict(set)))
    _peaks: dict[str, dict[str, float]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, platform: str, traits: dict[str, str | float]) -> None:
        for subject, value in traits.items():
            if isinstance(value, str):
                self._stated[subject][platform].add(value)
            else:
                self._peaks[subject][platform] = max(value, self._peaks[subject].get(platform, 0))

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
                shown = f"{peak:.0%} of the time" if _PEAKS[subject] == "ratio" else amount(peak, _PEAKS[subject])
                table[platform][subject] = f"up to {shown}" if peak else "none"
        return dict(table)
