"""Forms of which there is no recording. These inputs are written out in each tool's format, with round numbers."""

import pytest
from parsers.recorded import text_of, values

from isobench.errors import InputError
from isobench.parsers import parse

INTEL_LINPACK = """\
Intel(R) Optimized LINPACK Benchmark data
Number of threads: 4
Size   LDA    Align. Time(s)    GFlops   Residual     Residual(norm) Check
1000   1008   4      0.020      30.0000  1.000000e-12 3.000000e-02   pass
1000   1008   4      0.015      40.0000  1.000000e-12 3.000000e-02   pass

Performance Summary (GFlops)

Size   LDA    Align.  Average  Maximal
1000   1008   4       35.0000  40.0000

Residual checks PASSED
"""
REDIS_5 = """\
GET: 900.00\r====== GET ======
  1000 requests completed in 1.00 seconds
  4 parallel clients
  3 bytes payload
  keep alive: 0

100.00% <= 1 milliseconds
1000.00 requests per second
"""
SYSBENCH_1_1 = """\
Running the test with following options:
Number of threads: 2
Block size 4KiB
Doing random read test

Throughput:
         read:  IOPS=2560.00 10.00 MiB/s (10.49 MB/s)
         write: IOPS=0.00 0.00 MiB/s (0.00 MB/s)

Latency (ms):
         avg:                                  0.75
         sum:                              20000.00
"""
ONE_LINE_MORE = "SF:/tmp/c/sign.c\nDA:3,1\nDA:99,0\nend_of_record\n"


@pytest.mark.parametrize(
    ("tool", "text", "case", "metric", "value"),
    [
        ("linpack", INTEL_LINPACK, "n=1000 lda=1008 threads=4", "performance", 35e9),
        ("linpack", INTEL_LINPACK, "n=1000 lda=1008 threads=4", "best_performance", 40e9),
        ("redis-benchmark", REDIS_5, "GET clients=4 payload=3 keepalive=0", "throughput", 1000),
        ("redis-benchmark", "GET: 900.00\rGET: 1000.00 requests per second\n", "GET", "throughput", 1000),
        ("redis-benchmark", '"SET","2000.00"\n"GET","1000.00"\n', "GET", "throughput", 1000),
        ("sysbench", SYSBENCH_1_1, "fileio random read threads=2 block=4096", "read_bandwidth", 10 * 2**20),
        ("sysbench", SYSBENCH_1_1, "fileio random read threads=2 block=4096", "read_iops", 2560),
        (
            "netperf",
            "OMNI TEST to a\nThroughput Throughput\n           Units\n9.50       Trans/s\n",
            "OMNI",
            "transaction_rate",
            9.5,
        ),
        ("lcov", text_of("lcov/branches.info") + ONE_LINE_MORE, "", "lines", 7),
        ("lcov", text_of("lcov/branches.info") + ONE_LINE_MORE, "", "lines_hit", 6),
        ("fio", text_of("fio/v3-clients.txt").replace("pid=26", "pid=25"), "job#1", "read_iops", 12200),
    ],
    ids=lambda value: str(value)[:20],
)
def test_value(tool, text, case, metric, value):
    assert values(parse(tool, text), case, metric) == [value]


@pytest.mark.parametrize(
    ("opening", "counts"),
    [
        ("PING a (::1) 56(84) Bytes an Daten.", "8 Pakete übertragen, 7 empfangen, 12,5% Paketverlust, Zeit 7ms"),
        ("PING a (::1) 56(84) octets de données.", "8 paquets transmis, 7 reçus, +1 erreurs, 12,5 % paquets perdus"),
        ("PING a (::1) 56(84) 字节的数据。", "已发送 8 个包\uff0c 已接收 7 个包, 12.5% 包丢失"),
        ("PING6(104=40+8+56 bytes) ::1 --> ::1", "8 packets transmitted, 7 packets received, 12.5% packet loss"),
    ],
)
def test_ping_in_other_languages_and_on_bsd(opening, counts):
    readings = parse("ping", f"{opening}\n\n{counts}\nrtt min/moy/max/mdev = 1,000/2,500/4,000/0,500 ms\n")
    assert values(readings, "size=56", "latency_mean") == [0.0025]
    assert values(readings, "size=56", "loss") == [12.5]


@pytest.mark.parametrize(
    ("tool", "text"),
    [
        ("linpack", INTEL_LINPACK.replace("pass\n", "FAIL\n", 1)),
        ("linpack", INTEL_LINPACK.partition("Residual checks")[0]),
        ("lcov", text_of("lcov/branches.info") + ONE_LINE_MORE[:1]),
        ("lcov", text_of("lcov/branches.info") + ONE_LINE_MORE[:-5]),
        ("fio", text_of("fio/v3-clients.txt").partition("All clients")[0]),
        ("fio", text_of("fio/v3-interim.json").partition("\n}\n")[0] + "\n}\n"),
        ("netperf", text_of("netperf/rr-keys.txt").partition("_UNITS")[0]),
        ("ycsb", text_of("ycsb/read-modify-write.txt").partition("[READ-MODIFY-WRITE]")[0]),
        ("ycsb", text_of("ycsb/read-modify-write.txt").partition("[UPDATE]")[0]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refused_though_a_result_is_there(tool, text):
    with pytest.raises(InputError, match=r"cut off|failed"):
        parse(tool, text)


def test_ycsb_json_takes_the_intended_names_from_its_own_command_line():
    plain = text_of("ycsb/objects.json")
    readings = parse("ycsb", plain.replace(" -t ", " -t -p measurement.interval=intended ") + "\n" + plain)
    means = [each.metric for each in readings if each.metric.startswith("read") and each.metric.endswith("mean")]
    assert means == ["read_intended_latency_mean", "read_latency_mean"]
