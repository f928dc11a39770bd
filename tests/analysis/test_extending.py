"""A new observer or parser is one file. The command runs with that file added to its package."""

import subprocess
import sys

import pytest

OBSERVER = """
from collections import Counter

from isobench.parsers import Reading
from isobench.reading.observers.observer import Observation, Observer, Ranking, Tally


def read(trial, outcome):
    joules = trial.observed("energy").get("joules", float)
    tallies = {"domains": Tally(Counter(package=30, dram=10))}
    return Observation([Reading("", "energy_used", joules, "J", "lower")], frozenset({"energy_used"}), {}, tallies)


BY_DOMAIN = Ranking("domains", "Energy by domain", "Domain", "%", as_percent=True)
OBSERVER = Observer(read=read, metrics=("energy_used",), slows_the_trial=True, rankings=(BY_DOMAIN,))
"""
PARSER = r"""
from isobench.parsers.model import Parser, Reading


def read(output):
    yield Reading("", "throughput", float(output.require(r"^(\d+) widgets/s", "its rate")[1]), "op/s", "higher")


PARSER = Parser(signature="^widgets", failure=None, read=read, metrics=("throughput",), headline=frozenset())
"""
# The folder is added to the package's path before the package's own code runs.
LAUNCHER = """
import importlib.util, sys
spec = importlib.util.find_spec(sys.argv[1])
spec.submodule_search_locations.append(sys.argv[2])
sys.modules[spec.name] = package = importlib.util.module_from_spec(spec)
spec.loader.exec_module(package)
from isobench.cli import main
main(sys.argv[3:])
"""


def python(*words):
    return subprocess.run([sys.executable, "-c", *words], capture_output=True, text=True, check=True).stdout


@pytest.fixture
def isobench_with(tmp_path):
    def run(package, name, source, *arguments):
        (tmp_path / "added").mkdir(exist_ok=True)
        (tmp_path / "added" / name).write_text(source)
        return python(LAUNCHER, package, tmp_path / "added", *arguments)

    return run


def test_a_new_observers_metrics_and_tallies_reach_the_report(isobench_with, campaign, read_rows):
    campaign.trial("native", observed={"energy": {"joules": 40}})
    campaign.plan(cases=[campaign.plan()["cases"][0] | {"observers": ["energy"]}])
    report = "report", campaign.path, "--out", campaign.path
    assert "energy_used (lower is better)" in isobench_with(
        "isobench.reading.observers", "energy.py", OBSERVER, *report
    )
    rows = [(row["metric"], row["value"], row["flags"]) for row in read_rows(campaign.path / "measurements.csv")]
    assert rows == [("elapsed", "1.0", "observed"), ("energy_used", "40.0", "")]
    page = (campaign.path / "report.html").read_text()
    assert "Energy by domain" in page
    assert "package<td>75.0" in page


def test_a_new_parser_is_a_tool_of_the_parse_command(isobench_with, tmp_path):
    (tmp_path / "output").write_text("widgets 1.0\n250 widgets/s\n")
    added = "isobench.parsers", "widget_bench.py", PARSER, "parse"
    assert isobench_with(*added, "widget-bench", tmp_path / "output").splitlines()[1:] == [",throughput,250,op/s"]
    assert "widget-bench" in isobench_with(*added, "--help")


def test_the_controller_can_plan_without_loading_pandas():
    light = ["baselines", "checks", "inputs", "metrics", "models", "observers", "studies"]
    script = "".join(f"import isobench.interface.{name}\n" for name in light)
    script += "import sys; isobench.interface.observers.observer_catalogue(); print(*sys.modules)"
    assert {"pandas", "numpy"}.isdisjoint(python(script).split())
