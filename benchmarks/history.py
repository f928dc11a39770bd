"""Times `isobench history` on a year of daily campaigns, as folders with raw outputs and as CSVs.

Run it from the repository's root, on a quiet machine: make bench ARGS=history
"""

import json
import os
import random
import shutil
import tempfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path

import click

from analysis import EVIDENCE, generated_plan, measure, write_measurements
from isobench_model.journal import JournalLine

RECORDED = Path("tests/analysis/formats/1/nodes/localhost")
RUNS = 10


def fio_output(recorded: str, speed: float) -> str:
    """A real output of fio, as if it had run that much faster."""
    output = json.loads(recorded)
    read = output["jobs"][0]["read"]
    for rate in ("iops", "bw", "bw_bytes"):
        read[rate] *= speed
    read["runtime"] /= speed
    for latency in ("lat_ns", "clat_ns"):
        read[latency]["mean"] /= speed
    return json.dumps(output, indent=2)


def write_campaign(folder: Path, day: int, platforms: int, cases: int, parser: str | None) -> None:
    """With a real node's provenance and lock. The kernel changes every month, and the speed stays."""
    noise, node, plan = random.Random(day), folder / "nodes/node1", generated_plan(parser)
    plan = replace(
        plan,
        repetitions=RUNS,
        platforms=dict(list(plan.platforms.items())[:platforms]),
        cases=[replace(plan.cases[0], name=f"case{number}", in_flight=int(bool(parser))) for number in range(cases)],
    )
    node.mkdir(parents=True)
    created = (datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)).isoformat()
    (folder / "campaign.json").write_text(json.dumps({"format": 1, "name": folder.name, "created": created}))
    (node / "plan.json").write_text(json.dumps(plan.to_json()))
    shutil.copy(RECORDED / "lock.yml", node)
    provenance = json.loads((RECORDED / "provenance.json").read_text())
    provenance["kernel"]["release"] = f"6.12.{day // 30}"
    (node / "provenance.json").write_text(json.dumps(provenance))
    recorded = (RECORDED / "trials/000001/stdout").read_text()
    served = replace(EVIDENCE, host=replace(EVIDENCE.host, device_read_requests=10**6, device_read_bytes=10**10))
    shifts = {(platform, case.name): noise.gauss(1, 0.005) for platform in plan.platforms for case in plan.cases}
    with (node / "journal.jsonl").open("w") as journal:
        for position, (block, (platform, case)) in enumerate(product(range(RUNS), shifts), 1):
            speed = shifts[platform, case] * noise.gauss(1, 0.02)
            names = {"platform": platform, "benchmark": plan.cases[0].benchmark, "case": case}
            times = {"started": created, "elapsed": 1 / speed, "duration": 1 / speed}
            place = {"position": position, "repetition": block + 1, "folder": f"trials/{position:06d}"}
            line = JournalLine(**names, **times, **place, evidence=served, status="ok")
            print(json.dumps(line.to_json()), file=journal)
            if parser:
                (node / line.folder).mkdir(parents=True)
                (node / line.folder / "stdout").write_text(fio_output(recorded, speed))


@click.command(help=__doc__)
@click.option("--repeat", default=3, show_default=True, help="Runs of each command.")
@click.option("--campaigns", default=365, show_default=True)
def main(repeat: int, campaigns: int) -> None:
    print("| Each campaign | Wall | CPU | Peak memory of a process | HTML |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        out, year = Path(scratch, "out"), Path(scratch, "year")

        def history(what: str, *paths: Path) -> None:
            cost = measure(repeat, "history", *paths, "--out", out)
            print(f"| {what} | {cost} | {(out / 'history.html').stat().st_size / 1e6:.1f} MB |", flush=True)

        os.environ.update(PYTHONPYCACHEPREFIX=f"{scratch}/bytecode", PYTHONDONTWRITEBYTECODE="")
        for metrics in (20, 200):
            tables = [Path(scratch, f"{day}.csv") for day in range(campaigns)]
            for day, table in enumerate(tables):
                write_measurements(table, metrics * RUNS, RUNS, seed=day)
            measure(1, "history", *tables[:2], "--out", out)  # fills Python's bytecode cache
            history(f"A CSV of {metrics} metrics", *tables)
        for platforms, cases, parser in ((4, 5, None), (3, 1, "fio"), (2, 5, "fio")):
            for day in range(campaigns):
                write_campaign(year / f"day{day}", day, platforms, cases, parser)
            history(f"A folder of {platforms * cases * RUNS} {parser or 'timed'} trials", year)
            shutil.rmtree(year)


if __name__ == "__main__":
    main()
