"""netperf: the classic tables, and the selectable output of `-o`, `-O` and `-k`."""

import math
import re
from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.netperf import classic_output, selected_output
from isobench.parsers.passage import Passage
from isobench.parsers.quantities import NUMBER, SECONDS, prefixed, scaled

_BANNER = r"^(?:MIGRATED )?([A-Z][\w/| ]{2,60}) TEST(?: from | to | *:|$)"
_LATENCIES = {f"{name.upper()}_LATENCY": f"latency_{name}" for name in ("mean", "min", "p50", "p90", "p99", "max")}
_LATENCIES |= {"STDDEV_LATENCY": "latency_stddev"}
_SHORT_NAMES = {"CONNECT/REQUEST/RESPONSE": "CRR", "REQUEST/RESPONSE": "RR", "UNIDIRECTIONAL SEND": "STREAM"}


def _read(output: Passage) -> Iterator[Reading]:
    for run in output.sections(_BANNER) or [output]:
        fields = classic_output.fields(run) if run.find(classic_output.UNITS_ROW) else selected_output.fields(run)
        readings = list(_readings(run, fields))
        if not readings:
            raise run.lacks("a throughput or a latency under its name")
        yield from readings


def _readings(run: Passage, fields: dict[str, str]) -> Iterator[Reading]:
    test = (run.value(_BANNER) or "").upper()
    for long_name, short_name in _SHORT_NAMES.items():
        test = test.replace(long_name, short_name)
    sizes = {name: _number(run, fields, f"{name.upper()}_SIZE") for name in ("request", "response", "message")}
    case = case_name(
        test.replace(" ", "_"),
        **{name: int(size) for name, size in sizes.items() if size},
        burst=run.value(r": first burst ([1-9]\d*)"),
    )
    transactional = test.endswith(("RR", "SEND|RECV"))
    if _number(run, fields, "THROUGHPUT") is not None:
        units = fields.get("THROUGHPUT_UNITS") or ("Trans/s" if transactional else "")
        yield _throughput(run, case, fields["THROUGHPUT"], units)
    elif (transactional or not test) and (rate := _number(run, fields, "TRANSACTION_RATE")) is not None:
        yield Reading(case, "transaction_rate", rate, "op/s", "higher")
    for key, metric in _LATENCIES.items():
        if microseconds := _number(run, fields, key):
            yield Reading(case, metric, scaled(microseconds, SECONDS["us"]), "s", "lower")


def _number(run: Passage, fields: dict[str, str], key: str) -> float | None:
    text = fields.get(key, "-1")
    if not re.fullmatch(f"-?{NUMBER}", text) or math.isinf(float(text)):
        raise run.error_at_end(f"{key} is {text[:40]!r}, not a finite number")
    return None if text.startswith("-") else float(text)  # -1 stands for "not measured"


def _throughput(run: Passage, case: str, number: str, units: str) -> Reading:
    if units == "Trans/s":
        return Reading(case, "transaction_rate", float(number), "op/s", "higher")
    if decimal := re.fullmatch(r"10\^(\d)bits/s(?:ec)?", units):
        return Reading(case, "throughput", scaled(number, 10 ** int(decimal[1])), "bit/s", "higher")
    if binary := re.fullmatch(r"([KMG]?)Bytes */s(?:ec)?", units):
        return Reading(case, "throughput", prefixed(number, binary[1], 1024) * 8, "bit/s", "higher")
    raise run.error_at_end("the throughput has no known unit; select THROUGHPUT_UNITS too")


PARSER = Parser(
    signature=r"^(?:MIGRATED )?(?:TCP|UDP|SCTP|OMNI|STREAM|DG)\b[\w/| ]{0,60} TEST\b|^(?:THROUGHPUT|\w+_LATENCY)=|"
    r"^Local /Remote|^Socket +Socket +Message|^Socket +Message +Elapsed|Latency Microseconds|Throughput Units",
    failure=r"^(?:establish.control|netperf: |recv_response|send_\w+: |recv_\w+: |Netperf: |shutdown_control)",
    read=_read,
    headline=frozenset({"transaction_rate", "throughput", "latency_p99"}),
)
