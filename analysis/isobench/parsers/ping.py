"""ping from iputils, BusyBox, GNU inetutils and the BSDs."""

from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name, latency_metrics
from isobench.parsers.quantities import INTEGER, SECONDS, scaled
from isobench.parsers.tool_output import ToolOutput

# iputils follows the locale in its words and its decimal mark, so these patterns go by the order of the numbers.
_OPENING = r"^PING6?(?:\(| \S+ ?\(| .* bytes)"
_SIZE = r"\A.*?[ :+](\d+)(?: ?\(\d+\) | data bytes| bytes\))"
_DECIMAL = rf"({INTEGER}(?:[.,]{INTEGER})?)"
_WORDS = r"[^\d\n]{0,40}"
_COUNTS = rf"^{_WORDS}\d+{_WORDS}[,\uff0c] {_WORDS}({INTEGER})\b.{{0,80}}? {_DECIMAL} ?%"
_TIMES = rf"^(?:rtt|round-trip) [^=\n]*= {_DECIMAL}/{_DECIMAL}/{_DECIMAL}(?:/\S+)? ms"


def _read(output: ToolOutput) -> Iterator[Reading]:
    for run in output.runs(_OPENING, f"^.*packets transmitted|{_COUNTS}"):
        counts = run.require(_COUNTS, "its statistics")
        if not int(counts[1]):
            raise run.error("ping failed: no reply came", counts.start())
        times = run.require(_TIMES, "round-trip times")
        case = case_name(size=run.value(_SIZE))
        for statistic, milliseconds in (("mean", times[2]), ("min", times[1]), ("max", times[3])):
            seconds = scaled(milliseconds.replace(",", "."), SECONDS["ms"])
            yield Reading(case, f"latency_{statistic}", seconds, "s", "lower")
        yield Reading(case, "loss", float(counts[2].replace(",", ".")), "%", "lower")


PARSER = Parser(
    signature=f"{_OPENING}|packets transmitted, ",
    failure=r"^(?:ping: )?(?:connect: |unknown host|bad address|socket: |.*: Name or service not known)",
    read=_read,
    metrics=("loss", *latency_metrics("")),
    headline=frozenset({"latency_mean"}),
)
