"""A campaign that a release stored opens whole. Each folder in `formats` is one, less its report and with a shorter
kernel command line.
"""

import csv
import json
from pathlib import Path

import pytest

from isobench import load

FORMATS = sorted((Path(__file__).parent / "formats").iterdir())


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_its_measurements_are_derived_as_they_were_stored(folder):
    """Format 1 called fio's completion latency its latency. The whole latency's mean is new."""
    with (folder / "measurements.csv").open(newline="") as file:
        stored = [
            (
                row["case"],
                row["position"],
                row["metric"].replace("_latency_", "_completion_"),
                float(row["value"]),
                row["flags"],
            )
            for row in csv.DictReader(file)
        ]
    assert stored
    for source in (folder, folder / "measurements.csv"):
        rows = [(row.case, str(row.position), row.metric, row.value, row.flags) for row in load(source).itertuples()]
        assert [row for row in rows if row[2] != "read_latency_mean"] == stored


def test_an_earlier_fio_campaign_is_led_by_the_figures_that_led_it():
    rows = load(FORMATS[0])
    assert set(rows.loc[rows["headline"], "metric"]) == {"read_iops", "read_completion_p99"}


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_its_report_has_every_trial_its_provenance_and_its_lock(isobench, folder, tmp_path):
    assert isobench("report", folder, "--out", tmp_path).exit_code == 0
    page, [node] = (tmp_path / "report.html").read_text(), folder.glob("nodes/*")
    assert f"from {len((node / 'journal.jsonl').read_text().splitlines())} trials" in page
    assert json.loads((node / "provenance.json").read_text())["kernel"]["release"] in page
    assert "lock.images." in page
    assert isobench("status", folder).stdout.splitlines()[0].endswith(": finished")
