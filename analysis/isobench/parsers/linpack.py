"""HPL, and Intel's shared-memory LINPACK."""

from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.quantities import NUMBER, scaled
from isobench.parsers.tool_output import ToolOutput

_HPL_OPENING = r"HPLinpack \d.*High-Performance Linpack"
_HPL_ROW = rf"^(W[RC\d]\w+) +(\d+) +(\d+) +(\d+) +(\d+) +{NUMBER} +(\S+)"
_INTEL_OPENING = r"Intel\(R\) (?:Optimized )?LINPACK (?:Benchmark )?data"
_INTEL_SUMMARY = r"^Performance Summary \(GFlops\)"
_GIGA = 10**9


def _read(output: ToolOutput) -> Iterator[Reading]:
    if output.find(f"{_INTEL_OPENING}|{_INTEL_SUMMARY}"):
        for run in output.runs(_INTEL_OPENING, _INTEL_SUMMARY):
            yield from _intel(run)
    else:
        for run in output.sections(_HPL_OPENING) or [output]:
            yield from _hpl(run)


def _hpl(run: ToolOutput) -> Iterator[Reading]:
    run.require(_HPL_ROW, "a row of results")
    for test in run.sections(_HPL_ROW):
        test.require(r"\.\.\. PASSED", "a passed residual check")
        variant, size, block, rows, columns, _ = test.require(_HPL_ROW, "a row of results").groups()
        gigaflops = test.require(rf"\A(?:\S+ +){{6}}({NUMBER})\s", "a finite rate")[1]
        case = case_name(variant, n=size, nb=block, grid=f"{rows}x{columns}")
        yield Reading(case, "performance", scaled(gigaflops, _GIGA), "FLOP/s", "higher")
    if run.find(_HPL_OPENING):
        run.require(r"^Finished +\d+ tests|End of Tests", "its count of finished tests")


def _intel(run: ToolOutput) -> Iterator[Reading]:
    run.require(_INTEL_SUMMARY, "its performance summary")
    summary = run.sections(_INTEL_SUMMARY)[0]
    summary.require(r"Residual checks PASSED|End of tests", "its residual checks")
    for row in summary.find_all(rf"^(\d+) +(\d+) +\d+ +({NUMBER}) +({NUMBER}) *$"):
        case = case_name(n=row[1], lda=row[2], threads=run.value(r"Number of threads: (\d+)"))
        yield Reading(case, "performance", scaled(row[3], _GIGA), "FLOP/s", "higher")
        yield Reading(case, "best_performance", scaled(row[4], _GIGA), "FLOP/s", "higher")


PARSER = Parser(
    signature=rf"{_HPL_OPENING}|^T/V +N +NB|Column=\d+ Fraction=|{_INTEL_OPENING}|{_INTEL_SUMMARY}",
    failure=r"\.\.\. FAILED|HPL ERROR|Residual checks FAILED|e[-+]\d+ +FAIL|\b[1-9]\d* tests completed and failed",
    read=_read,
    metrics=("performance", "best_performance"),
    headline=frozenset({"performance"}),
)
