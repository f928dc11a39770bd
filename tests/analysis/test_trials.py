"""From a trial's outputs and evidence to its readings and flags."""

from pathlib import Path

import pytest
from analysis.records import INSIDE

from analysis import records
from isobench.errors import InputError
from isobench.parsers import parse
from isobench.reading.campaigns.outcome import headline, read_outcome
from isobench.reading.campaigns.trial_rows import settle_client_bound
from isobench.reading.flags import trial_flags

FIXTURES = Path(__file__).parents[1] / "parsers/fixtures"
HPCC = (FIXTURES / "hpcc/single.txt").read_text()
RATE = {"metrics": {"rate": {"pattern": r"rate (\S+)", "unit": "MiB/s"}}}


@pytest.fixture
def outcome(tmp_path):
    def outcome(case, *stdouts, stderr="", host=(), **line):
        for number, text in enumerate(stdouts, 1):
            (tmp_path / ("stdout" if number == 1 else f"stdout.{number}")).write_text(text)
        (tmp_path / "stderr").write_text(stderr)
        evidence = records.evidence(host=host, more_instances=[INSIDE] * (len(stdouts) - 1))
        return read_outcome(records.trial(tmp_path, case, evidence=evidence, **line))

    return outcome


@pytest.fixture
def values(outcome):
    return lambda *given, **named: {each.metric: each.value for each in outcome(*given, **named).readings}


def test_a_metric_is_read_from_either_stream_and_loses_its_prefix(outcome):
    (reading,) = outcome(RATE, "", stderr="rate 1.5\n").readings
    assert (reading.value, reading.unit, reading.better) == (1.5 * 2**20, "B/s", "higher")


@pytest.mark.parametrize(
    ("pattern", "text", "cause"),
    [
        (r"rate (\S+)", "error", "0 times"),
        (r"rate (\S+)", "rate 1\nrate 2", "2 times"),
        (r"rate (\S+)", "rate nan", "no plain number"),
        (r"rate (\S+)", "rate 1,234", "no plain number"),
        (r"rate (\S+)", "rate 0", "reports 0"),
        (r"rate (\S+)", "rate 1e999", "reports 1e999"),
        (r"rate (\d+)", "rate 1,234", "part of a number"),
        (r"rate (\d+)", "rate 12.5", "part of a number"),
        (r"rate ([\d.]+)", "rate 1.2e+06", "part of a number"),
        (r"(\d+) MB", "12.5 MB", "part of a number"),
        (r"(\d+) MB", "is -5 MB", "part of a number"),
        (r"rate.*(\d+) MB", "rate 125 MB", "part of a number"),
    ],
)
def test_a_doubtful_number_is_refused(outcome, pattern, text, cause):
    with pytest.raises(InputError, match=cause):
        outcome({"metrics": {"rate": {"pattern": pattern, "unit": "MB/s"}}}, text)


def test_an_error_or_a_wrong_checksum_gives_no_number_whatever_the_status(outcome):
    checked = RATE | {"expect": ["sum 42"], "fails_on": "^Error"}
    assert outcome(checked, "rate 1\nsum 42\n").readings
    with pytest.raises(InputError, match="lacks 'sum 42'"):
        outcome(checked, "rate 1\nsum 41\n")
    with pytest.raises(InputError, match="shows a failure: 'Error: disk'"):
        outcome(checked, "rate 1\nsum 42\n", stderr="Error: disk\n")


def test_instances_give_one_value_each_and_a_total_of_rates(values, tmp_path):
    metrics = {
        name: {"pattern": rf"{name} (\d+)", "unit": unit} for name, unit in (("rate", "op/s"), ("wait_max", "s"))
    }
    found = values({"metrics": metrics}, "rate 10 wait_max 1", "rate 30 wait_max 7")
    assert found == {"rate": 20, "total_rate": 40, "wait_max": 7}
    assert "total_rate" in headline(records.trial(tmp_path, {"metrics": metrics}).case)


def test_a_case_can_narrow_its_parsers_headline(tmp_path):
    assert headline(records.trial(tmp_path, {"parser": "sysbench", "headline": ["bandwidth"]}).case) == {
        "bandwidth",
        "total_bandwidth",
    }


def test_one_bad_instance_fails_the_trial(outcome):
    with pytest.raises(InputError, match="instance 2: "):
        outcome(RATE, "rate 1", "")


