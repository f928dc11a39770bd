"""iperf3's `--json` and `--json-stream` forms."""

from collections.abc import Iterator

from isobench.errors import InputError
from isobench.parsers.documents import Node, json_documents
from isobench.parsers.iperf3.flows import Flow
from isobench.parsers.model import Reading
from isobench.parsers.quantities import SECONDS, scaled
from isobench.parsers.tool_output import ToolOutput

_SERVER_STOPPED = "interrupt - the server has terminated"


def read(output: ToolOutput) -> Iterator[Reading]:
    for start, end in _tests(output):
        if not end.content:
            raise InputError(f"line {end.line}: iperf3 failed: the test has no totals; it broke off")
        bidirectional = "sum_sent_bidir_reverse" in end or "sum_bidir_reverse" in end
        for suffix in ("", "_bidir_reverse") if bidirectional else ("",):
            yield from _flow(start, end, suffix, bidirectional).readings()


def _tests(output: ToolOutput) -> Iterator[tuple[Node, Node]]:
    streamed, start = False, None
    for document in json_documents(output):
        event = document.get("event")
        cause = document.get("data" if event == "error" else "error")
        if cause == _SERVER_STOPPED and not start and not document.get("start", "connected"):
            continue  # it was waiting for the next test
        if cause:
            raise InputError(f"line {document.line}: iperf3 failed: {str(cause)[:200]!r}")
        if event == "start":
            if start:
                raise InputError(f"line {start.line}: the test has no end event; it was cut off")
            streamed, start = True, document["data"]
        elif event == "end" and start:
            yield start, document["data"]
            start = None
        elif event is None and not streamed:  # a stream may repeat itself in full
            yield document["start"], document["end"]
    if start:
        raise output.error_at_end("the test has no end event; it was cut off")


def _flow(start: Node, end: Node, suffix: str, bidirectional: bool) -> Flow:
    settings = start["test_start"]
    flow = Flow(
        line=end.line,
        protocol=str(settings["protocol"].content).lower(),
        streams=int(settings.number("num_streams")),
        reverse=bool(suffix or settings.get("reverse")),
        bidirectional=bidirectional,
        seen_by_server="accepted_connection" in start,
    )
    if flow.protocol == "udp":
        total = end[f"sum{suffix}"]
        flow.jitter = scaled(total.number("jitter_ms"), SECONDS["ms"])
        flow.loss = total.number("lost_percent")
        if f"sum_received{suffix}" not in end:  # older versions give only the sender's rate, lost datagrams included
            flow.sent = total.number("bits_per_second")
            return flow
    sent = end[f"sum_sent{suffix}"]
    flow.sent = sent.number("bits_per_second")
    flow.received = end[f"sum_received{suffix}"].number("bits_per_second")
    flow.retransmits = sent.number("retransmits") if "retransmits" in sent else None
    return flow
