"""What the CPU split costs a workload, and how fast a gigabyte of each observer's output is read.

Run it as root from the repository's root, on a quiet machine: make bench ARGS=observers
"""

import gzip
import itertools
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from support import playbooks

GIGABYTE = 10**9
ROUNDS = 10
READ = """
import pathlib, re, sys
from isobench.reading.observers.{} as read
read(pathlib.Path(sys.argv[1]))
print(int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024)
"""


def tracefile(noise: random.Random) -> Iterator[str]:
    """A kernel of 900,000 lines, a tenth of which ran."""
    for file in range(3000):
        counts = [noise.randrange(1, 10**6) * (noise.random() < 0.1) for _ in range(300)]
        lines = "".join(f"DA:{line},{count}\nBRDA:{line},0,0,{count}\n" for line, count in enumerate(counts, 1))
        yield f"SF:/linux/mm/{file}.c\n{lines}end_of_record\n"


def samples(noise: random.Random) -> Iterator[str]:
    """20,000 different stacks, 16 frames deep."""
    for _ in range(20_000):
        functions = [noise.randrange(3000) for _ in range(16)]
        frames = "".join(f"\tffffffff81{each:06x} function_{each} ([kernel.kallsyms])\n" for each in functions)
        yield f"worker 2004008\n{frames}\n"


def time_reading(path: Path, reader: str, records: Iterator[str]) -> None:
    with gzip.open(path, "wt", compresslevel=1) as stream:
        written = 0
        for record in itertools.cycle(records):
            if (written := written + stream.write(record)) >= GIGABYTE:
                break
    began = time.monotonic()
    peak = int(subprocess.check_output([sys.executable, "-c", READ.format(reader), path]))
    print(f"{reader}: {time.monotonic() - began:.1f} s and {peak / 1e6:.0f} MB")


def throughput(results: Path, name: str, observers: list[str]) -> float:
    settings = {"campaign_name": name, "campaign_observers": observers, "campaign_results_dir": results}
    words = playbooks.command("playbooks/sysbench_cpu.yml", "-l", "podman", campaign_profile="smoke", **settings)
    subprocess.run(words, env=playbooks.ENVIRONMENT, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return statistics.fmean(float(row["value"]) for row in playbooks.Campaign(results / name).rows(metric="throughput"))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, noise = Path(name), random.Random(1)
        costs = [
            100 * (1 - throughput(folder, f"split{turn}", ["cpu"]) / throughput(folder, f"plain{turn}", []))
            for turn in range(ROUNDS)
        ]
        print(f"The CPU split costs {statistics.median(costs):.2f}% ({min(costs):.2f} to {max(costs):.2f})")
        time_reading(folder / "input.gz", "coverage import read_tracefile", tracefile(noise))
        time_reading(folder / "input.gz", "profile import read_samples", samples(noise))


if __name__ == "__main__":
    main()
