"""The totals of one direction of an iperf3 test, whichever form they were printed in."""

from collections.abc import Iterator
from dataclasses import dataclass

from isobench.errors import InputError
from isobench.parsers.model import Reading, case_name


@dataclass
class Flow:
    line: int
    protocol: str
    streams: int
    reverse: bool
    bidirectional: bool
    seen_by_server: bool
    sent: float | None = None
    received: float | None = None
    retransmits: float | None = None
    jitter: float | None = None
    loss: float | None = None

    def readings(self) -> Iterator[Reading]:
        # A server prints zero for the far end, whose count it never learns. A client does so only after a break.
        if not (self.sent or self.received) or (0 in (self.sent, self.received) and not self.seen_by_server):
            raise InputError(f"line {self.line}: iperf3 failed: one end counted no data; the test was interrupted")
        words = (self.protocol, "bidir" if self.bidirectional else "", "reverse" if self.reverse else "")
        case = case_name(*words, streams=self.streams)
        if self.received:
            yield Reading(case, "throughput", self.received, "bit/s", "higher")
        if self.sent:
            yield Reading(case, "sent_throughput", self.sent, "bit/s", "higher")
        if self.sent and self.retransmits is not None and self.retransmits >= 0:
            yield Reading(case, "retransmits", self.retransmits, "count", "lower")
        if self.received or not self.seen_by_server:
            if self.jitter is not None:
                yield Reading(case, "jitter", self.jitter, "s", "lower")
            if self.loss is not None and self.loss >= 0:  # reordering makes it negative
                yield Reading(case, "loss", self.loss, "%", "lower")
