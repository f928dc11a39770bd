"""fio's default, human-readable form."""

import re
from collections.abc import Iterator
from dataclasses import replace

from isobench.parsers.fio import groups
from isobench.parsers.fio.jobs import ALL_CLIENTS, MISTIMES_SYNCS, Job, Latency, Traffic
from isobench.parsers.quantities import INTEGER, NUMBER, PREFIX, SECONDS, prefixed, scaled
from isobench.parsers.tool_output import ToolOutput

JOB = rf"^(.+): \(groupid=(\d+), jobs=\d+\): err= ?(-?{INTEGER})(.*)"
_DIRECTION = r"^ +(read|write|trim|mixed) ?: (?=IOPS=|io=)"
_FIO_3_RATES = rf"IOPS=({NUMBER})({PREFIX}), BW=({NUMBER})({PREFIX})(i?)(B|bit|(?= \())"
_FIO_2_RATES = rf"bw= *({NUMBER}) ?({PREFIX})i?(B|bit)/s, iops= *({NUMBER})({PREFIX}) ?,"
_TIME_UNIT = "([num]sec)"
_RUN_TIME = rf"(?:/|runt= *)({INTEGER})msec"
_ENGINE = r"^(?:<.*> )?(.+): \(g=\d+\): rw=.*ioengine=([^,\n]+)"
_SERVER = r"^hostname=.*, fio=.*\n"


def runs(output: ToolOutput) -> Iterator[list[Job]]:
    declarations = output.sections(_ENGINE)[::-1]
    engines: dict[str, str] = {}
    for run in output.sections(rf"^Starting \d+ (?:process|thread)|(?:{_SERVER})+") or [output]:
        sections = run.sections(JOB)
        if not sections:
            raise run.lacks("a job's results")
        while declarations and declarations[-1].first_line < sections[-1].first_line:
            name, engine = declarations.pop().require(_ENGINE, "a job's engine").groups()
            engines[name] = engine
        summary = sections[-1]
        if len(run.sections(_SERVER)) > 1:  # process ids tell nothing here, since those of two servers can agree
            sections[-1].require(r"^All clients: ", "the total of all clients")
        else:
            sections[-1].require(r"^Run status group|^All clients: ", "its 'Run status' summary")
            # --status-interval prints each job again, with the same process id; the last print is the result.
            sections = list({_identity(section): section for section in sections}.values())
        jobs = [_job(section, engines) for section in sections]
        yield [*jobs, *(_as_in_summary(total, summary) for total in groups.totals(jobs))]
    output.refuse(r"^.+: \(g=\d+\): rw=.*\n?(?:fio-.*\n?)?\Z", "the last run was cut off before it started")


def _identity(section: ToolOutput) -> tuple[object, ...]:
    header = section.require(JOB, "a job's name")
    return header[1], header[2], section.value(r": pid=(\d+)")


def _job(section: ToolOutput, engines: dict[str, str]) -> Job:
    header = section.require(JOB, "a job's name")
    section.require(r"^ +IO depths +:", f"all figures of job {header[1]!r}")
    name = header[1].strip()
    traffic = [_traffic(part) for part in section.sections(_DIRECTION)]
    timed = name != ALL_CLIENTS and engines.get(name) not in MISTIMES_SYNCS
    sync = _latency(section, "sync") if timed else Latency()
    return Job(name, section.first_line, int(header[3]), traffic, sync, header[2])


def _traffic(part: ToolOutput) -> Traffic:
    if rates := part.find(_FIO_3_RATES):
        iops = prefixed(rates[1], rates[2], 1000)
        bandwidth = _bandwidth(rates[3], rates[4], bool(rates[5]), rates[6])
    else:
        rates = part.require(_FIO_2_RATES, "readable bandwidth and IOPS")
        iops = prefixed(rates[4], rates[5], 1000)
        bandwidth = _bandwidth(rates[1], rates[2], True, rates[3])  # fio 2 prints KB for KiB
    direction, seconds = part.require(_DIRECTION, "a direction")[1], scaled(part.value(_RUN_TIME) or 0, SECONDS["ms"])
    return Traffic(direction, iops, bandwidth, seconds, _latency(part, "lat"), _latency(part, "clat"))


def _bandwidth(number: str, prefix: str, is_binary: bool, unit: str) -> float:
    return prefixed(number, prefix, 1024 if is_binary else 1000) / (8 if unit == "bit" else 1)


def _latency(part: ToolOutput, kind: str) -> Latency:
    mean = part.find(rf"^ +{kind} \({_TIME_UNIT}\):.* avg= *({NUMBER}),")
    percentiles = {}
    if table := part.find(rf"^ +{kind} percentiles \({_TIME_UNIT}\):\n((?: +\|.*\n)+)"):
        cells = re.findall(rf"({NUMBER})th=\[ *({NUMBER})\]", table[2])
        percentiles = {float(percent): scaled(value, SECONDS[table[1]]) for percent, value in cells}
    return Latency(scaled(mean[2], SECONDS[mean[1]]) if mean else 0, percentiles)


def _as_in_summary(total: Job, summary: ToolOutput) -> Job:
    """With fio's own bandwidth, which is free of the rounding in each job's. A direction that it lacks is left out."""
    lines = ToolOutput(summary.value(rf"^Run status group {total.group} .*\n((?: *[A-Z]+: .*\n?)*)") or "")
    traffic = []
    for part in total.traffic:
        label = part.direction.upper()
        if rate := lines.find(rf"^ *{label}: (?:bw=|io=.*(aggrb)=) *({NUMBER}) ?({PREFIX})(i?)(B|bit)/s"):
            traffic.append(replace(part, bandwidth=_bandwidth(rate[2], rate[3], bool(rate[1] or rate[4]), rate[5])))
    return replace(total, traffic=traffic)
