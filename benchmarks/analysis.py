"""Times `isobench --help`, `report` and `compare` on generated measurements, and prints a Markdown table.

Run it with the environment's Python: .venv/bin/python benchmarks/analysis.py
"""

import csv
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from isobench.platforms import ORDER as PLATFORMS

METRICS = {"iops": ("op/s", "higher", 5e4), "bandwidth": ("B/s", "higher", 2e8)}
METRICS |= {f"latency_p{percent}": ("s", "lower", percent * 1e-5) for percent in (50, 90, 99)}
SIZES = ("4k", "16k", "64k", "256k", "1m")


def write_measurements(path: Path, measurements: int, runs: int) -> None:
    """Block-size sweeps with latency percentiles, so that the report draws as many figures as it ever does."""
    noise = random.Random(1)
    rows = (
        (platform, f"disk{number}", f"read-{size}", metric, centre * noise.gauss(1 - index / 20, 0.01), unit, better)
        for number in itertools.count()
        for size in SIZES
        for metric, (unit, better, centre) in METRICS.items()
        for index, platform in enumerate(PLATFORMS)
        for _ in range(runs)
    )
    with path.open("w", newline="") as stream:
        header = ("platform", "benchmark", "case", "metric", "value", "unit", "better")
        csv.writer(stream).writerows(itertools.chain([header], itertools.islice(rows, measurements)))


def write_campaign(folder: Path, trials: int) -> None:
    """A timed command gives one measurement for each trial, which makes the longest journal."""
    noise, node = random.Random(1), folder / "nodes/node1"
    node.mkdir(parents=True)
    (folder / "campaign.json").write_text(json.dumps({"format": 1, "name": "generated"}))
    size = {"cpus": 1, "memory": 2**30}
    plan = {
        "sandbox": {"vcpus": 1, "memory": size["memory"]},
        "platforms": {platform: {"emulated": False} for platform in PLATFORMS},
        "cases": [{"benchmark": "command", "name": "true", "parser": None}],
    }
    (node / "plan.json").write_text(json.dumps(plan))
    host = {"seconds": 1, "steal_seconds": 0, "other_user_seconds": 0, "other_cpu_seconds": 0}
    with (node / "journal.jsonl").open("w") as journal:
        for position in range(trials):
            block, index = divmod(position, len(PLATFORMS))
            trial = {
                "position": position + 1,
                "repetition": block + 1,
                "platform": PLATFORMS[index],
                "benchmark": "command",
                "case": "true",
                "status": "ok",
                "elapsed": noise.lognormvariate(index / 10, 0.05),
                "folder": f"trials/{position + 1:06d}",
                "evidence": {"proof": "generated", "inside": size, "host": host},
            }
            print(json.dumps(trial), file=journal)


def measure(repeat: int, *arguments: str | Path) -> str:
    """The median wall time, the median CPU time and the highest peak memory, as table cells."""
    walls, usages = [], []
    for _ in range(repeat):
        started = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "isobench", *arguments], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"isobench {arguments[0]} exited with {os.waitstatus_to_exitcode(status)}")
        walls.append(time.perf_counter() - started)
        usages.append(usage)
    cpu = statistics.median(usage.ru_utime + usage.ru_stime for usage in usages)
    peak = max(usage.ru_maxrss for usage in usages) * (1 if sys.platform == "darwin" else 1024)
    return f"{statistics.median(walls):.2f} s | {cpu:.2f} s | {peak / 1e6:.0f} MB"


@click.command(help=__doc__)
@click.option("--repeat", default=3, show_default=True, help="Runs of each command.")
def main(repeat: int) -> None:
    print("| Command | Measurements | Wall | CPU | Peak memory | HTML |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        table, campaign, out = (Path(scratch, name) for name in ("measurements.csv", "campaign", "out"))

        def report(source: Path, size: str) -> None:
            cost = measure(repeat, "report", source, "--out", out)
            print(f"| `report` | {size} | {cost} | {(out / 'report.html').stat().st_size / 1e6:.1f} MB |")

        # One untimed report fills Python's bytecode cache, whatever the environment says about writing one.
        os.environ.update(PYTHONPYCACHEPREFIX=f"{scratch}/bytecode", PYTHONDONTWRITEBYTECODE="")
        write_measurements(table, 500, 10)
        measure(1, "report", table, "--out", out)

        print(f"| `--help` | | {measure(repeat, '--help')} | |")
        report(table, "500 in series of 10")
        for measurements, runs in ((100_000, 10), (100_000, 1000), (1_000_000, 10)):
            write_measurements(table, measurements, runs)
            report(table, f"{measurements:,} in series of {runs:,}")
        write_campaign(campaign, 100_000)
        report(campaign, "100,000 trials in a campaign folder")
        write_measurements(table, 100_000, 20)
        print(f"| `compare` | 100,000 a side, in series of 20 | {measure(repeat, 'compare', table, table)} | |")


if __name__ == "__main__":
    main()
