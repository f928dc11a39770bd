"""iperf3's default form."""

import re
from collections.abc import Iterator
from dataclasses import replace

from isobench.parsers.iperf3.flows import Flow
from isobench.parsers.model import Reading
from isobench.parsers.quantities import INTEGER, NUMBER, PREFIX, SECONDS, prefixed, scaled
from isobench.parsers.tool_output import ToolOutput

OPENING = r"Connecting to host |Accepted connection from "
_ROW = (
    rf"\[ *(?P<stream>\d+|SUM)\](?:\[(?P<role>[TR]X)-[CS]\])? +{NUMBER}- *{NUMBER} +sec +{NUMBER} +{PREFIX}Bytes +"
    rf"(?P<rate>{NUMBER}) +(?P<prefix>{PREFIX})(?P<unit>bits|Bytes)/sec(?P<rest>.*)"
)
_DATAGRAMS = rf"({NUMBER}) ms +-?\d+/ *\d+ \((-?{NUMBER})%\)"


def read(output: ToolOutput) -> Iterator[Reading]:
    # --get-server-output embeds the same test again. Its line feeds stay, for the line numbers.
    echo = re.compile(r"^Server output:\n(?s:.*?)(?=iperf Done\.|\Z)", re.MULTILINE)
    output = replace(output, text=echo.sub(lambda match: "\n" * match[0].count("\n"), output.text))
    for test in output.sections(OPENING) or [output]:
        rows = list(test.find_all(_ROW))
        for role in ("TX", "RX") if test.find(r"\[Role\]") else (None,):
            yield from _flow(test, [row for row in rows if row["role"] == role], role).readings()


def _flow(test: ToolOutput, rows: list[re.Match[str]], role: str | None) -> Flow:
    server = bool(test.find("Accepted connection from "))
    connections = len(list(test.find_all(r"\] local .* connected to "))) // (2 if role else 1)
    streams = max(connections, len({row["stream"] for row in rows} - {"SUM"}))
    totals = [row for row in rows if streams <= 1 or row["stream"] == "SUM"]
    sender, receiver = (_total(test, totals, end) for end in ("sender", "receiver"))
    datagrams = receiver
    if totals and not sender and test.find(r"\] Sent \d+ datagrams") and test.find(r"iperf Done\."):
        sender = datagrams = totals[-1]  # up to 3.1, UDP has one unlabelled total, at the sender's rate
    elif not (sender or receiver) or not (server or (sender and receiver)):
        raise test.lacks("the sender's and the receiver's totals")
    flow = Flow(
        line=test.first_line,
        protocol="udp" if test.find(" Datagrams") else "tcp",
        streams=streams or 1,
        reverse=role == ("TX" if server else "RX") if role else _is_reverse(test, server, sender),
        bidirectional=role is not None,
        seen_by_server=server,
        sent=_bits_per_second(sender) if sender else None,
        received=_bits_per_second(receiver) if receiver else None,
    )
    if sender and (retransmits := re.fullmatch(rf" +({INTEGER}) +sender *", sender["rest"])):
        flow.retransmits = float(retransmits[1])
    if datagrams and (figures := re.search(_DATAGRAMS, datagrams["rest"])):
        flow.jitter, flow.loss = scaled(figures[1], SECONDS["ms"]), float(figures[2])
    return flow


def _total(test: ToolOutput, rows: list[re.Match[str]], end: str) -> re.Match[str] | None:
    labelled = [row for row in rows if row["rest"].rstrip().endswith(end)]
    if len(labelled) > 1:
        raise test.error("the totals of several tests follow one 'Connecting to host' line", labelled[1].start())
    return labelled[0] if labelled else None


def _is_reverse(test: ToolOutput, server: bool, sender: re.Match[str] | None) -> bool:
    return bool(sender and _bits_per_second(sender)) if server else bool(test.find("Reverse mode"))


def _bits_per_second(row: re.Match[str]) -> float:
    if row["unit"] == "bits":
        return prefixed(row["rate"], row["prefix"], 1000)
    return prefixed(row["rate"], row["prefix"], 1024) * 8
