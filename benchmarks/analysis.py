"""Times `isobench --help`, `report` and `compare` on generated measurements, and prints a Markdown table.

Run it from the repository's root, on a quiet machine: make bench ARGS=analysis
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

from isobench.reading.platforms import ORDER as PLATFORMS
from isobench_model.evidence import Evidence, HostUsage, Inside
from isobench_model.journal import JournalLine
from isobench_model.plan import Case, Plan, Platform, Size

METRICS = {"iops": ("op/s", "higher", 5e4), "bandwidth": ("B/s", "higher", 2e8)}
METRICS |= {f"latency_p{percent}": ("s", "lower", percent * 1e-5) for percent in (50, 90, 99)}
SIZES = ("4k", "16k", "64k", "256k", "1m")
FIO_PERCENTILES = (1, 5, *range(10, 100, 10), 95, 99, 99.5, 99.9, 99.95, 99.99)
GIB = 2**30
EVIDENCE = Evidence(
    proof="generated",
    inside=Inside(kernel="6.1", boot_id=None, cpus=1, memory=GIB, filesystem="ext4", huge_pages=None, witness=""),
    host=HostUsage(
        seconds=1,
        steal_seconds=0,
        sandbox_cpu_seconds=1,
        other_user_seconds=0,
        other_cpu_seconds=0,
        device="sda",
        resident_bytes=0,
        device_read_requests=1000,
        device_read_bytes=4096 * 1000,
        device_write_bytes=0,
    ),
)


def write_measurements(path: Path, measurements: int, runs: int, seed: int = 1) -> None:
    """Block-size sweeps with latency percentiles, so that the report draws as many figures as it ever does."""
    noise = random.Random(seed)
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


def write_tolerances(path: Path, table: Path) -> None:
    with table.open(newline="") as stream:
        series = dict.fromkeys(tuple(row.items())[:4] for row in csv.DictReader(stream))
    path.write_text("".join(f"- {json.dumps(dict(names, tolerance='8%'))}\n" for names in series))


def fio_output(iops: float) -> str:
    """The part of fio's JSON that is read. It gives 21 measurements, as a real random read does."""
    latency = {"mean": 1e9 / iops, "percentile": {f"{each:f}": each * 2e7 / iops for each in FIO_PERCENTILES}}
    read = {"io_bytes": 4096 * 1000, "io_kbytes": 4000, "total_ios": 1000, "bw": 4 * iops, "iops": iops}
    read |= {"runtime": 1e6 / iops, "clat_ns": latency, "lat_ns": {"mean": latency["mean"]}}
    write = {"io_bytes": 0, "io_kbytes": 0, "total_ios": 0}
    job = {"jobname": "generated", "error": 0, "read": read, "write": write}
    return json.dumps({"fio version": "fio-3.39", "jobs": [job]}, indent=2)


def generated_plan(parser: str | None) -> Plan:
    case = Case(
        benchmark=parser or "command",
        name="case",
        image="rootfs",
        target="disk",
        network=False,
        parser=parser,
        command=["true"],
        files={"data": GIB},
        prepare=[],
        duration=1,
        time_limit=60,
        uncached=bool(parser),
        random_reads=bool(parser),
        direct_files=["data"] if parser else [],
    )
    platform = Platform(driver="native", options={}, programs={}, versions={}, unsupported={}, emulated=False)
    return Plan(
        campaign="generated",
        id="generated",
        seed=1,
        node="node1",
        profile="default",
        reset="none",
        repetitions=1,
        prefix="/generated",
        disk_dir="/generated",
        sandbox=Size(vcpus=1, cpus=[0], memory=GIB, guest_memory=GIB),
        images={},
        platforms=dict.fromkeys(PLATFORMS, platform),
        left_out={},
        cases=[case],
    )


def write_campaign(folder: Path, trials: int, parser: str | None) -> None:
    """With no parser each trial gives one measurement, which makes the longest journal."""
    noise, node, plan = random.Random(1), folder / "nodes/node1", generated_plan(parser)
    node.mkdir(parents=True)
    (folder / "campaign.json").write_text(json.dumps({"format": 1, "name": "generated"}))
    (node / "plan.json").write_text(json.dumps(plan.to_json()))
    with (node / "journal.jsonl").open("w") as journal:
        for position in range(trials):
            block, index = divmod(position, len(PLATFORMS))
            elapsed = noise.lognormvariate(index / 10, 0.05)
            line = JournalLine(
                position=position + 1,
                repetition=block + 1,
                platform=PLATFORMS[index],
                benchmark=plan.cases[0].benchmark,
                case=plan.cases[0].name,
                folder=f"trials/{position + 1:06d}",
                elapsed=elapsed,
                evidence=EVIDENCE,
                status="ok",
                started="2026-01-01T00:00:00.000+00:00",
                duration=elapsed,
            )
            print(json.dumps(line.to_json()), file=journal)
            if parser:
                (node / line.folder).mkdir(parents=True)
                (node / line.folder / "stdout").write_text(fio_output(5e4 / elapsed))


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
        table, timed, fio, out = (Path(scratch, name) for name in ("measurements.csv", "timed", "fio", "out"))

        def report(source: Path, size: str) -> None:
            cost = measure(repeat, "report", source, "--out", out)
            with (out / "summary.csv").open() as summary:
                if not any(csv.DictReader(summary)):
                    raise SystemExit(f"every trial of {source} was refused, so its time says nothing")
            print(f"| `report` | {size} | {cost} | {(out / 'report.html').stat().st_size / 1e6:.1f} MB |")

        # One untimed report fills Python's bytecode cache, whatever the environment says about writing one.
        os.environ.update(PYTHONPYCACHEPREFIX=f"{scratch}/bytecode", PYTHONDONTWRITEBYTECODE="")
        write_measurements(table, 500, 10)
        measure(1, "report", table, "--out", out)

        print(f"| `--help` | | {measure(repeat, '--help')} | |")
        report(table, "500 in series of 10")
        for measurements, runs in ((100_000, 1), (100_000, 10), (100_000, 1000), (1_000_000, 10)):
            write_measurements(table, measurements, runs)
            report(table, f"{measurements:,} in series of {runs:,}")
        write_campaign(timed, 100_000, None)
        report(timed, "100,000 from as many timed trials")
        write_campaign(fio, 5000, "fio")
        report(fio, "105,000 from 5,000 fio trials")
        write_measurements(table, 100_000, 20)
        print(f"| `compare` | 100,000 a side, in series of 20 | {measure(repeat, 'compare', table, table)} | |")
        for metrics in (4000, 16_000):
            write_measurements(table, 20 * metrics, 20)
            write_tolerances(tolerances := Path(scratch, "tolerances.yml"), table)
            cost = measure(repeat, "compare", table, table, "--tolerances", tolerances)
            print(f"| `compare --tolerances` | {metrics:,} series of 20, with an entry for each | {cost} | |")


if __name__ == "__main__":
    main()
