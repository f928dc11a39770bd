"""sysbench 0.4 to 1.1: cpu, memory, fileio, threads, mutex and OLTP."""

from collections.abc import Iterator

from isobench.parsers.load import in_flight_before_final_sync
from isobench.parsers.model import Parser, Reading, case_name, latency_metrics
from isobench.parsers.quantities import INTEGER, NUMBER, PREFIX, SECONDS, percentile_name, prefixed, scaled
from isobench.parsers.tool_output import ToolOutput

_OPENING = r"Running the test with following options:"
_MEAN_LATENCY = r"^[ \t]+avg: "
_TOTAL_TIME = rf"(?:total time|time elapsed): +({NUMBER})s"
_NOT_FINITE = r"^(?!\[|.*stddev).*[:(=] *-?(?i:nan|inf)\b"  # progress lines and spreads are not read
_EVENT_RATES = (
    rf"transactions: +\d+ +\( *({NUMBER}) per sec",
    rf"events per second: +({NUMBER})",
    rf"(?:Total operations|Operations performed): \d+ \( *({NUMBER}) (?:per second|ops/sec)",
    rf"({NUMBER}) Requests/sec executed",
    rf"events/s \(eps\): +({NUMBER})",
)
_OPERATION_RATES = {
    "query_throughput": rf"^ +queries: +\d+ +\( *({NUMBER}) per sec",
    "read_iops": rf"(?:^ +reads/s: +|^ +read: +IOPS=)({NUMBER})",
    "write_iops": rf"(?:^ +writes/s: +|^ +write: +IOPS=)({NUMBER})",
}
_MEBIBYTE_RATES = {
    "bandwidth": rf"transferred \( *({NUMBER}) Mi?B/sec\)",
    "read_bandwidth": rf"(?:^ +read, MiB/s: +|^ +read: +IOPS=\S+ )({NUMBER})",
    "write_bandwidth": rf"(?:^ +written, MiB/s: +|^ +write: +IOPS=\S+ )({NUMBER})",
}


def _read(output: ToolOutput) -> Iterator[Reading]:
    runs = output.sections(_OPENING) or [output]
    for run in runs:
        if repeated := run.sections(_MEAN_LATENCY)[1:]:
            raise repeated[0].error(
                "a second report follows one list of options, as with checkpoints or runs side by side; "
                "neither are repetitions"
            )
    for run in runs:
        run.require(rf"^ *Threads fairness:|^[ \t]+sum: +{NUMBER}\n", "its closing statistics")
        run.refuse(_NOT_FINITE, "sysbench failed: a result is not a finite number")
        case = _case(run)
        yield from _rates(run, case)
        yield from _latencies(run, case)


def _case(run: ToolOutput) -> str:
    block = run.find(rf"[Bb]lock size:? ({NUMBER})({PREFIX})")
    return case_name(
        _test(run),
        threads=run.value(r"Number of threads: (\d+)"),
        block=f"{prefixed(block[1], block[2], 1024):.0f}"
        if block and float(block[1])
        else None,  # under 1 KiB shows as 0
        flags=(run.value(r"^Extra file open flags: ([1-9a-z].*\w|[1-9])") or "").replace(" ", "+") or None,
        primes=run.value(r"(?:Primer? numbers limit|Maximum prime number checked in CPU test): (\d+)"),
        rate=run.value(r"Target transaction rate: (\d+)"),
    )


def _test(run: ToolOutput) -> str:
    if run.find(r"CPU speed:|Doing CPU performance|Prime numbers limit"):
        return "cpu"
    if operation := run.value(r"(?:^ +operation|Memory operations type): (\w+)"):
        return f"memory {operation}"
    if mode := run.value(r"^Doing ((?:sequential|random) [\w/]+)"):
        return f"fileio {mode}"
    if queries := run.find(rf"queries performed:\n +read: +({INTEGER})\n +write: +({INTEGER})"):
        return _oltp_test(int(queries[1]), int(queries[2]), int(run.value(rf"transactions: +({INTEGER})") or 0))
    return ""


