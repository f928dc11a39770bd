import csv
import json

import pytest
from click.testing import CliRunner

from analysis import records
from isobench.cli import main


@pytest.fixture
def isobench():
    """Runs the command. A traceback fails the test."""
    return lambda *arguments: CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


@pytest.fixture
def write_table(tmp_path):
    """Writes a measurements CSV from (values, columns) pairs; columns not given take defaults."""

    def write(name, *series):
        defaults = {"campaign": "", "node": "", "platform": "native", "benchmark": "disk", "case": "", "metric": "iops"}
        defaults |= {"unit": "op/s", "better": "higher", "flags": ""}
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as stream:
            writer = csv.DictWriter(stream, [*defaults, "value"])
            writer.writeheader()
            writer.writerows(defaults | columns | {"value": value} for values, columns in series for value in values)
        return tmp_path / name

    return write


@pytest.fixture
def runs():
    """Values within 1% of a centre, with no trend, whose median is the centre when their number is even."""
    offsets = [0.001, -0.001, -0.009, 0.009, 0.005, -0.005, -0.003, 0.003, 0.007, -0.007]
    return lambda centre, count=10: [centre * (1 + offset) for offset in offsets[:count]]


def fio_output(*jobs):
    """The part of fio's JSON that is read, for (name, IOPS) pairs."""
    idle = {"io_bytes": 0, "io_kbytes": 0, "total_ios": 0}
    entries = []
    for name, iops in jobs:
        percentiles = {f"{percent:f}": 1e9 / iops * factor for percent, factor in ((50, 0.9), (90, 1.5), (99, 3))}
        read = {"io_bytes": 4096 * int(iops), "io_kbytes": 4 * int(iops), "total_ios": int(iops), "bw": 4 * iops}
        read |= {"iops": iops, "runtime": 1000}
        read |= {part: {"mean": 1e9 / iops, "percentile": percentiles} for part in ("clat_ns", "lat_ns")}
        entries.append({"jobname": name, "error": 0, "read": read, "write": idle})
    return json.dumps({"fio version": "fio-3.39", "jobs": entries}, indent=1)


class CampaignFolder:
    """Builds a folder as docs/results.md describes it, one trial at a time."""

    fio_output = staticmethod(fio_output)

    def __init__(self, path, name="trial-run"):
        self.path, self.plans, self.positions = path, {}, {}
        self.write("campaign.json", json.dumps({"format": 1, "name": name, "id": "1", "seed": 7}))

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, encoding="utf-8")

    def plan(self, node="node1", **changes):
        plan = self.plans.setdefault(node, {"node": node, "platforms": {}, "cases": []})
        plan |= changes
        self.write(f"nodes/{node}/plan.json", json.dumps(records.plan(**plan)))
        return plan

    def trial(self, platform, elapsed=1.0, *, node="node1", case="sleep", stdout=None, emulated=False, **record):
        """With `stdout`, a fio trial; without, a timed command."""
        plan = self.plan(node)
        benchmark = "command" if stdout is None else "fio"
        entry = {"benchmark": benchmark, "name": case, "parser": None if stdout is None else "fio"}
        plan["cases"] += [] if entry in plan["cases"] else [entry]
        plan["platforms"][platform] = {"emulated": emulated}
        self.plan(node)
        position = self.positions[node] = self.positions.get(node, 0) + 1
        folder = f"trials/{position:06d}"
        line = records.line(position=position, repetition=position, platform=platform, benchmark=benchmark, case=case)
        line |= {"elapsed": elapsed, "folder": folder, "evidence": records.evidence(proof=f"ran under {platform}")}
        line |= record
        if stdout:
            self.write(f"nodes/{node}/{folder}/stdout", stdout)
        if line["status"] != "ok":
            self.write(f"nodes/{node}/{folder}/log", f"console of trial {position}\n")
        with (self.path / "nodes" / node / "journal.jsonl").open("a") as journal:
            journal.write(json.dumps(line) + "\n")

    def timed(self, platform, values, **options):
        for value in values:
            self.trial(platform, value, **options)
        return self


@pytest.fixture
def new_campaign(tmp_path):
    return lambda folder="campaign", **options: CampaignFolder(tmp_path / folder, **options)


@pytest.fixture
def campaign(new_campaign):
    return new_campaign()


@pytest.fixture
def read_rows():
    def read(path):
        with path.open(newline="", encoding="utf-8") as stream:
            return list(csv.DictReader(stream))

    return read
