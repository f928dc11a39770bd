"""Other people's outputs, which are kept beside the repository with the values that they must yield."""

import csv
import re
from pathlib import Path

import pytest
from parsers.recorded import tool_of

from isobench.errors import InputError
from isobench.parsers import parse_file

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"
if not (SAMPLES / "expected.tsv").exists():
    pytest.skip("../shared/samples is absent; it is not part of the repository", allow_module_level=True)

with (SAMPLES / "expected.tsv").open(encoding="utf-8") as stream:
    ROWS = [row for row in csv.DictReader(stream, delimiter="\t") if tool_of(row["file"]) != "cloudlab"]

# From the words of a row to the end of the metric's name. The first match counts.
METRICS = {
    "IOPS": "iops",
    "mean completion latency": "completion_mean",
    "mean.* latency|mean round-trip": "latency_mean",
    "maximum round-trip": "latency_max",
    "50th": "latency_p50",
    "90th": "latency_p90",
    "extra latency": "single_read_latency",
    "C copy": "c_copy_bandwidth",
    "memcpy": "standard_memcpy_bandwidth",
    "Copy": "copy_bandwidth",
    "Triad": "triad_bandwidth",
    "bandwidth|(file|memory|write) throughput": "bandwidth",
    "update rate|RandomAccess": "update_rate",
    "performance": "performance",
    "sent throughput|end.sum": "sent_throughput",
    "throughput|per second": "throughput",
    "transaction rate": "transaction_rate",
    "retransmits": "retransmits",
    "jitter": "jitter",
    "loss|lost": "loss",
    "source file": "files",
    "instrumented": "lines",
    "lines hit": "lines_hit",
    "%usr": "usr",
    "%sys": "sys",
    "%idle": "idle",
    "bogo ops": "operations",
    "total time": "total_time",
    "events": "events",
}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['file']}: {row['quantity']}")
def test_expected(row):
    tool, path, words = tool_of(row["file"]), SAMPLES / row["file"], row["quantity"]
    if row["value"] == "error":
        with pytest.raises(InputError, match=r"line \d+: "):
            parse_file(tool, path)
        return
    metric = next(metric for pattern, metric in METRICS.items() if re.search(pattern, words))
    job = re.search(r"job '(.*)'", words)
    found = [
        each.value
        for each in parse_file(tool, path)
        if each.metric.endswith(metric) and each.unit == row["unit"] and (not job or each.case == job[1])
    ]
    candidates = found[:1] if "first run" in words else found[-1:] if "last run" in words else found
    assert pytest.approx(float(row["value"]), rel=1e-6) in candidates
