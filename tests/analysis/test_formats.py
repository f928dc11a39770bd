"""A campaign that a release stored opens whole. Each folder in `formats` is one, less its report and with a shorter
kernel command line.
"""

import csv
from pathlib import Path

import pytest

from isobench import load

FORMATS = sorted((Path(__file__).parent / "formats").iterdir())


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_its_measurements_are_derived_as_they_were_stored(folder):
    with (folder / "measurements.csv").open(newline="") as file:
        stored = [
            (row["case"], row["position"], row["metric"], float(row["value"]), row["flags"])
            for row in csv.DictReader(file)
        ]
    derived = [(row.case, str(row.position), row.metric, row.value, row.flags) for row in load(folder).itertuples()]
    assert stored
    assert derived == stored
