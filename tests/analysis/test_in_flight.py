"""Little's law fails a new trial, and flags a stored one."""

import json

import pytest

from isobench import load
from isobench.reading.campaigns.campaign import read_campaign

NETPERF = """MIGRATED UDP REQUEST/RESPONSE TEST from 0.0.0.0 () port 0 AF_INET to 198.19.0.2 () port 12866 AF_INET
THROUGHPUT={}
THROUGHPUT_UNITS=Trans/s
MEAN_LATENCY=25.00
P99_LATENCY=40
"""


def read(campaign, stdout, **case):
    campaign.trial("native", stdout=stdout)
    campaign.plan(cases=[campaign.plan()["cases"][0] | case])
    journal = campaign.path / "nodes/node1/journal.jsonl"
    journal.write_text(json.dumps(json.loads(journal.read_text()) | {"benchmark": case.get("benchmark", "fio")}) + "\n")
    [node] = read_campaign(campaign.path).nodes
    return node


@pytest.mark.parametrize(("in_flight", "fails"), [(1, False), (2, False), (3, True), (16, True)])
def test_a_depth_that_fio_did_not_keep(campaign, in_flight, fails):
    """Its rate times its latency is 1."""
    node = read(campaign, campaign.fio_output(("job", 1000)), in_flight=in_flight)
    assert (bool(node.failures), bool(node.rows)) == (fails, not fails)
    assert all(f"gives 1 requests in flight, not {in_flight}" in each.reason for each in node.failures)


@pytest.mark.parametrize(("rate", "fails"), [(39_600, False), (36_000, True), (2_000, True), (52_000, True)])
def test_a_datagram_that_was_lost_early_or_late(campaign, rate, fails):
    case = {"benchmark": "netperf", "parser": "netperf", "in_flight": 1, "least_in_flight": 0.95}
    assert bool(read(campaign, NETPERF.format(rate), **case).failures) == fails


@pytest.mark.parametrize(("rate", "flags"), [(39_600, ""), (2_000, "inconsistent")])
def test_a_stored_trial_keeps_its_values(campaign, rate, flags):
    assert read(campaign, NETPERF.format(rate), benchmark="netperf", parser="netperf").failures == []
    [row] = load(campaign.path).query("metric == 'transaction_rate'").itertuples()
    assert (row.value, row.flags) == (rate, flags)


@pytest.mark.parametrize(("latency", "fails"), [(0.004, False), (0.001, True)])
def test_declared_metrics_are_checked_too(campaign, latency, fails):
    metrics = {"throughput": {"pattern": r"rate (\S+)", "unit": "op/s"}}
    metrics["latency_mean"] = {"pattern": r"latency (\S+)", "unit": "s"}
    node = read(campaign, f"rate 10000\nlatency {latency}\n", parser=None, metrics=metrics, in_flight=40)
    assert bool(node.failures) == fails