def test_each_start_is_a_reading(outcome):
    starts = [{"marker": 0.1, "exit": 0.2}, {"marker": 0.3, "exit": 0.4}]
    found = outcome({"starts": 2}, "", starts=starts, memory=[{"total": 50, "guest_ram": 45}]).readings
    assert [(each.metric, each.value) for each in found] == [
        *(("time_to_marker", 0.1), ("time_to_exit", 0.2), ("time_to_marker", 0.3), ("time_to_exit", 0.4)),
        *(("memory_overhead", 50), ("vmm_memory", 5)),
    ]


@pytest.mark.parametrize("kept", [{"starts": [{"marker": 0.1, "exit": 0.2}]}, {"memory": [{"total": 50}]}])
def test_a_line_that_lacks_its_starts_or_its_memory_gives_no_number(outcome, kept):
    with pytest.raises(InputError, match="is missing"):
        outcome({"starts": 1}, "", **kept)


def test_the_hosts_work_is_divided_by_all_bytes_and_cycles_are_given_only_if_counted(values):
    case = {"per_byte": True, "duration": 10, "metrics": {"throughput": {"pattern": r"(\d+)", "unit": "bit/s"}}}
    found = values(case, "800", "800", host={"host_cpu_seconds": 4, "cycles": 6000})
    assert (found["host_cpu_per_byte"], found["host_cycles_per_byte"]) == (4 / 2000, 3)
    assert "host_cycles_per_byte" not in values(case, "800", host={"host_cpu_seconds": 4})


def test_a_part_of_hpcc_is_summed_over_its_processes():
    whole = {each.metric: each.value for each in parse("hpcc", HPCC)}
    four = HPCC.replace("CommWorldProcs=1", "CommWorldProcs=4")
    assert parse("hpcc-stream", four)[3].value == pytest.approx(4 * whole["star_triad_bandwidth"])
    assert parse("hpcc-randomaccess", four)[0].value == pytest.approx(4 * whole["star_update_rate"])
    assert [each.value for each in parse("hpcc-linpack", four)] == [whole["hpl_performance"]]


@pytest.mark.parametrize("part", ["hpcc-linpack", "hpcc-stream", "hpcc-randomaccess"])
def test_a_failed_residual_gives_no_part_of_hpcc(part):
    with pytest.raises(InputError, match="FAILED"):
        parse(part, HPCC.replace("... PASSED", "... FAILED"))


@pytest.fixture
def flags(outcome, tmp_path):
    def flags(case, text="", **evidence):
        trial = records.trial(tmp_path, case, evidence=records.evidence(**evidence))
        return list(trial_flags(trial, outcome(case, text)))

    return flags


@pytest.mark.parametrize(
    ("threads", "seen", "bound"),
    [
        (1, {"cpus": [2, 3], "cpu_seconds": 9.5}, True),
        (1, {"cpus": [2, 3], "cpu_seconds": 8}, False),
        (8, {"cpus": [2, 3], "cpu_seconds": 9.5}, False),
        (8, {"cpus": [2, 3], "cpu_seconds": 19}, True),
        (1, {"cpus": [1], "cpu_seconds": 1}, True),
        (1, {"cpus": [1], "cpu_seconds": 1, "on_peer": True}, False),
    ],
)
def test_client_bound(flags, threads, seen, bound):
    assert (
        flags({"client": records.CLIENT | {"threads": threads}}, client=seen | {"seconds": 10})
        == ["client_bound"] * bound
    )


@pytest.mark.parametrize(("raised", "kept"), [(1, "noisy"), (2, "client_bound;noisy")])
def test_client_bound_never_splits_a_series(raised, kept):
    key = {"platform": "p", "benchmark": "b", "planned_case": "c"}
    rows = [key | {"position": n, "flags": "client_bound;noisy" if n < raised else "noisy"} for n in range(4)]
    settle_client_bound(rows)
    assert {row["flags"] for row in rows} == {kept}


@pytest.mark.parametrize(("served", "expected"), [(200, []), (100, ["cached"])])
def test_cold_io_must_reach_the_device(flags, served, expected):
    units = {"read_bandwidth": "B/s", "total_time": "s"}
    case = {"uncached": True, "metrics": {name: {"pattern": rf"{name} (\d+)", "unit": units[name]} for name in units}}
    host = {"resident_bytes": 0, "device": "sda", "device_read_bytes": served, "device_write_bytes": 0}
    assert flags(case, "read_bandwidth 100 total_time 2", host=host) == expected


def test_any_instance_can_be_missized(flags):
    assert flags({}, more_instances=[INSIDE, INSIDE | {"cpus": 2}]) == ["missized"]
