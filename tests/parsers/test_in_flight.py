"""Little's law on recorded runs, whose depth is known."""

import json

import pytest
from parsers.recorded import FIXTURES, text_of, tool_of, values

from isobench.errors import InputError
from isobench.parsers import in_flight, parse, parse_file

STALLED = "netperf/refused/udp-rr-stalled.txt"


@pytest.mark.parametrize(
    ("name", "runtime", "requests"),
    [
        ("fio/v2-randread.json", None, 25693.31 * 38.28e-6),
        ("fio/v3-lat-percentiles.json", None, 4096 * 48184.115234e-9 / 0.203),
        ("fio/v3-fdatasync.json", 1, 1343 * (14745.100521e-9 + 726756.750558e-9) / 1.001),
        ("fio/v3-libaio-fsync.json", 1, 16),
        ("fio/v3-end-fsync.json", 1, 70608 * 449859.539316e-9),  # 2 jobs at depth 16, and an fsync of 1.3 s
        ("sysbench/v1.0-fileio-direct.txt", None, 0.99),
        ("sysbench/v1.0-final-fsync.txt", 1, 1.80089),
        ("sysbench/v1.0-oltp.txt", None, 1.99),
        ("netperf/rr-burst-keys.txt", None, 126638.45 * 63.02e-6),
        (STALLED, None, 5902.36 * 25.86e-6),
        ("ycsb/run.txt", None, 100 * (2715.17e-6 + 2594.23e-6) / 0.354),
        ("ycsb/read-modify-write.txt", None, (200 * 2713.53e-6 + 102 * 2778.43e-6) / 0.906),
        ("ycsb/intended.txt", None, (84 * 2544.02e-6 + 116 * 2517.5e-6) / 1.01),
    ],
)
def test_requests_in_flight(name, runtime, requests):
    assert in_flight(tool_of(name), text_of(name), runtime) == pytest.approx(requests, rel=0.005)


@pytest.mark.parametrize(
    ("name", "runtime"),
    [
        ("fio/v3-randrw.txt", 1),
        ("fio/v3-groups-both-forms.txt", 1),
        ("fio/v3-end-fsync.json", None),
        ("fio/v3-end-fsync.json", 60),
        ("fio/refused/v3-no-file.json", 1),
        ("sysbench/v0.4-cpu.txt", 1),
        ("sysbench/v1.0-final-fsync.txt", None),
        ("netperf/tcp-rr.txt", 1),
        ("netperf/rr-paced.txt", 2),
        ("ycsb/intended-only.txt", 1),
        ("ping/iputils.txt", 1),
    ],
)
def test_an_output_that_cannot_tell(name, runtime):
    assert in_flight(tool_of(name), text_of(name), runtime) is None


@pytest.mark.parametrize(
    "name", ["fio/v2-randread.json", "sysbench/v1.0-cpu.txt", "netperf/rr-csv.txt", "ycsb/run.txt"]
)
def test_several_runs_have_no_one_figure(name):
    assert in_flight(tool_of(name), text_of(name) * 2) is None


def test_load_that_outlasts_its_time_is_not_more_load():
    assert in_flight("fio", text_of("fio/v3-end-fsync.json"), 0.5) == pytest.approx(32)


@pytest.mark.parametrize(("submission", "requests"), [(0.01, 128), (1e-5, 50.6)], ids=["slow", "stalled"])
def test_a_queue_that_was_still_filling_is_no_stall(submission, requests):
    """In its one second it submits 100 requests, and reaps none until the end."""
    read = {"io_bytes": 409600, "io_kbytes": 400, "bw": 400, "iops": 100, "total_ios": 100, "runtime": 1000}
    read |= {"slat_ns": {"mean": submission * 1e9}, "clat_ns": {"mean": 0.495e9}, "lat_ns": {"mean": 0.505e9}}
    job = {"jobname": "deep", "groupid": 0, "error": 0, "job options": {"iodepth": "128"}, "read": read}
    output = json.dumps({"fio version": "fio-3.39", "jobs": [job]}, indent=1)
    assert in_flight("fio", output) == pytest.approx(requests, rel=0.005)


def test_writes_without_their_options_may_hide_syncs():
    assert in_flight("fio", text_of("fio/v3-fdatasync.json").replace(" options", " notes"), 1) is None


def test_both_directions_of_every_job_count():
    assert in_flight("fio", text_of("fio/v3-randrw-group.json")) == pytest.approx(2 * 4, rel=0.05)


def test_a_stall_shows_despite_a_final_fsync():
    text = text_of("sysbench/v1.0-final-fsync.txt").replace("1800.89", "200.00")
    assert in_flight("sysbench", text, 1) == pytest.approx(0.2)


def test_a_stalled_run_is_read_only_on_request():
    with pytest.raises(InputError, match="lost"):
        parse_file("netperf", FIXTURES / STALLED)
    assert values(parse_file("netperf", FIXTURES / STALLED, strict=False), "UDP_RR", "transaction_rate") == [5902.36]


def test_a_run_without_its_banner_is_not_judged():
    assert values(parse("netperf", text_of(STALLED).partition("\n")[2]), "", "transaction_rate") == [5902.36]
