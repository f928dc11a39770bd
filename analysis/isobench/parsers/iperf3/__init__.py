"""iperf3: text, `--json` and `--json-stream`, from the client or the server."""

from collections.abc import Iterator

from isobench.parsers.iperf3 import json_output, text_output
from isobench.parsers.model import Parser, Reading
from isobench.parsers.tool_output import ToolOutput

_JSON = r'"(?:test_start|connected|sum_sent)":'
# A server that is stopped while it waits has lost no test. It says so below its banner or, if buffered, above it.
_INTERRUPTED = r"(?<!-----\n)(?<!-----\n\^C)iperf3: interrupt(?!.*\n-+\nServer listening on \d+ \(test #(?!1\)))"


def _read(output: ToolOutput) -> Iterator[Reading]:
    return json_output.read(output) if output.find(_JSON) else text_output.read(output)


PARSER = Parser(
    signature=rf"{_JSON}|{text_output.OPENING}|bits/sec.* (?:sender|receiver)\b",
    failure=rf"iperf3: (?:error|parameter error|the client has|SERVER ERROR)|{_INTERRUPTED}",
    read=_read,
    metrics=("throughput", "sent_throughput", "retransmits", "jitter", "loss"),
    headline=frozenset({"throughput"}),
)
