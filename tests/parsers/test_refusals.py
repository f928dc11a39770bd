"""`isobench parse` prints CSV, or exits 2 with the file, the place and the cause."""

import csv
import re

import pytest
from parsers.recorded import FIXTURES, GOOD, REFUSED, text_of, tool_of

from isobench.errors import InputError
from isobench.input_files import SIZE_LIMIT
from isobench.parsers import TOOLS, parse

CAUSES = {
    "fio/refused/v3-disk-full.txt": "No space left on device",
    "fio/refused/v3-interim-terse.txt": "--status-interval",
    "fio/refused/v3-interrupted.txt": "terminating on signal 2",
    "fio/refused/v3-no-file.json": "Invalid argument",
    "fio/refused/v3-terse-mixed.txt": "unified_rw_reporting",
    "iperf3/refused/v3.18-interrupted-stdout.txt": "interrupted",
    "iperf3/refused/v3.18-interrupted.txt": "the client has terminated",
    "iperf3/refused/v3.18-refused.json": "Connection refused",
    "mpstat/refused/killed.json": "cut off",
    "mpstat/refused/killed.txt": "without its averages",
    "netperf/refused/brief.txt": "under its name",
    "netperf/refused/csv-rows-under-one-banner.txt": "line 4: a second result",
    "netperf/refused/no-banner.txt": "not netperf output",
    "netperf/refused/refused.txt": "establish control",
    "netperf/refused/rows-under-one-banner.txt": "line 9: a second result",
    "netperf/refused/udp-rr-stalled.txt": "5902.36 transactions a second at a mean latency of 25.86 us make 0.153 "
    "requests in flight, not 1; a packet was probably lost",
    "nuttcp/refused/interrupted.txt": "transfer interrupted",
    "nuttcp/refused/refused.txt": "Connection refused",
    "ping/refused/no-reply.txt": "no reply came",
    "ping/refused/no-route.txt": "Network is unreachable",
    "redis-benchmark/refused/error.txt": "WRONGTYPE",
    "redis-benchmark/refused/killed.txt": "cut off",
    "redis-benchmark/refused/refused.txt": "Connection refused",
    "redis-benchmark/refused/too-short.txt": "too short to time",
    "stress-ng/refused/v0.19-concurrent.txt": "side by side",
    "stress-ng/refused/v0.19-no-metrics.txt": "--metrics",
    "sysbench/refused/v1.0-checkpoints.txt": "checkpoints",
    "sysbench/refused/v1.0-concurrent.txt": "side by side",
    "sysbench/refused/v1.0-no-files.txt": "Cannot open file",
    "ycsb/refused/unknown-db.txt": "NullPointerException",
    "ycsb/refused/verify.txt": "Return=ERROR",
}
# A good output, a text in it, what a failed run has there, and the cause.
SPOILED = [
    ("fio/v3-slow.json", '"error" : 0', '"error" : 5', "error 5"),
    ("fio/v3-randrw.txt", "err= 0", "err= 5", "error 5"),
    ("fio/v3-terse.txt", "job;0;0", "job;0;28", "error 28"),
    ("fio/v3-slow.json", "4.990020", "0.0", "reports 0 for job read_iops"),
    ("gups/from-hpcc.txt", "(passed)", "(failed)", "failed"),
    ("hpcc/single.txt", "Success=1", "Success=0", "Success=0"),
    ("hpcc/single.txt", "HPL_N=500", "HPL_N=0", "HPL did not run"),
    ("linpack/hpl-from-hpcc.txt", "PASSED", "FAILED", "FAILED"),
    ("netperf/all-keys.txt", "REQUEST_SIZE=1", "REQUEST_SIZE=1e999", "not a finite number"),
    ("netperf/rr-burst-keys.txt", "burst 7", "burst 31", "7.98 requests in flight, not 32"),
    ("netperf/rr-burst-keys.txt", "burst 7", "burst 5", "7.98 requests in flight, not 6"),
    ("netperf/omni-burst-keys.txt", "P99_LATENCY=68", "BURST_SIZE=15", "3.98 requests in flight, not 16"),
    ("stream/openmp.txt", "Solution Validates", "Failed Validation on array a[]", "Failed Validation"),
    ("stress-ng/v0.19-brief.txt", "failed: 0", "failed: 1: cpu (1)", "failed: 1"),
    ("stress-ng/v0.19-brief.txt", "skipped: 0", "cpu: WARNING: finished prematurely after just 0.1s", "prematurely"),
    ("ycsb/run.txt", "[READ], Return=OK", "[READ], Return=NOT_FOUND", "NOT_FOUND"),
]
MAIN_NUMBERS = {
    "fio/v3-slow.json": "4.990020",
    "fio/v3-randrw.txt": "6763",
    "fio/v3-terse.txt": "5446",
    "gups/from-hpcc.txt": "0.757039925",
    "hpcc/single.txt": "69.6546",
    "iperf3/v3.18-tcp.json": "10750644426.928829",
    "iperf3/v3.18-tcp.txt": "12.1",
    "linpack/hpl-from-hpcc.txt": "3.276e+00",
    "mpstat/intervals.txt": "40.94",
    "mpstat/intervals.json": "41.87",
    "netperf/rr-csv.txt": "62484.44",
    "netperf/rr-keys.txt": "53678.79",
    "netperf/tcp-stream.txt": "13413.80",
    "nuttcp/udp.txt": "19.9855",
    "ping/iputils.txt": "0.052",
    "redis-benchmark/latency.csv": "39215.69",
    "redis-benchmark/quiet.txt": "38167.94",
    "stream/openmp.txt": "88069.4",
    "stress-ng/v0.19-brief.txt": "426.34",
    "stress-ng/v0.19.yaml": "426.336756",
    "sysbench/v1.0-cpu.txt": "3857.61",
    "sysbench/v1.0-fileio.txt": "1071.91",
    "tinymembench/x86.txt": "21546.2",
    "ycsb/run.txt": "564.9717514124294",
    "ycsb/load.txt": "2559.32",
}


