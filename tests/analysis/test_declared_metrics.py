"""Metrics that take their unit from the output or lie in JSON, and their correction in a stored campaign."""

import json

import pytest

from analysis import records
from isobench.errors import InputError
from isobench.reading.campaigns.outcome import headline, read_outcome
from isobench.reading.flags import trial_flags


@pytest.fixture
def read(tmp_path):
    def read(text, **metric):
        (tmp_path / "stdout").write_text(text)
        (reading,) = read_outcome(records.trial(tmp_path, {"metrics": {"it": metric}})).readings
        return reading.value, reading.unit

    return read


@pytest.mark.parametrize(
    ("pattern", "declared", "text", "value", "unit"),
    [
        (r"p99 (\S+)", "s", "p99 950us", 0.00095, "s"),
        (r"p99 (\S+)", "us", "p99 1.2ms", 0.0012, "s"),
        (r"p99 (\S+)", "ms", "p99 7", 0.007, "s"),
        (r"p99 (\S+)", "s", "p99 1.5m", 90, "s"),
        (r"p99 (.+)", "s", "p99 3 \N{GREEK SMALL LETTER MU}sec", 3e-6, "s"),
        (r"p99 ([\d.]+) ?(\w+)", "", "p99 2 ms", 0.002, "s"),
        (r"\((?P<unit>\w+)\): (?P<value>\S+)", "", "lat (usec): 40", 4e-5, "s"),
        (r"rate (\S+)", "op/s", "rate 12.5k", 12500, "op/s"),
        (r"rate (.+)", "bit/s", "rate 9.4 Gbits/sec", 9.4e9, "bit/s"),
        (r"rate (.+)", "B/s", "rate 2 MiB/s", 2 << 20, "B/s"),
        (r"rate (.+)", "op/s", "rate 1e3 req/sec", 1000, "op/s"),
    ],
)
def test_the_printed_unit_decides(read, pattern, declared, text, value, unit):
    assert read(text, pattern=pattern, unit=declared) == (value, unit)


@pytest.mark.parametrize(
    ("pattern", "declared", "text", "cause"),
    [
        (r"is (\S+)", "s", "is 5MB", "cannot be converted to s"),
        (r"is (\S+)", "B", "is 5K", "two meanings"),
        (r"is (\S+)", "B/s", "is 5Mb/s", "does not know"),
        (r"is (\S+)", "s", "is 1m30s", "no plain number"),
        (r"is (\d+\w)", "s", "is 5ms", "part of a unit"),
        (r"is (\d+)(\w+)", "", "is 5MB/s", "part of a unit"),
        (r"is (\d+m)", "s", "is 1m30s", "part of a number"),
    ],
)
def test_a_doubtful_unit_is_refused(read, pattern, declared, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text, pattern=pattern, unit=declared)


DOCUMENT = {"runs": [{"name": "a", "p": {"99.9": 4}, "took": "1.5ms", "ok": True, "none": None, "low": -1}]}


@pytest.mark.parametrize(
    ("path", "value"), [('runs[0].p."99.9"', 4), ("runs[0].took", 0.0015), ("runs[?name=='a'].took", 0.0015)]
)
def test_a_path_leads_into_json_among_other_lines(read, path, value):
    text = f"[info] starting\n{json.dumps(DOCUMENT, indent=0)}\n{{broken\n{json.dumps({'other': 1})}\n"
    assert read(text, json=path, unit="s") == (value, "s")


@pytest.mark.parametrize(
    ("path", "copies", "cause"),
    [
        ("gone", 1, "0 values"),
        ("runs[0].took", 2, "2 values"),
        ("runs[0].ok", 1, "no number"),
        ("runs[0].low", 1, "no number"),
    ],
)
def test_a_path_must_lead_to_one_number(read, path, copies, cause):
    with pytest.raises(InputError, match=cause):
        read(f"{json.dumps(DOCUMENT)}\n" * copies, json=path, unit="s")


@pytest.mark.parametrize(("served", "is_flagged"), [(10_000, False), (9_750, False), (9_000, True)])
def test_a_server_that_falls_behind_the_rate_is_flagged(tmp_path, served, is_flagged):
    (tmp_path / "stdout").write_text(f"throughput {served}")
    metrics = {"throughput": {"pattern": r"throughput (\S+)", "unit": "op/s"}}
    trial = records.trial(tmp_path, {"metrics": metrics, "rate": 10_000, "settings": {"runtime": 10}})
    assert ("overloaded" in trial_flags(trial, read_outcome(trial))) == is_flagged
    assert "latency_p99" in headline(trial.case)


def test_a_corrected_pattern_is_applied_to_a_stored_campaign(campaign, isobench, read_rows, tmp_path):
    for position, text in enumerate(("p99 950us", "p99 2ms"), 1):
        campaign.trial("native")
        campaign.write(f"nodes/node1/trials/{position:06d}/stdout", text)
    campaign.plans["node1"]["cases"][0]["metrics"] = {"tail": {"pattern": r"p99 (\d+)", "unit": "us"}}
    campaign.plan()
    isobench("report", campaign.path, "--out", campaign.path)
    before = {name: (campaign.path / name).read_bytes() for name in ("measurements.csv", "nodes/node1/plan.json")}

    def reparse(text, name="command.yml"):
        (tmp_path / name).write_text(text)
        return isobench("reparse", campaign.path, tmp_path / name)

    assert "has no benchmark other" in reparse("metrics: {a: {json: a, unit: s}}", "other.yml").output
    assert "'unit' is missing" in reparse("metrics: {tail: {pattern: 'p99 (.+)'}}").output
    assert not (campaign.path / "earlier").exists()
    assert reparse("command: a\nMetrics: {tail: {Pattern: 'p99 (.+)', unit: s}}").exit_code == 0
    assert [row["value"] for row in read_rows(campaign.path / "measurements.csv")] == ["0.00095", "0.002"]
    kept = {name: (campaign.path / name).with_name("earlier").joinpath(name.rpartition("/")[2]) for name in before}
    assert {name: path.read_bytes() for name, path in kept.items()} == before
    assert reparse("metrics: {tail: {pattern: 'p50 (.+)', unit: s}}").exit_code == 1
