"""iperf3: text, `--json` and `--json-stream`, from the client or the server."""

from collections.abc import Iterator

from isobench.parsers.iperf3 import json_output, text_output
from isobench.parsers.model import Parser, Reading
from isobench.parsers.passage import Passage

_JSON = r'"(?:test_start|connected|sum_sent)":'
# A server that is stopped while it waits, right below its banner, has lost no test.
_WHILE_TESTING = r"(?<!-----\n)(?<!-----\n\^C)"


def _read(output: Passage) -> Iterator[Reading]:
    return json_output.read(output) if output.find(_JSON) else text_output.read(output)


PARSER = Parser(
    signature=rf"{_JSON}|{text_output.OPENING}|bits/sec.* (?:sender|receiver)\b",
    failure=rf"iperf3: (?:error|parameter error|the client has|SERVER ERROR)|{_WHILE_TESTING}iperf3: interrupt",
    read=_read,
    headline=frozenset({"throughput"}),
)
