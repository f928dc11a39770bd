"""Times `isobench --help`, `report` and `compare` on generated measurements, and prints a Markdown table.

Run it with the environment's Python: .venv/bin/python benchmarks/analysis.py
"""

import csv
import itertools
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

PLATFORMS = "native docker podman lxc gvisor kata qemu firecracker cloud_hypervisor osv".split()  # noqa: SIM905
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
    print(f"| `--help` | | {measure(repeat, '--help')} | |")
    with tempfile.TemporaryDirectory() as scratch:
        table, out = Path(scratch, "measurements.csv"), Path(scratch, "out")
        for measurements, runs in ((100_000, 10), (100_000, 1000), (1_000_000, 10)):
            write_measurements(table, measurements, runs)
            size = f"{measurements:,} in series of {runs:,}"
            cost = measure(repeat, "report", table, "--out", out)
            print(f"| `report` | {size} | {cost} | {(out / 'report.html').stat().st_size / 1e6:.1f} MB |")
        write_measurements(table, 100_000, 10)
        print(f"| `compare` | 100,000 a side | {measure(repeat, 'compare', table, table)} | |")


if __name__ == "__main__":
    main()
