"""Each recorded output yields the numbers that stand in it, converted here from the unit that the tool means."""

import re

import pytest
from parsers.recorded import GOOD, readings_of, text_of, tool_of, values

from isobench.parsers import TOOLS, IoTotals, headline_metrics, io_totals

KIB, MIB, GIB = 2**10, 2**20, 2**30
TCP, UDP, RR = "tcp streams=1", "udp streams=1", "TCP_RR request=1 response=1"
CPU = "cpu threads=1 primes=10000"

# File, case, and metrics with their values. None: the metric must be absent.
EXPECTED = [
    ("fio/v2-bits.txt", "job", {"read_bandwidth": 536999 * KIB / 8, "read_iops": 16781}),
    ("fio/v2-randread.json", "job", {"read_bandwidth": 102773 * KIB, "read_iops": 25693.31, "write_iops": None}),
    ("fio/v2-randread.json", "job", {"read_completion_mean": 38.24e-6, "read_completion_p99": 406e-6}),
    ("fio/v2-interim.json", "job", {"read_iops": 15599.67}),
    ("fio/v2-randrw.txt", "job", {"read_bandwidth": 26062 * KIB, "write_iops": 6492, "write_completion_p99": 748e-6}),
    (
        "fio/v2-terse.txt",
        "job",
        {"read_bandwidth": 34533 * KIB, "write_iops": 8635, "read_completion_mean": 59.298426e-6},
    ),
    ("fio/v3-all-forms.txt", "job", {"read_iops": 12305.694306, "read_completion_p99": 913408e-9}),
    ("fio/v3-bits.txt", "job", {"read_bandwidth": 551 * MIB / 8, "read_iops": 17600}),
    ("fio/v3-clients.txt", "job#2", {"read_iops": 11500}),
    ("fio/v3-clients.txt", "All clients", {"read_iops": 23700, "read_bandwidth": 92.6 * MIB}),
    ("fio/v3-copies-terse.txt", "job#2", {"read_iops": 13836}),
    ("fio/v3-copies.txt", "job#1", {"read_iops": 13300}),
    ("fio/v3-interim.json", "job", {"read_iops": 17446.758874}),
    ("fio/v3-interim.txt", "job", {"read_iops": 18000, "read_completion_mean": 55.15e-6}),
    ("fio/v3-kb-base-1000.txt", "job", {"read_bandwidth": 55.1e6}),
    ("fio/v3-mixed.txt", "job", {"read_iops": 7755, "write_iops": 7822, "mixed_bandwidth": 60.8 * MIB}),
    (
        "fio/v3-randrw.txt",
        "job",
        {"read_bandwidth": 26.4 * MIB, "read_completion_p50": 42e-6, "write_completion_p99": 676e-6},
    ),
    ("fio/v3-slow.json", "job", {"read_bandwidth": 2554}),
    ("fio/v3-terse-2.txt", "job", {"read_iops": 13874, "read_completion_p99": 847e-6}),
    ("fio/v3-terse-5.txt", "job", {"read_iops": 6897, "write_iops": 6943}),
    ("fio/v3-terse.txt", "job", {"write_bandwidth": 21894 * KIB, "read_completion_p50": 54e-6}),
    ("fio/v3-warning-first.json", "job", {"write_bandwidth": 48059 * KIB, "write_completion_mean": 82860.199468e-9}),
    ("fio/v2-randread.json", "job", {"read_latency_mean": 38.28e-6, "read_latency_p99": None}),
    ("fio/v2-terse.txt", "job", {"read_latency_mean": 59.370285e-6, "read_completion_p99": 572e-6}),
    ("fio/v3-submission.txt", "job", {"read_latency_mean": 48.35e-6, "read_latency_p99": None}),
    ("fio/v3-submission.txt", "job", {"read_completion_mean": 910.14e-9, "read_completion_p99": 4256e-9}),
    ("fio/v3-lat-percentiles.txt", "job", {"read_latency_p99": 676e-6, "read_completion_p99": 7008e-9}),
    ("fio/v3-lat-percentiles.json", "job", {"read_latency_p99": 162816e-9, "read_completion_p99": 3920e-9}),
    ("fio/v3-lat-percentiles.json", "job", {"read_latency_mean": 48184.115234e-9, "sync_latency_mean": None}),
    ("fio/v3-randrw-group.json", "job", {"write_latency_p99": 2244608e-9, "write_completion_p99": 2244608e-9}),
    ("fio/v3.12-lat-percentiles.json", "job", {"read_latency_p99": 80384e-9, "read_completion_p99": None}),
    ("fio/v3.12-terse.txt", "job", {"read_latency_p99": None, "read_completion_p99": 82e-6}),
    ("fio/v3-terse-submission.txt", "job", {"read_latency_p99": None, "read_completion_p99": 2e-6}),
    ("fio/v3-terse-submission.txt", "job", {"read_latency_mean": 36.627923e-6, "read_completion_mean": 0.718583e-6}),
    ("fio/v3-terse-lat-percentiles.txt", "job", {"read_latency_p99": 191e-6, "read_completion_p99": None}),
    ("fio/v3-fdatasync.txt", "job", {"sync_latency_mean": 815.75e-6, "sync_latency_p99": 5080e-6}),
    ("fio/v3-fdatasync.txt", "job", {"write_latency_mean": 17.44e-6, "write_latency_p99": None}),
    ("fio/v3-fdatasync.json", "job", {"sync_latency_mean": 726756.750558e-9, "sync_latency_p99": 5406720e-9}),
    ("fio/v3-end-fsync.json", "job", {"write_iops": 30766.013072, "sync_latency_mean": None}),
    # By fio's figures, the syncs of this one-second job took 17 s, one after another.
    (
        "fio/v3-libaio-fsync.json",
        "job",
        {"write_iops": 1349.65035, "sync_latency_mean": None, "sync_latency_p99": None},
    ),
    ("fio/v3-libaio-fsync.txt", "job", {"sync_latency_mean": None, "sync_latency_p99": None}),
    ("fio/v3-copies.txt", "all jobs", {"read_iops": 13300 + 13600, "read_bandwidth": 105 * MIB}),
    (
        "fio/v3-groups.txt",
        "all jobs of group 0",
        {"read_iops": 27600 + 23900 * 301 / 1001, "read_bandwidth": 136 * MIB},
    ),
    ("fio/v3-groups-both-forms.txt", "all jobs of group 0", {"read_iops": (30864 + 8822) / 1.001}),
    ("fio/v3-wait-for.json", "second", {"read_iops": 31507.692308}),
    ("gups/from-hpcc.txt", "words=131072", {"update_rate": 0.757039925e9}),
    ("hpcc/single.txt", "processes=1 n=500", {"hpl_performance": 0.00327602e12, "single_update_rate": 0.75704e9}),
    ("hpcc/single.txt", "processes=1 n=500", {"single_triad_bandwidth": 69.6546e9}),
    ("iperf3/v3.1-server.txt", TCP, {"throughput": 9.88e9, "sent_throughput": None}),
    ("iperf3/v3.1-tcp.txt", TCP, {"throughput": 10.3e9, "retransmits": 0}),
    ("iperf3/v3.1-udp-parallel.txt", "udp streams=2", {"sent_throughput": 9.17e6, "jitter": 0.008e-3}),
    ("iperf3/v3.1-udp.json", UDP, {"sent_throughput": 18047077.005696, "loss": 28.793774, "throughput": None}),
    ("iperf3/v3.1-udp.txt", UDP, {"sent_throughput": 18.1e6, "loss": 15, "throughput": None}),
    ("iperf3/v3.18-bidir.json", "tcp bidir streams=1", {"throughput": 5675866328.354537}),
    ("iperf3/v3.18-bidir.json", "tcp bidir reverse streams=1", {"throughput": 7446129200.053166}),
    ("iperf3/v3.18-bidir.txt", "tcp bidir reverse streams=1", {"throughput": 4.6e9, "retransmits": 11}),
    ("iperf3/v3.18-bytes.txt", TCP, {"throughput": 1535 * MIB * 8}),
    ("iperf3/v3.18-omit-verbose.txt", TCP, {"throughput": 15.6e9, "retransmits": 2}),
    ("iperf3/v3.18-parallel-reverse.txt", "tcp reverse streams=2", {"throughput": 13.9e9, "retransmits": 11}),
    ("iperf3/v3.18-server-output.txt", TCP, {"throughput": 11.2e9}),
    ("iperf3/v3.18-server-reverse.txt", "tcp reverse streams=1", {"sent_throughput": 11.9e9, "throughput": None}),
    ("iperf3/v3.18-server-stopped.json", TCP, {"throughput": 17559870198.016846, "sent_throughput": None}),
    ("iperf3/v3.18-server-stopped.txt", TCP, {"throughput": 23.1e9}),
    ("iperf3/v3.18-server.txt", TCP, {"throughput": 11.4e9}),
    ("iperf3/v3.18-stream.json", TCP, {"throughput": 10950989687.364737}),
    ("iperf3/v3.18-tcp.json", TCP, {"throughput": 10750644426.92883, "retransmits": 26}),
    ("iperf3/v3.18-tcp.txt", TCP, {"throughput": 12.1e9, "sent_throughput": 12.2e9, "retransmits": 13}),
    ("iperf3/v3.18-timestamps.txt", TCP, {"throughput": 10.2e9}),
    ("iperf3/v3.18-udp.json", UDP, {"throughput": 20124312.57602042, "jitter": 0.1550160673662411e-3}),
    ("iperf3/v3.18-udp.txt", UDP, {"throughput": 20.2e6, "jitter": 0.143e-3, "loss": 0}),
    ("lcov/branches.info", "", {"files": 1, "lines": 6, "lines_hit": 5, "branches": 2, "branches_hit": 1}),
    ("lcov/initial.info", "", {"lines": 6, "lines_hit": 0, "branches": None}),
    ("linpack/hpl-from-hpcc.txt", "WR11C2R4 n=500 nb=80 grid=1x1", {"performance": 3.276e9}),
    ("mpstat/am-pm.txt", "cpu=all", {"usr": 34.83, "sys": 13.93}),
    ("mpstat/colours.txt", "cpu=all", {"usr": 48.74, "sys": 2.51}),
    ("mpstat/everything.txt", "cpu=all", {"usr": 43.63, "idle": 48.53}),
    ("mpstat/german.txt", "cpu=all", {"usr": 49.75, "idle": 43.78}),
    ("mpstat/intervals.json", "cpu=all", {"usr": (41.87 + 35.32) / 2}),
    ("mpstat/intervals.txt", "cpu=all", {"usr": 40.94, "steal": 0.25}),
    ("mpstat/korean.txt", "cpu=all", {"usr": 41.58}),
    ("mpstat/since-boot.txt", "cpu=all", {"usr": 46.61, "nice": 4.4}),
    ("mpstat/topology.txt", "cpu=all", {"usr": 33.99}),
    ("mpstat/topology.txt", "cpu=1", {"usr": 67.33, "sys": 32.67}),
    ("mpstat/whole.txt", "cpu=all", {"usr": 40, "idle": 49}),
    ("netperf/all-keys.txt", RR, {"transaction_rate": 68449.87, "latency_p99": 41e-6}),
    ("netperf/confidence.txt", RR, {"transaction_rate": 61447.61}),
    ("netperf/demo-csv.txt", "TCP_RR", {"transaction_rate": 62175.87, "latency_p99": 45e-6}),
    ("netperf/no-banner-keys.txt", "", {"transaction_rate": 50848.32}),
    ("netperf/omni-burst-keys.txt", "OMNI_SEND|RECV", {"transaction_rate": 123404.25}),
    ("netperf/omni-csv.txt", "OMNI_SEND", {"throughput": 17441.51e6}),
    ("netperf/omni-rr.txt", "OMNI_SEND|RECV request=1 response=1", {"transaction_rate": 63333.56}),
    ("netperf/rr-burst.txt", f"{RR} burst=8", {"transaction_rate": 67030.4}),
    ("netperf/rr-burst-keys.txt", "TCP_RR burst=7", {"transaction_rate": 126638.45}),
    ("netperf/rr-columns.txt", "TCP_RR", {"transaction_rate": 29927.82, "latency_p50": 16e-6, "latency_p99": 305e-6}),
    ("netperf/rr-csv.txt", "TCP_RR", {"transaction_rate": 62484.44, "latency_mean": 15.95e-6}),
    ("netperf/rr-keys.txt", "TCP_RR", {"transaction_rate": 53678.79, "latency_p99": 48e-6}),
    ("netperf/rr-megabits-cpu.txt", RR, {"throughput": 0.95e6, "transaction_rate": None}),
    ("netperf/rr-megabits.txt", RR, {"throughput": 0.67e6, "transaction_rate": None}),
    ("netperf/rr-paced.txt", "TCP_RR", {"transaction_rate": 99.98, "latency_mean": 208.73e-6}),
    ("netperf/tcp-crr.txt", "TCP_CRR request=1 response=1", {"transaction_rate": 13075.11}),
    ("netperf/tcp-rr-verbose.txt", RR, {"transaction_rate": 65373.07}),
    ("netperf/tcp-rr.txt", "TCP_RR request=64 response=1024", {"transaction_rate": 52170.54}),
    ("netperf/tcp-stream-cpu.txt", "TCP_STREAM", {"throughput": 12083.5e6}),
    ("netperf/tcp-stream-mbytes.txt", "TCP_STREAM", {"throughput": 1592.06 * MIB * 8}),
    ("netperf/tcp-stream-verbose.txt", "TCP_STREAM", {"throughput": 15309.31e6}),
    ("netperf/tcp-stream.txt", "TCP_STREAM", {"throughput": 13413.8e6}),
    ("netperf/udp-keys.txt", "UDP_STREAM", {"throughput": 23472.08e6}),
    ("netperf/udp-rr-cpu.txt", "UDP_RR request=1 response=1", {"transaction_rate": 10092.08}),
    ("netperf/udp-stream-cpu.txt", "UDP_STREAM message=1024", {"throughput": 468.5e6}),
    ("netperf/udp-stream.txt", "UDP_STREAM message=1024", {"throughput": 520.51e6}),
    ("nuttcp/intervals.txt", "tcp", {"throughput": 12488.883e6, "retransmits": 18}),
    ("nuttcp/parse-udp.txt", "udp", {"throughput": 0.9999e6, "loss": 0}),
    ("nuttcp/parse.txt", "tcp", {"throughput": 20770.1154e6, "retransmits": 1}),
    ("nuttcp/running.txt", "tcp", {"throughput": 22470.1611e6}),
    ("nuttcp/streams.txt", "tcp", {"throughput": 20283.0992e6}),
    ("nuttcp/udp-jitter.txt", "udp", {"throughput": 19.9867e6}),
    ("nuttcp/udp.txt", "udp", {"throughput": 19.9855e6, "loss": 0}),
    ("nuttcp/verbose-parse.txt", "tcp", {"throughput": 21190.1778e6, "retransmits": 5}),
    ("nuttcp/verbose-receive.txt", "tcp", {"throughput": 18695.1843e6, "retransmits": 1}),
    ("nuttcp/verbose-udp.txt", "udp", {"throughput": 1.0022e6}),
    ("nuttcp/verbose.txt", "tcp", {"throughput": 18178.0324e6, "retransmits": 5}),
    ("ping/busybox.txt", "size=56", {"latency_min": 0.04e-3, "latency_mean": 0.056e-3, "latency_max": 0.072e-3}),
    ("ping/inetutils.txt", "size=56", {"latency_mean": 0.209e-3, "loss": 0}),
    ("ping/iputils-german.txt", "size=56", {"latency_mean": 0.014e-3}),
    ("ping/iputils-ipv6.txt", "size=1000", {"latency_mean": 0.042e-3}),
    ("ping/iputils.txt", "size=56", {"latency_mean": 0.052e-3, "loss": 0}),
    ("pmap/sleep.txt", "", {"writable_mapped": 356 << 10, "executable_mapped": (20 + 1368 + 8 + 152) << 10}),
    ("redis-benchmark/command.csv", 'eval return "a,b" 0', {"throughput": 21978.02}),
    ("redis-benchmark/command.txt", "set a:b 1", {"throughput": 27397.26}),
    ("redis-benchmark/full.txt", "GET clients=5 payload=3", {"throughput": 14285.71, "latency_p99": 2.135e-3}),
    ("redis-benchmark/latency.csv", "GET", {"throughput": 39215.69, "latency_mean": 0.98e-3, "latency_max": 3.055e-3}),
    ("redis-benchmark/pipeline.txt", "GET clients=2 payload=3 threads=2", {"throughput": 825.4}),
    ("redis-benchmark/quiet.txt", "SET", {"throughput": 38167.94, "latency_p50": 0.575e-3}),
    ("redis-benchmark/valkey.txt", "SET clients=5 payload=3", {"throughput": 50000}),
    ("stream/fortran.txt", "elements=2000000", {"copy_bandwidth": 41183.7e6, "triad_bandwidth": 36866.3e6}),
    ("stream/openmp.txt", "elements=2000000 threads=2", {"triad_bandwidth": 88069.4e6}),
    ("stress-ng/v0.15-brief.txt", "switch workers=1", {"throughput": 148400.4, "operations": 148470}),
    ("stress-ng/v0.19-brief.txt", "cpu workers=1", {"throughput": 426.34, "operations": 427}),
    ("stress-ng/v0.19-full.txt", "matrix workers=1", {"throughput": 3004.54}),
    ("stress-ng/v0.19-scientific.txt", "cpu workers=1", {"throughput": 1166.2}),
    ("stress-ng/v0.19-skipped.txt", "cpu workers=1", {"throughput": 1167.99}),
    ("stress-ng/v0.19.yaml", "switch", {"throughput": 71600.403525, "operations": 71753}),
    ("sysbench/v0.4-cpu.txt", CPU, {"throughput": 4604 / 1.0003, "latency_mean": 0.22e-3, "latency_p95": 0.25e-3}),
    ("sysbench/v0.4-fileio.txt", "fileio random r/w threads=1 block=16384", {"bandwidth": 1.1365 * GIB}),
    (
        "sysbench/v0.4-memory.txt",
        "memory write threads=1 block=1024",
        {"bandwidth": 6054.04 * MIB, "latency_mean": None},
    ),
    (
        "sysbench/v1.0-cpu.txt",
        CPU,
        {"throughput": 3857.61, "total_time": 1.0003, "events": 3864, "latency_mean": 0.26e-3},
    ),
    (
        "sysbench/v1.0-fileio-direct.txt",
        "fileio random read threads=1 block=16384 flags=directio",
        {"read_bandwidth": 231.29 * MIB, "write_bandwidth": None},
    ),
    ("sysbench/v1.0-fileio.txt", "fileio random r/w threads=1 block=16384", {"write_bandwidth": 714.61 * MIB}),
    ("sysbench/v1.0-final-fsync.txt", "fileio random write threads=2 block=4096", {"total_time": 2.5134}),
    ("sysbench/v1.0-histogram.txt", f"{CPU} rate=5", {"throughput": 3.99, "latency_p99": 0.29e-3}),
    ("sysbench/v1.0-memory.txt", "memory read threads=1 block=1048576", {"bandwidth": 52921.44 * MIB}),
    ("sysbench/v1.0-mutex.txt", "threads=2", {"total_time": 0.5415, "latency_mean": 526.11e-3}),
    ("sysbench/v1.0-oltp-point.txt", "oltp point-select threads=1", {"throughput": 15476.26}),
    ("sysbench/v1.0-oltp-read-only.txt", "oltp read-only threads=1", {"query_throughput": 10862.23}),
    ("sysbench/v1.0-oltp-write-only.txt", "oltp write-only threads=1", {"throughput": 1434.7}),
    ("sysbench/v1.0-oltp.txt", "oltp threads=2", {"throughput": 777.76, "errors": 244, "latency_p95": 5.99e-3}),
    ("sysbench/v1.0-small-block.txt", "memory write threads=1", {"bandwidth": 2526.83 * MIB}),
    ("tinymembench/x86.txt", "", {"c_copy_bandwidth": 21546.2e6, "standard_memcpy_bandwidth": 21417.6e6}),
    ("tinymembench/x86.txt", "pages=small block=67108864", {"single_read_latency": 212.9e-9}),
    ("tinymembench/x86.txt", "pages=huge block=67108864", {"dual_read_latency": 164.4e-9}),
    ("ycsb/array.json", "READ+UPDATE", {"throughput": 349.04013961605585, "read_latency_mean": 2571.3548387096776e-6}),
    ("ycsb/histogram.txt", "workloada READ+UPDATE", {"read_latency_mean": 2561.829787e-6, "read_latency_p99": None}),
    ("ycsb/intended.txt", "workloada READ+UPDATE target=200", {"read_latency_p99.9": 7019e-6}),
    ("ycsb/intended.txt", "workloada READ+UPDATE target=200", {"read_intended_latency_p99.9": 43135e-6}),
    ("ycsb/intended.txt", "workloada READ+UPDATE target=200", {"cleanup_intended_latency_mean": None}),
    (
        "ycsb/intended-only.txt",
        "READ+UPDATE target=500",
        {"read_intended_latency_p99": 565247e-6, "read_latency_p99": None},
    ),
    ("ycsb/load.txt", "workloada INSERT", {"throughput": 275.4820936639118, "insert_latency_p99": 7871e-6}),
    ("ycsb/objects.json", "READ+UPDATE", {"throughput": 316.45569620253167}),
    ("ycsb/raw.txt", "workloada READ+UPDATE", {"read_latency_mean": 3046e-6, "read_latency_p99": 4948e-6}),
    (
        "ycsb/read-modify-write.txt",
        "workloada READ+READ-MODIFY-WRITE+UPDATE",
        {"read_modify_write_latency_p99": 10687e-6},
    ),
    ("ycsb/run.txt", "workloada READ+UPDATE threads=2", {"throughput": 564.9717514124294, "read_latency_p99": 7107e-6}),
]
UNITS = [
    ("latency|completion|jitter", "s", "lower"),
    ("bandwidth", "B/s", "higher"),
    ("iops|_rate", "op/s", "higher"),
    ("performance", "FLOP/s", "higher"),
    ("loss", "%", "lower"),
    ("mapped", "B", "lower"),
    ("retransmits|errors", "count", "lower"),
]


