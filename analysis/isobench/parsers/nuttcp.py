"""nuttcp: the brief line, `-fparse` and `-v`."""

from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading
from isobench.parsers.quantities import INTEGER, NUMBER, scaled
from isobench.parsers.tool_output import ToolOutput

_RATE = rf"(?:sec = +({NUMBER}) Mbps|rate_Mbps=({NUMBER}))"
_SUMMARY = r"%TX|tx_cpu="
_WHOLE_LINE = r"(?:\n|msRTT|%loss|Jitter|OWD|rtt_ms=[\d.]+)\Z"
_RECEIVED = rf"^nuttcp-r\S*: .*(?: real seconds .*= ({NUMBER}) Mbps| rate_Mbps=({NUMBER}))"


def _read(output: ToolOutput) -> Iterator[Reading]:
    if not output.find(_SUMMARY) and output.find(r"^nuttcp-[tr]"):
        return _verbose_runs(output)
    return _summary_lines(output)


def _verbose_runs(output: ToolOutput) -> Iterator[Reading]:
    # Both ends open a report, the local one first.
    opening = r"^nuttcp-{}\S*: v[\d.]+: socket"
    local_end = output.value(opening.format("([tr])"))
    for run in output.sections(opening.format(local_end)) if local_end else [output]:
        run.require(r"^nuttcp-r\S*: (?:\d+ I/O calls|io_calls=)", "the receiver's figures")
        received = run.require(_RECEIVED, "the receiver's rate")
        if run.find(r"^nuttcp-t"):
            run.require(r"^nuttcp-t\S*: (?:\d+ I/O calls|io_calls=)", "the sender's figures")
        yield from _readings(run, received[1] or received[2])


def _summary_lines(output: ToolOutput) -> Iterator[Reading]:
    unfinished = None
    for line in output.lines():
        if not line.find(r" MB / |^(?:\S+ )?megabytes="):
            continue
        rate = line.find(_RATE)
        if rate and line.find(_SUMMARY) and line.find(_WHOLE_LINE):
            unfinished = None
            yield from _readings(line, rate[1] or rate[2])
        else:
            unfinished = line
    if unfinished:
        raise unfinished.error("no whole summary line follows; the run was cut off")


def _readings(run: ToolOutput, megabits: str) -> Iterator[Reading]:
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
    metrics=("throughput", "retransmits", "loss"),
    headline=frozenset({"throughput"}),
)
