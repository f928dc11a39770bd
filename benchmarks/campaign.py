"""How long a campaign takes on this machine once it is provisioned, and what the runner costs meanwhile.

Run it as root from the repository's root, on a quiet machine: make bench ARGS=campaign
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from isobench_runner.host import nodelock

ROUNDS = 3
FOUR = "native,podman,gvisor,qemu"
SMOKE = ("-e", "campaign_profile=smoke")
ONCE = ("-e", "campaign_repetitions=1")
TRUE = ("playbooks/command.yml", "-e", "command_line=/bin/true")


def start(results: str, *arguments: str) -> subprocess.Popen[bytes]:
    program = Path(sys.executable).with_name("ansible-playbook")
    command = [str(program), *arguments, "-e", f"campaign_results_dir={results}"]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def seconds(results: str, *arguments: str, status: int = 0) -> float:
    began = time.monotonic()
    if start(results, *arguments).wait() != status:
        sys.exit(f"ansible-playbook {' '.join(arguments)} did not exit with {status}")
    return time.monotonic() - began


def cpu_seconds(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def runner_cost(results: str, window: int = 20) -> tuple[float, float]:
    """Its peak memory in MB, and the share of one CPU that it uses while fio is being timed."""
    with start(results, "fio.yml", "-l", "native", *SMOKE, *ONCE, "-e", f"fio_runtime={window + 20}") as play:
        while not (owner := nodelock.holder()) or not owner.pid:
            if play.poll() is not None:
                sys.exit("the campaign did not start")
            time.sleep(0.5)
        time.sleep(10)
        before = cpu_seconds(owner.pid)
        time.sleep(window)
        share = (cpu_seconds(owner.pid) - before) / window
        (peak,) = re.findall(r"VmHWM:\s+(\d+) kB", Path(f"/proc/{owner.pid}/status").read_text())
    return int(peak) * 1024 / 1e6, share


def main() -> None:
    timed = {
        "one trial of true, command to report": ((*TRUE, "-l", "native", *ONCE), 0),
        "one trial of fio, command to report": (("fio.yml", "-l", "native", *SMOKE, *ONCE), 0),
        "smoke campaign on four platforms": (("fio.yml", "-l", FOUR, *SMOKE), 0),
        "second provisioning": (("playbooks/provision.yml",), 0),
        "refusing fio_size=twelve": (("fio.yml", "-e", "fio_size=twelve"), 2),
    }
    print(f"{os.cpu_count()} CPUs, load {os.getloadavg()[0]:.2f}; median and range of {ROUNDS} rounds")
    with tempfile.TemporaryDirectory() as results:
        seconds(results, "playbooks/provision.yml")
        seconds(results, *TRUE, "-l", "native", *ONCE)
        for name, (arguments, status) in timed.items():
            times = [seconds(results, *arguments, status=status) for _ in range(ROUNDS)]
            print(f"{name}: {statistics.median(times):.1f} s ({min(times):.1f} to {max(times):.1f})")
        memory, share = runner_cost(results)
        print(f"runner: {memory:.1f} MB at its peak; {share:.3%} of a CPU while a trial is timed")


if __name__ == "__main__":
    main()