@pytest.mark.parametrize(("name", "case", "metrics"), EXPECTED, ids=[row[0] for row in EXPECTED])
def test_values(name, case, metrics):
    readings = readings_of(name)
    for metric, value in metrics.items():
        assert values(readings, case, metric) == ([] if value is None else [pytest.approx(value, rel=1e-9)]), metric


def test_every_tool_and_every_fixture_has_expected_values():
    assert {row[0] for row in EXPECTED} == set(GOOD)
    assert set(map(tool_of, GOOD)) == set(TOOLS)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_metric_has_the_unit_and_direction_of_its_kind(tool):
    throughput = ("throughput", "bit/s" if tool in ("iperf3", "netperf", "nuttcp") else "op/s", "higher")
    readings = [each for name in GOOD if tool_of(name) == tool for each in readings_of(name)]
    for reading in readings:
        kinds = [kind[1:] for kind in (*UNITS, throughput) if re.search(kind[0], reading.metric)]
        assert (reading.unit, reading.better) in (kinds or [("%", ""), ("count", ""), ("s", "")]), reading
    assert headline_metrics(tool) <= {each.metric for each in readings}


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("fio/v2-randread.json", IoTotals(102876 * KIB, 25719, 0, 0)),
        ("fio/v3-interim.json", IoTotals(428843008, 104698, 0, 0)),
        ("fio/v3-warning-first.json", IoTotals(0, 0, 49262592, 12027)),
    ],
)
def test_fio_totals(name, totals):
    assert io_totals("fio", text_of(name)) == totals