def _oltp_test(reads: int, writes: int, transactions: int) -> str:
    """sysbench does not print the script's name, but the mix of queries tells the usual ones apart."""
    if writes:
        return "oltp" if reads else "oltp write-only"
    return "oltp point-select" if reads < 2 * transactions else "oltp read-only"


def _rates(run: ToolOutput, case: str) -> Iterator[Reading]:
    seconds = run.value(_TOTAL_TIME)
    events = run.value(rf"total number of events: +({INTEGER})")
    if printed := next(filter(None, map(run.value, _EVENT_RATES)), None):
        yield Reading(case, "throughput", float(printed), "op/s", "higher")
    elif events and seconds and float(seconds):
        yield Reading(case, "throughput", int(events) / float(seconds), "op/s", "higher")
    for patterns, factor, unit in ((_OPERATION_RATES, 1, "op/s"), (_MEBIBYTE_RATES, 2**20, "B/s")):
        for metric, pattern in patterns.items():
            if rate := scaled(run.value(pattern) or 0, factor):  # a direction that the test does not use shows zero
                yield Reading(case, metric, rate, unit, "higher")
    if total := run.find(rf"Total transferred \S+ +\(({NUMBER})({PREFIX})b/sec\)"):  # 0.4 writes Mb for MiB
        yield Reading(case, "bandwidth", prefixed(total[1], total[2], 1024), "B/s", "higher")
    if errors := run.value(rf"(?:ignored errors|deadlocks): +({INTEGER})"):
        yield Reading(case, "errors", float(errors), "count", "lower")
    # Either of these is the run's limit and the other its outcome, so neither has a better direction.
    if seconds:
        yield Reading(case, "total_time", float(seconds), "s", "")
    if events:
        yield Reading(case, "events", float(events), "count", "")


def _latencies(run: ToolOutput, case: str) -> Iterator[Reading]:
    for row in run.find_all(rf"^[ \t]+(?:(min|avg|max)|(?:approx\. +)?(\d{{1,3}})(?:th)? percentile): +({NUMBER})(s?)"):
        statistic = percentile_name(row[2]) if row[2] else row[1].replace("avg", "mean")
        if seconds := scaled(row[3], SECONDS[row[4] or "ms"]):  # 0.00 ms is too short for sysbench to print
            yield Reading(case, f"latency_{statistic}", seconds, "s", "lower")


def _in_flight(output: ToolOutput, runtime: float | None) -> float | None:
    sums = list(output.find_all(rf"^[ \t]+sum: +({NUMBER})\n"))  # the mean is rounded to 0.01 ms
    elapsed = float(output.value(_TOTAL_TIME) or 0)
    if len(sums) != 1 or not elapsed:
        return None
    busy = scaled(sums[0][1], SECONDS["ms"])
    # The option shows as enabled in tests that only read, too, but has no effect there.
    if output.find(r"^Calling fsync\(\) at the end of test, Enabled") and not _test(output).endswith(" read"):
        threads = int(output.value(rf"Number of threads: ({INTEGER})") or 0)
        return in_flight_before_final_sync(busy, elapsed, runtime, threads) if threads else None
    return busy / elapsed


PARSER = Parser(
    signature=rf"\bsysbench v?\d+\.\d+.*(?:LuaJIT|multi-threaded)|{_OPENING}|total number of events:",
    failure=r"^(?:FATAL|PANIC):|^Segmentation fault|forcing shutdown|unfinished transactions on forced shutdown",
    read=_read,
    metrics=(
        *("throughput", "query_throughput", "bandwidth", "errors", "events", "total_time", *latency_metrics("")),
        *("read_iops", "write_iops", "read_bandwidth", "write_bandwidth"),
    ),
    headline=frozenset({"throughput", "bandwidth", "read_bandwidth", "write_bandwidth"}),
    in_flight=_in_flight,
)
