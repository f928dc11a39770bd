"""ping from iputils, BusyBox, GNU inetutils and the BSDs."""

from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.passage import Passage
from isobench.parsers.quantities import INTEGER, SECONDS, scaled

_OPENING = r"^PING6?[ (]\S*.* bytes"
_DECIMAL = rf"({INTEGER}(?:[.,]{INTEGER})?)"  # iputils follows the locale
_COUNTS = rf"packets transmitted, ({INTEGER}) (?:packets )?received,.* {_DECIMAL}% packet loss"
_TIMES = rf"min/avg/max\S* = {_DECIMAL}/{_DECIMAL}/{_DECIMAL}(?:/\S+)? ms"


def _read(output: Passage) -> Iterator[Reading]:
    for run in output.runs(_OPENING, "packets transmitted"):
        counts = run.require(_COUNTS, "its statistics")
        if not int(counts[1]):
            raise run.error("ping failed: no reply came", counts.start())
        times = run.require(_TIMES, "round-trip times")
        case = case_name(size=run.value(r"\APING .*[ :](\d+)(?:\(\d+\))? (?:data bytes|bytes of data)"))
        for statistic, milliseconds in (("mean", times[2]), ("min", times[1]), ("max", times[3])):
            seconds = scaled(milliseconds.replace(",", "."), SECONDS["ms"])
            yield Reading(case, f"latency_{statistic}", seconds, "s", "lower")
        yield Reading(case, "loss", float(counts[2].replace(",", ".")), "%", "lower")


PARSER = Parser(
    signature=f"{_OPENING}|packets transmitted, ",
    failure=r"^(?:ping: )?(?:connect: |unknown host|bad address|socket: |.*: Name or service not known)",
    read=_read,
    headline=frozenset({"latency_mean"}),
)
