import json

import numpy as np
import pytest

from isobench.reading.series import Key, Series
from isobench.statistics import outlying_nodes


@pytest.fixture
def fleet_of(campaign, runs):
    def fleet_of(**nodes):
        for name, (seconds, facts) in nodes.items():
            campaign.timed("native", runs(seconds, 6), node=name)
            provenance = {"cpu": {"model": facts.get("model", "EPYC")}, "tuning": {"turbo": facts.get("turbo", "on")}}
            campaign.write(f"nodes/{name}/provenance.json", json.dumps(provenance))
        return campaign.path

    return fleet_of


def test_the_slow_node_is_named_with_what_sets_it_apart(fleet_of, isobench):
    folder = fleet_of(a=(1.0, {}), b=(1.01, {}), c=(1.3, {"turbo": "off"}), d=(0.99, {}))
    text = isobench("report", folder, "--out", folder).stdout
    assert "1 of 4 nodes stand out" in text
    assert "\n  c / native / command / sleep / elapsed: worse, 1.29 times their median\n" in text
    for output in (text, (folder / "report.html").read_text()):
        assert "tuning.turbo is off, and on most on" in output


def test_other_hardware_is_another_fleet(fleet_of, isobench):
    folder = fleet_of(a=(1.0, {}), b=(1.01, {}), c=(0.99, {}), d=(2.0, {"model": "Xeon"}))
    assert "None of 3 nodes stands out" in isobench("report", folder, "--out", folder).stdout


def test_two_nodes_are_no_fleet(fleet_of, isobench):
    folder = fleet_of(a=(1.0, {}), b=(2.0, {}))
    assert "with the same CPUs" not in isobench("report", folder, "--out", folder).stdout


def test_a_node_without_results_is_named(fleet_of, campaign, isobench):
    campaign.write("absent.json", json.dumps({"b": "No route to host"}))
    folder = fleet_of(a=(1.0, {}))
    assert "b has no results: No route to host" in isobench("report", folder, "--out", folder).stdout


@pytest.mark.parametrize("nodes", [3, 10, 100])
def test_error_rates(nodes):
    """Nodes differ by 1%, and the 8 runs of each by 3%. Run with -s for the manual's figures."""
    random, rounds = np.random.default_rng(nodes), 3000 // nodes * 3

    def found(loss):
        logs = random.normal(0, 0.01, (nodes, 1)) + random.normal(0, 0.03, (nodes, 8))
        logs[0] += np.log(1 - loss)
        series = [
            Series(Key("c", str(node), "b", "", "m", "p"), "", "higher", frozenset(), True, runs, (), runs, runs, False)
            for node, runs in enumerate(np.exp(logs))
        ]
        return {node for _, node in outlying_nodes.find(series, {}).outliers}

    accused = sum(len(found(0)) for _ in range(rounds)) / rounds / nodes
    caught = sum("0" in found(0.15) for _ in range(rounds)) / rounds
    print(f"{nodes} nodes: {accused:.2%} of sound nodes stand out, and {caught:.1%} of those that are 15% slower")
    assert accused < 0.002
    assert caught > (0.95 if nodes > 3 else 0.7)
