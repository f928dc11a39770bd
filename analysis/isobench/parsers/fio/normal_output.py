"""fio's default, human-readable form."""

import re
from collections.abc import Iterator

from isobench.parsers.fio.jobs import Job, Traffic
from isobench.parsers.passage import Passage
from isobench.parsers.quantities import INTEGER, NUMBER, PREFIX, SECONDS, prefixed, scaled

JOB = rf"^(.+): \(groupid=(\d+), jobs=\d+\): err= ?(-?{INTEGER})(.*)"
_DIRECTION = r"^ +(read|write|trim|mixed) ?: (?=IOPS=|io=)"
_FIO_3_RATES = rf"IOPS=({NUMBER})({PREFIX}), BW=({NUMBER})({PREFIX})(i?)(B|bit|(?= \())"
_FIO_2_RATES = rf"bw= *({NUMBER}) ?({PREFIX})i?(B|bit)/s, iops= *({NUMBER})({PREFIX}) ?,"
_TIME_UNIT = "([num]sec)"
_SERVER = r"^hostname=.*, fio=.*\n"


def runs(output: Passage) -> Iterator[list[Job]]:
    for run in output.sections(rf"^Starting \d+ (?:process|thread)|(?:{_SERVER})+") or [output]:
        sections = run.sections(JOB)
        if not sections:
            raise run.lacks("a job's results")
        if len(run.sections(_SERVER)) > 1:  # process ids tell nothing here, since those of two servers can agree
            sections[-1].require(r"^All clients: ", "the total of all clients")
        else:
            sections[-1].require(r"^Run status group|^All clients: ", "its 'Run status' summary")
            # --status-interval prints each job again, with the same process id; the last print is the result.
            sections = list({_identity(section): section for section in sections}.values())
        yield [_job(section) for section in sections]
    output.refuse(r"^.+: \(g=\d+\): rw=.*\n?(?:fio-.*\n?)?\Z", "the last run was cut off before it started")


def _identity(section: Passage) -> tuple[object, ...]:
    header = section.require(JOB, "a job's name")
    return header[1], header[2], section.value(r": pid=(\d+)")


def _job(section: Passage) -> Job:
    header = section.require(JOB, "a job's name")
    section.require(r"^ +IO depths +:", f"all figures of job {header[1]!r}")
    traffic = [_traffic(part) for part in section.sections(_DIRECTION)]
    return Job(header[1].strip(), section.first_line, int(header[3]), traffic)


def _traffic(part: Passage) -> Traffic:
    if rates := part.find(_FIO_3_RATES):
        iops = prefixed(rates[1], rates[2], 1000)
        bandwidth = prefixed(rates[3], rates[4], 1024 if rates[5] else 1000) / (8 if rates[6] == "bit" else 1)
    else:
        rates = part.require(_FIO_2_RATES, "readable bandwidth and IOPS")
        iops = prefixed(rates[4], rates[5], 1000)
        bandwidth = prefixed(rates[1], rates[2], 1024) / (8 if rates[3] == "bit" else 1)  # fio 2 prints KB for KiB
    mean = part.find(rf"^ +clat \({_TIME_UNIT}\):.* avg= *({NUMBER}),")
    mean_latency = scaled(mean[2], SECONDS[mean[1]]) if mean else 0
    return Traffic(part.require(_DIRECTION, "a direction")[1], iops, bandwidth, mean_latency, _percentiles(part))


def _percentiles(part: Passage) -> dict[float, float]:
    table = part.find(rf"^ +clat percentiles \({_TIME_UNIT}\):\n((?: +\|.*\n)+)")
    if not table:
        return {}
    cells = re.findall(rf"({NUMBER})th=\[ *({NUMBER})\]", table[2])
    return {float(percent): scaled(value, SECONDS[table[1]]) for percent, value in cells}
