"""What isobench costs for each trial beside other harnesses, how it scales, and how much it disturbs a workload.

Run it as root from the repository's root, on a quiet machine: make bench ARGS=harness
"""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from campaign import ROUNDS, seconds, start

from isobench import load
from isobench.statistics.ratio import ratio_with_bounds
from isobench_runner.host import nodelock

RIVALS = ("rebench==1.4.0", "pybenchkit==0.0.2", "pandas")  # pybenchkit imports pandas without declaring it
MANY = 501
PAIRS = 12
REBENCH = """\
benchmark_suites:
  noop:
    {{gauge_adapter: Time, command: "%(benchmark)s", benchmarks: [noop], invocations: {count}, min_iteration_time: 0}}
executors:
  plain: {{path: /bin, executable: "true"}}
experiments:
  all: {{suites: [noop], executions: [plain]}}
"""


def timed(*command: str | Path, folder: str | None = None) -> float:
    began = time.monotonic()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return time.monotonic() - began


def no_op(count: int, *more: str) -> tuple[str, ...]:
    settings = f"command_line=/bin/true campaign_reset=none campaign_repetitions={count}"
    return ("playbooks/command.yml", "-l", "native", "-e", settings, *more)


def side_by_side(results: str, rivals: Path) -> None:
    def rebench(count: int) -> float:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "noop.conf").write_text(REBENCH.format(count=count))
            return timed(rivals / "rebench", "--no-denoise", "noop.conf", "all", folder=folder)

    def benchkit(count: int) -> float:
        with tempfile.TemporaryDirectory() as folder:
            return timed(
                rivals / "python", Path(__file__).with_name("benchkit_noop.py").resolve(), str(count), folder=folder
            )

    harnesses = {
        "shell loop": lambda count: timed("bash", "-c", f"for ((i = 0; i < {count}; i++)); do /bin/echo; done"),
        "isobench": lambda count: seconds(results, *no_op(count)),
        "ReBench": rebench,
        "pybenchkit": benchkit,
    }
    costs: dict[str, list[float]] = {name: [] for name in harnesses}
    for _ in range(ROUNDS):
        for name, run in harnesses.items():
            costs[name].append((run(MANY) - run(1)) / (MANY - 1))
    for name, each in costs.items():
        turns = [cost / turn for cost, turn in zip(each, costs["shell loop"], strict=True)]
        spread = f"{statistics.median(turns):.2f} turns ({min(turns):.2f} to {max(turns):.2f})"
        print(f"a no-op trial, {name}: {statistics.median(each) * 1000:.2f} ms, {spread}")


def scaling(results: str) -> None:
    for count in (1_000, 10_000):
        began, peak = time.monotonic(), 0
        with start(results, *no_op(count)) as play:
            while play.poll() is None:
                peak = max(peak, runners_peak())
                time.sleep(0.5)
        if play.returncode:
            sys.exit(f"the campaign of {count:,} trials failed")
        print(f"{count:,} trials: {time.monotonic() - began:.1f} s; the runner's peak was {peak / 1e6:.1f} MB")


def runners_peak() -> int:
    if not (owner := nodelock.holder()):
        return 0
    try:
        status = Path(f"/proc/{owner.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s+(\d+) kB", status)[0]) * 1024
    except (IndexError, OSError):
        return 0


def disturbance(results: str) -> None:
    """By hand is the same program from the same image on the same CPU, with nothing else running."""
    ours, by_hand = [], []
    for pair in range(PAIRS):
        settings = f"campaign_name=pair{pair} campaign_repetitions=1 sandbox_vcpus=1 sysbench_cpu_runtime=6"
        seconds(results, "playbooks/sysbench_cpu.yml", "-l", "native", "-e", settings)
        folder = Path(results, f"pair{pair}")
        ours.append(load(folder).query("metric == 'throughput'")["value"].item())
        plan = json.loads(next(folder.glob("nodes/*/plan.json")).read_text())
        [case], [cpu] = plan["cases"], plan["sandbox"]["cpus"]
        command = ["taskset", "-c", str(cpu), "chroot", f"{plan['images'][case['image']]}/tree", *case["command"]]
        printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        by_hand.append(float(re.findall(r"events per second: +(\S+)", printed)[0]))
    ratio, low, high = (
        100 * (each.item() - 1) for each in ratio_with_bounds(np.array([by_hand]), np.array([ours]), [0.025])
    )
    print(f"sysbench cpu under isobench against by hand, {PAIRS} runs each: {ratio:+.2f}% [{low:+.2f}, {high:+.2f}]")


def main() -> None:
    with tempfile.TemporaryDirectory() as results, tempfile.TemporaryDirectory() as rivals:
        timed(sys.executable, "-m", "venv", rivals)
        timed(Path(rivals, "bin/pip"), "install", *RIVALS)
        seconds(results, *no_op(1))
        side_by_side(results, Path(rivals, "bin"))
        scaling(results)
        disturbance(results)


if __name__ == "__main__":
    main()
