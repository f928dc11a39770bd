"""netperf: the classic tables, and the selectable output of `-o`, `-O` and `-k`."""

import math
import re
from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name, latency_metrics
from isobench.parsers.netperf import classic_output, selected_output
from isobench.parsers.quantities import INTEGER, NUMBER, SECONDS, prefixed, scaled
from isobench.parsers.tool_output import ToolOutput

_BANNER = r"^(?:MIGRATED )?([A-Z][\w/| ]{2,60}) TEST(?: from | to | *:|$)"
_LATENCIES = {f"{name.upper()}_LATENCY": f"latency_{name}" for name in ("mean", "min", "p50", "p90", "p99", "max")}
_LATENCIES |= {"STDDEV_LATENCY": "latency_stddev"}
_SHORT_NAMES = {"CONNECT/REQUEST/RESPONSE": "CRR", "REQUEST/RESPONSE": "RR", "UNIDIRECTIONAL SEND": "STREAM"}
_TRANSACTIONAL = ("RR", "SEND|RECV")
_PACED = r":\s+(?:spin\s+)?interval\b"  # the banner of a build that can pause between requests
_LEAST_BUSY, _MOST_BUSY = 0.5, 1.2  # as shares of the requests that netperf keeps in flight


def _runs(output: ToolOutput) -> Iterator[tuple[ToolOutput, dict[str, str]]]:
    for run in output.sections(_BANNER) or [output]:
        yield run, classic_output.fields(run) if run.find(classic_output.UNITS_ROW) else selected_output.fields(run)


def _read(output: ToolOutput) -> Iterator[Reading]:
    for run, fields in _runs(output):
        readings = list(_readings(run, fields))
        if not readings:
            raise run.lacks("a throughput or a latency under its name")
        yield from readings


def _check(output: ToolOutput) -> None:
    """A request that is never answered has no latency, so a stall shows only in the rate."""
    for run, fields in _runs(output):
        figures, expected = _rate_and_latency(run, fields), _kept_in_flight(run, fields)
        if not figures or not expected:
            continue
        rate, latency = figures
        if not _LEAST_BUSY <= rate * latency / expected <= _MOST_BUSY:
            cause = (
                "a packet was probably lost, and netperf waited out the rest of the run"
                if rate * latency < expected
                else "lost packets or a faulty clock have probably spoiled the timing"
            )
            raise run.error(
                f"netperf's figures disagree: {rate:g} transactions a second at a mean latency of {latency * 1e6:g} us "
                f"make {rate * latency:.3g} requests in flight, not {expected:g}; {cause}"
            )


def _in_flight(output: ToolOutput, _runtime: float | None) -> float | None:
    first, *others = _runs(output)
    figures = None if others else _rate_and_latency(*first)
    return math.prod(figures) if figures else None


def _rate_and_latency(run: ToolOutput, fields: dict[str, str]) -> tuple[float, float] | None:
    """Those of a request/response run that never pauses."""
    found = {reading.metric: reading.value for reading in _readings(run, fields)}
    rate = found.get("transaction_rate")
    if rate is None and _test(run).endswith(_TRANSACTIONAL):  # -f turns the throughput into bits
        rate = _number(run, fields, "TRANSACTION_RATE")
    if not rate or "latency_mean" not in found or run.find(_PACED):
        return None
    return rate, found["latency_mean"]


def _kept_in_flight(run: ToolOutput, fields: dict[str, str]) -> float | None:
    test = _test(run)
    if test.endswith("CRR"):  # a burst has no effect on it
        return 1
    if test.endswith("RR"):
        return 1 + int(run.value(rf"first\s+burst\s+({INTEGER})") or 0)
    # The omni test's banner shows no burst, and without a banner a run may have been paced.
    burst = _number(run, fields, "BURST_SIZE")
    return 1 + burst if test and burst is not None else None


def _test(run: ToolOutput) -> str:
    test = (run.value(_BANNER) or "").upper()
    for long_name, short_name in _SHORT_NAMES.items():
        test = test.replace(long_name, short_name)
    return test


def _readings(run: ToolOutput, fields: dict[str, str]) -> Iterator[Reading]:
    test = _test(run)
    sizes = {name: _number(run, fields, f"{name.upper()}_SIZE") for name in ("request", "response", "message")}
    case = case_name(
        test.replace(" ", "_"),
        **{name: int(size) for name, size in sizes.items() if size},
        burst=run.value(r": first burst ([1-9]\d*)"),
    )
    transactional = test.endswith(_TRANSACTIONAL)
    if _number(run, fields, "THROUGHPUT") is not None:
        units = fields.get("THROUGHPUT_UNITS") or ("Trans/s" if transactional else "")
        yield _throughput(run, case, fields["THROUGHPUT"], units)
    elif (transactional or not test) and (rate := _number(run, fields, "TRANSACTION_RATE")) is not None:
        yield Reading(case, "transaction_rate", rate, "op/s", "higher")
    for key, metric in _LATENCIES.items():
        if microseconds := _number(run, fields, key):
            yield Reading(case, metric, scaled(microseconds, SECONDS["us"]), "s", "lower")


def _number(run: ToolOutput, fields: dict[str, str], key: str) -> float | None:
    text = fields.get(key, "-1")
    if not re.fullmatch(f"-?{NUMBER}", text) or math.isinf(float(text)):
        raise run.error_at_end(f"{key} is {text[:40]!r}, not a finite number")
    return None if text.startswith("-") else float(text)  # -1 stands for "not measured"


def _throughput(run: ToolOutput, case: str, number: str, units: str) -> Reading:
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
    metrics=("throughput", "transaction_rate", "latency_stddev", *latency_metrics("")),
    headline=frozenset({"transaction_rate", "throughput", "latency_p99"}),
    check=_check,
    in_flight=_in_flight,
)
