"""How isobench's own memory programs, and HPL alone, agree with the tools that they stand for, and what time they save.

Run it as root from the repository's root, on a quiet machine: make bench ARGS=kernels
Arguments choose among the parts hpcc and tinymembench. The first takes about 6 minutes, and the second about 7.
"""

import json
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from campaign import SMOKE, seconds

from isobench.parsers import parse

Values = dict[str, float]

WORDS = 1 << 25  # 256 MiB, for STREAM's arrays together and for RandomAccess's tables
ORDER = math.isqrt(WORDS) + 1  # from which hpcc takes those sizes
PAIRS = {"stream": 41, "randomaccess": 7}  # a pass of STREAM lasts milliseconds, and varies far more
# By its place among hpcc's switches, each part that is run on its own, so that the two sides can alternate closely.
HPCC_PARTS = {"stream": 4, "randomaccess": 10}
TOO_SHORT_TO_COMPARE = 2e-9  # tinymembench prints tenths of a nanosecond
_ENTER = (
    'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && mount --bind "$1" "$0/tmp" && shift'
    ' && exec chroot "$0" env -C /tmp "$@"'
)


@dataclass(frozen=True)
class Images:
    """Those that campaigns use, by the program that a case runs."""

    trees: dict[str, str]
    scratch: Path

    @classmethod
    def provisioned(cls, folder: Path, settings: list[str]) -> "Images":
        cases = "all_benchmarks=linpack,tinymembench tinymembench_program=isobench,tinymembench"
        no_trial = "campaign_name=images campaign_deadline=0.001s"
        play = ("playbooks/all.yml", "-l", "native", *SMOKE, "-e", f"{cases} {no_trial} {' '.join(settings)}")
        seconds(str(folder), *play, status=2)
        if not (stored := next(folder.glob("images/nodes/*/plan.json"), None)):
            sys.exit(f"ansible-playbook {' '.join(play)} failed before it made a plan")
        plan = json.loads(stored.read_text())
        trees = {case["settings"]["program"]: f"{plan['images'][case['image']]}/tree" for case in plan["cases"]}
        (folder / "scratch").mkdir()
        return cls(trees, folder / "scratch")

    def run(self, program: str, line: str) -> tuple[str, float]:
        """What the line prints, and its seconds."""
        (self.scratch / "hpccoutf.txt").unlink(missing_ok=True)
        command = ["unshare", "--mount", "sh", "-c", _ENTER, self.trees[program], str(self.scratch), *line.split()]
        began = time.monotonic()
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{line} failed: {done.stderr}")
        return done.stdout, time.monotonic() - began


def own_rates(printed: str) -> Values:
    return {name: float(value) for name, value in re.findall(r"^(\w+_(?:bandwidth|rate)) (\S+)", printed, re.MULTILINE)}


def hpcc_rates(printed: str) -> Values:
    """Summed over the processes, under isobench's names. The parser would refuse a run without HPL."""
    summary = dict(re.findall(r"^(\w+)=(\S+)", printed, re.MULTILINE))
    if summary["Success"] != "1":
        sys.exit("hpcc failed its own verification")
    keys = {f"{kernel.lower()}_bandwidth": f"StarSTREAM_{kernel}" for kernel in ("Copy", "Scale", "Add", "Triad")}
    keys["update_rate"] = "StarRandomAccess_GUPs"
    return {name: float(summary[key]) * 1e9 * int(summary["CommWorldProcs"]) for name, key in keys.items()}


def hpl_rate(printed: str) -> float:
    [reading] = parse("hpcc-linpack", printed)
    return reading.value


