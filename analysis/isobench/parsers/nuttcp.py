"""nuttcp: the brief line, `-fparse` and `-v`."""

from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading
from isobench.parsers.passage import Passage
from isobench.parsers.quantities import INTEGER, NUMBER, scaled

_RATE = rf"(?:sec = +({NUMBER}) Mbps|rate_Mbps=({NUMBER}))"
_SUMMARY = r"%TX|tx_cpu="
_VERBOSE_OPENING = r"^nuttcp-t\S*: v[\d.]+: socket"


def _read(output: Passage) -> Iterator[Reading]:
    if not output.find(_SUMMARY) and output.find(r"^nuttcp-[tr]"):
        for run in output.sections(_VERBOSE_OPENING) or [output]:
            run.require(r"^nuttcp-r\S*: \d+ I/O calls", "the receiver's figures")
            received = run.require(rf"^nuttcp-r\S*: .* real seconds .*= ({NUMBER}) Mbps", "the receiver's rate")
            yield from _readings(run, received[1])
        return
    unfinished = None
    for line in output.lines():
        if not line.find(r" MB / |^(?:\S+ )?megabytes="):
            continue
        rate = line.find(_RATE)
        if rate and line.find(_SUMMARY) and line.find(r"(?:\n|msRTT|%loss)\Z"):
            unfinished = None
            yield from _readings(line, rate[1] or rate[2])
        else:
            unfinished = line
    if unfinished:
        raise unfinished.error("no whole summary line follows; the run was cut off")


def _readings(run: Passage, megabits: str) -> Iterator[Reading]:
    case = "udp" if run.find(r"drop/pkt|data_loss=") else "tcp"
    yield Reading(case, "throughput", scaled(megabits, 10**6), "bit/s", "higher")
    if retransmits := run.find(rf"retrans ?= ?({INTEGER})| ({INTEGER}) retrans"):
        yield Reading(case, "retransmits", float(retransmits[1] or retransmits[2]), "count", "lower")
    if loss := run.find(rf" ({NUMBER})(?: %|% data )loss|data_loss=({NUMBER})"):
        yield Reading(case, "loss", float(loss[1] or loss[2]), "%", "lower")


PARSER = Parser(
    signature=rf" MB / +{NUMBER} sec = |rate_Mbps=|^nuttcp-[tr]",
    failure=r"^nuttcp\S*: .*(?:Error|\*\*\* transfer interrupted)|^\*\*\* transfer interrupted",
    read=_read,
    headline=frozenset({"throughput"}),
)
