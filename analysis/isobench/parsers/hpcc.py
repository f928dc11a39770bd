"""The HPC Challenge suite's `hpccoutf.txt`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.quantities import NUMBER, scaled
from isobench.parsers.tool_output import ToolOutput

_OPENING = r"This is the DARPA/DOE HPC Challenge"
_SUMMARY = r"^Begin of Summary section"
_GIGA = 10**9
# "Single" is one process alone; "Star" is the mean for each process while all run at once.
_MODES = ("Single", "Star")
_RESULTS = {
    "HPL_Tflops": ("hpl_performance", 10**12, "FLOP/s"),
    **{f"{mode}DGEMM_Gflops": (f"{mode.lower()}_dgemm_performance", _GIGA, "FLOP/s") for mode in _MODES},
    **{f"{mode}FFT_Gflops": (f"{mode.lower()}_fft_performance", _GIGA, "FLOP/s") for mode in (*_MODES, "MPI")},
    **{f"{mode}RandomAccess_GUPs": (f"{mode.lower()}_update_rate", _GIGA, "op/s") for mode in (*_MODES, "MPI")},
    **{
        f"{mode}STREAM_{kernel}": (f"{mode}_{kernel}_bandwidth".lower(), _GIGA, "B/s")
        for mode in _MODES
        for kernel in ("Copy", "Scale", "Add", "Triad")
    },
    "PTRANS_GBs": ("ptrans_bandwidth", _GIGA, "B/s"),
}


def _read(output: ToolOutput) -> Iterator[Reading]:
    for run in output.runs(_OPENING, _SUMMARY):
        run.require(r"^End of Summary section", "a whole summary")
        run.require(r"^Success=1", "Success=1")
        run.refuse(r"^HPL_N=(?:0|-\d+)$", "hpcc failed: HPL did not run")  # Success stays 1 after that
        summary = {entry[1]: entry for entry in run.find_all(r"^(\w+)=(\S*)")}
        case = case_name(processes=run.value(r"^CommWorldProcs=(\d+)"), n=run.value(r"^HPL_N=(\d+)"))
        for key, (metric, factor, unit) in _RESULTS.items():
            if not (entry := summary.get(key)):
                continue
            if not re.fullmatch(f"-?{NUMBER}", entry[2]):
                raise run.error(f"{key} is {entry[2][:40]!r}; the problem is too small to time", entry.start())
            if float(entry[2]) > 0:  # a test that was not run has 0 or -1
                yield Reading(case, metric, scaled(entry[2], factor), unit, "higher")


_SUITE = Parser(
    signature=f"{_OPENING}|{_SUMMARY}",
    failure=r"^Success=0|HPL ERROR|\.\.\. FAILED|Failed Validation|locations \(failed\)|Node\(s\) with error [1-9]",
    read=_read,
    metrics=("*_performance", "*_update_rate", "*_bandwidth"),
    headline=frozenset({"hpl_performance", "single_triad_bandwidth", "single_update_rate"}),
)


def _part(names: dict[str, str], headline: set[str]) -> Parser:
    """One benchmark of the suite, under the names that its own parser gives, and summed over the processes."""

    def read(output: ToolOutput) -> Iterator[Reading]:
        processes = int(output.require(r"^CommWorldProcs=(\d{1,6})$", "its count of processes")[1])
        found = [reading for reading in _read(output) if reading.metric in names]
        if len(found) != len(names):
            raise output.lacks(f"one result for each of {', '.join(names)}")
        for reading in found:
            value = scaled(reading.value, processes if reading.metric.startswith("star_") else 1)
            yield replace(reading, metric=names[reading.metric], value=value)

    return replace(_SUITE, read=read, metrics=tuple(names.values()), headline=frozenset(headline))


_PARTS = {
    "hpcc-linpack": _part({"hpl_performance": "performance"}, {"performance"}),
    "hpcc-randomaccess": _part({"star_update_rate": "update_rate"}, {"update_rate"}),
    "hpcc-stream": _part(
        {f"star_{kernel}_bandwidth": f"{kernel}_bandwidth" for kernel in ("copy", "scale", "add", "triad")},
        {"copy_bandwidth", "triad_bandwidth"},
    ),
}
# It prints the output of these tools, some of it twice under different conditions.
PARSER = replace(_SUITE, includes=("gups", "linpack", "stream"), parts=_PARTS)