def in_pairs(images: Images, benchmark: str, own: str, hpcc: str) -> float:
    """Prints how they agree, and gives the median seconds of isobench's program."""
    ratios, times = defaultdict(list), []
    for _ in range(PAIRS[benchmark]):
        theirs = hpcc_rates(images.run("hpl", f"LD_PRELOAD=/tmp/{benchmark}.so {hpcc}")[0])
        printed, taken = images.run("isobench", own)
        times.append(taken)
        for metric, value in own_rates(printed).items():
            ratios[metric].append(value / theirs[metric])
    for metric, each in ratios.items():
        print(f"  {metric}: {statistics.median(each):.3f} of hpcc's ({min(each):.2f} to {max(each):.2f})", flush=True)
    return statistics.median(times)


def against_hpcc(images: Images) -> None:
    for benchmark, place in HPCC_PARTS.items():
        images.run("hpl", f"gcc -DKEPT={place} -shared -fPIC -o {benchmark}.so /usr/local/share/isobench/hpl_alone.c")
    for threads in sorted({1, 1 << len(os.sched_getaffinity(0)).bit_length() - 1}):
        print(f"{threads} thread(s) on {8 * WORDS >> 20} MiB", flush=True)
        hpcc = f"run-hpcc {ORDER} 128 {threads}"
        own = {"stream": f"stream {8 * WORDS} {threads} 0", "randomaccess": f"own_tables {WORDS // threads} {threads}"}
        times = {benchmark: in_pairs(images, benchmark, line, hpcc) for benchmark, line in own.items()}
        printed, suite = images.run("hpl", hpcc)
        alone = [images.run("hpl", f"LD_PRELOAD=/usr/local/lib/hpl_alone.so {hpcc}") for _ in range(3)]
        rate = statistics.median(hpl_rate(each) for each, _ in alone)
        print(f"  HPL alone: {rate / hpl_rate(printed):.3f} of its rate in the suite")
        times["linpack"] = statistics.median(taken for _, taken in alone)
        for benchmark, taken in times.items():
            print(f"  {benchmark} takes {taken:.2f} s, {taken / suite:.3f} of the suite's {suite:.0f} s", flush=True)


def against_tinymembench(images: Images) -> None:
    """Its own program runs before and after the real one, so that a drift of the machine shows."""
    lines = {"isobench": "memory_probe both", "tinymembench": "tinymembench"}
    runs = [images.run(program, lines[program]) for program in ("isobench", "tinymembench", "isobench")]
    before, real, after = (
        {f"{each.case} {each.metric}".strip(): each.value for each in parse("tinymembench", printed)}
        for printed, _ in runs
    )
    ratios = defaultdict(list)
    for quantity, value in real.items():
        if value < TOO_SHORT_TO_COMPARE:
            print(f"  {quantity}: {((before[quantity] + after[quantity]) / 2 - value) * 1e9:+.1f} ns")
        else:
            ratios[quantity.rpartition("_")[2]].append((before[quantity] + after[quantity]) / 2 / value)
            print(f"  {quantity}: {before[quantity] / value:.3f} and {after[quantity] / value:.3f} of tinymembench's")
    for kind, each in ratios.items():
        near = sum(abs(ratio - 1) <= 0.05 for ratio in each)
        spread = f"{statistics.median(each):.3f} ({min(each):.2f} to {max(each):.2f})"
        print(f"{kind}: the median ratio is {spread}, and {near} of {len(each)} are within 5%")
    taken = (runs[0][1] + runs[2][1]) / 2
    print(f"memory_probe takes {taken:.0f} s, {taken / runs[1][1]:.3f} of tinymembench's {runs[1][1]:.0f} s")


PARTS: dict[str, Callable[[Images], None]] = {"hpcc": against_hpcc, "tinymembench": against_tinymembench}


def main() -> None:
    """An argument such as testbed_prefix=/var/lib/other is a setting."""
    settings = [word for word in sys.argv[1:] if "=" in word]
    chosen = [word for word in sys.argv[1:] if "=" not in word] or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        sys.exit(f"There is no part {min(unknown)}. Choose from {', '.join(PARTS)}.")
    with tempfile.TemporaryDirectory() as folder:
        images = Images.provisioned(Path(folder), settings)
        for part in chosen:
            PARTS[part](images)


if __name__ == "__main__":
    main()
