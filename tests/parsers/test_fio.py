"""What fio's figures are called, which are left out, and what its options show."""

import json

import pytest
from parsers.recorded import readings_of, text_of, values

from isobench.parsers import is_buffered, parse


def with_options(name, shared, *own):
    """A recorded report with other options: the global ones, and those of each job."""
    report = json.loads(text_of(name))
    report["global options"] = shared
    for job, options in zip(report["jobs"], own, strict=True):
        job["job options"] = options
    return json.dumps(report)


def totals(readings):
    return {each.case for each in readings if each.case.startswith("all jobs")}


@pytest.mark.parametrize(
    ("name", "recorded", "last_bucket", "metric"),
    [
        ("fio/v3-lat-percentiles.json", "162816", "17112760320", "read_latency"),
        ("fio/v3-fdatasync.json", "5406720", "17112760320", "sync_latency"),
        ("fio/v3-lat-percentiles.txt", "[  676]", "[17112761]", "read_latency"),
        ("fio/v3-terse-lat-percentiles.txt", "%=191;", "%=17112760;", "read_latency"),
        ("fio/v2-randread.json", ": 406", ": 16711680", "read_completion"),
    ],
)
def test_the_last_bucket_is_no_percentile(name, recorded, last_bucket, metric):
    readings = parse("fio", text_of(name).replace(recorded, last_bucket))
    assert values(readings, "job", f"{metric}_p99") == []
    assert len(values(readings, "job", f"{metric}_p50")) == 1


@pytest.mark.parametrize(("milliseconds", "p99"), [(17113, []), (16712, []), (16979, [16.979]), (16711, [16.711])])
def test_the_buckets_below_the_last_are_percentiles(milliseconds, p99):
    text = text_of("fio/v3-submission.txt").replace("percentiles (nsec)", "percentiles (msec)")
    assert values(parse("fio", text.replace(" 4256]", f"{milliseconds}]")), "job", "read_completion_p99") == p99


@pytest.mark.parametrize(
    ("shared", "own", "metrics"),
    [
        ({"lat_percentiles": "1"}, {}, ["read_latency_p99"]),
        ({}, {"clat_percentiles": "0"}, ["read_latency_p99"]),
        ({"lat_percentiles": "1"}, {"lat_percentiles": "0"}, ["read_completion_p99"]),
        ({}, {"rw": "read"}, ["read_completion_p99"]),
        ({}, {}, []),
    ],
)
def test_the_options_tell_whose_percentiles_fio_3_12_prints(shared, own, metrics):
    readings = parse("fio", with_options("fio/v3.12-lat-percentiles.json", shared, own))
    assert [each.metric for each in readings if each.metric.endswith("p99")] == metrics


def test_terse_percentiles_that_fit_either_latency_are_left_out():
    text = text_of("fio/v3-terse-lat-percentiles.txt").replace(";0;15;0.851260;", ";0;900;0.851260;")
    assert [each.metric for each in parse("fio", text)][2:] == ["read_latency_mean", "read_completion_mean"]


def test_the_total_from_json_agrees_with_fios_run_status():
    name = "fio/v3-groups-both-forms.txt"
    assert "READ: bw=155MiB/s" in text_of(name)
    assert values(readings_of(name), "all jobs of group 0", "read_bandwidth") == [pytest.approx(155 * 2**20, abs=2**19)]
    assert totals(readings_of(name)) == {"all jobs of group 0"}


@pytest.mark.parametrize("name", ["v3-copies-terse.txt", "v3-clients.txt", "v3-wait-for.json", "v3-end-fsync.json"])
def test_no_total(name):
    assert totals(readings_of(f"fio/{name}")) == set()


@pytest.mark.parametrize(
    ("first", "second", "cases"), [("2", "2", {"all jobs"}), ("0", "2", set()), ("1-5", "1-5", set())]
)
def test_a_total_needs_a_common_start(first, second, cases):
    text = with_options("fio/v3-wait-for.json", {}, {"startdelay": first}, {"startdelay": second})
    assert totals(parse("fio", text)) == cases


@pytest.mark.parametrize(
    ("shared", "first", "second", "buffered"),
    [
        ({"rw": "read"}, {}, {}, True),
        ({"direct": "1"}, {"direct": "0"}, {"buffered": "1"}, True),
        ({"direct": "1"}, {"direct": "0"}, {}, False),
        ({"rw": "read"}, {}, {"buffered": "0"}, False),
        ({"rw": "read"}, {"direct": ""}, {}, False),
        ({}, {}, {}, False),
    ],
)
def test_buffered_by_the_options(shared, first, second, buffered):
    assert is_buffered("fio", with_options("fio/v3-wait-for.json", shared, first, second)) is buffered


def test_a_group_is_buffered_only_if_the_options_cover_all_its_jobs():
    text = text_of("fio/v3-end-fsync.json")
    assert is_buffered("fio", text)
    assert not is_buffered("fio", text.replace('"numjobs" : "2"', '"numjobs" : "1"'))


@pytest.mark.parametrize("text", ["", text_of("fio/v3-submission.txt"), text_of("fio/v3-end-fsync.json")[:900]])
def test_only_whole_json_shows_buffering(text):
    assert not is_buffered("fio", text)