@pytest.fixture
def refusal(isobench, tmp_path):
    def refuse(tool, text):
        path = tmp_path / "output.txt"
        path.write_bytes(text.encode())
        result = isobench("parse", tool, path)
        assert (result.exit_code, result.stdout) == (2, "")
        assert re.search(rf"{re.escape(str(path))}: line \d+: ", result.stderr)
        return result.stderr

    return refuse


def test_prints_csv_in_unprefixed_units(isobench):
    result = isobench("parse", "iperf3", FIXTURES / "iperf3/v3.18-udp.txt")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "case,metric,value,unit",
        "udp streams=1,throughput,20200000,bit/s",
        "udp streams=1,sent_throughput,20200000,bit/s",
        "udp streams=1,jitter,0.000143,s",
        "udp streams=1,loss,0,%",
    ]


def test_a_job_name_stays_text_in_a_spreadsheet(isobench, tmp_path):
    (tmp_path / "fio.json").write_text(text_of("fio/v3-slow.json").replace('"job"', '"=SUM(1,2)"'))
    rows = csv.DictReader(isobench("parse", "fio", tmp_path / "fio.json").stdout.splitlines())
    assert {row["case"] for row in rows} == {"'=SUM(1,2)"}


@pytest.mark.parametrize("name", REFUSED)
def test_a_failed_run(refusal, name):
    assert CAUSES[name] in refusal(tool_of(name), text_of(name))


@pytest.mark.parametrize(("name", "good", "bad", "cause"), SPOILED)
def test_a_failure_that_looks_like_a_result(refusal, name, good, bad, cause):
    assert cause in refusal(tool_of(name), text_of(name).replace(good, bad))


@pytest.mark.parametrize("complaint", ["verify: bad magic header 0", "crc32c: verify failed at file job.0.0"])
def test_a_fio_result_whose_data_did_not_verify(refusal, complaint):
    assert f"line 1: fio failed: {complaint!r}" in refusal("fio", f"{complaint}\n{text_of('fio/v3-slow.json')}")


@pytest.mark.parametrize("word", ["nan", "-nan", "NaN", "inf"])
@pytest.mark.parametrize(("name", "number"), MAIN_NUMBERS.items())
def test_a_result_that_is_not_a_number(name, number, word):
    with pytest.raises(InputError, match=r"^line \d+: "):
        parse(tool_of(name), text_of(name).replace(number, word))


@pytest.mark.parametrize("tool", TOOLS)
def test_an_empty_file(refusal, tool):
    assert "empty" in refusal(tool, " \n")


@pytest.mark.parametrize("tool", TOOLS)
def test_the_output_of_another_tool(tool):
    for name in GOOD:
        if tool_of(name) != tool:
            with pytest.raises(InputError, match=f"^line 1: this is not {tool} output.* of {tool_of(name)}$"):
                parse(tool, text_of(name))


def test_a_failed_run_between_good_ones_names_its_line(refusal):
    good = text_of("ping/iputils.txt")
    line = good.count("\n") + 4
    assert f"line {line}: ping failed" in refusal("ping", good + text_of("ping/refused/no-reply.txt") + good)


def test_a_file_past_the_size_limit(isobench, tmp_path):
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(SIZE_LIMIT + 1)
    result = isobench("parse", "fio", tmp_path / "huge")
    assert result.exit_code == 2
    assert "huge: larger than the limit of 256 MiB" in result.stderr


@pytest.mark.parametrize(
    ("tool", "name", "cause"),
    [("fio", "absent", "No such file"), ("fio", "fio", "Is a directory"), ("iperf", "absent", "choose one of fio, ")],
)
def test_a_wrong_argument(isobench, tool, name, cause):
    result = isobench("parse", tool, FIXTURES / name)
    assert result.exit_code == 2
    assert cause in result.stderr
