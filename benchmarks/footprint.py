"""The CPU time of isobench's own processes while a trial is timed. The aim is under 0.1% of the sandbox's CPUs.

The sandbox has one CPU, which is the hardest case. The scheduler's own count is read as the command begins and just
before it ends. The controller runs on the node here, so Ansible's main process is counted too. The polling is
at its most frequent as a campaign begins, so the last workload is measured from its third minute on.
Run it as root from the repository's root, on a quiet machine: make bench ARGS=footprint
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import journals

from isobench_runner.host import nodelock, procfs
from isobench_runner.host.cgroups import Cgroup, Hierarchies

SECONDS = 20
WINDOWS = {"long": (125, 120)}  # the seconds that pass first, and those that are measured: two of the slowest polls
TIMED = "timed-by-the-benchmark"
_PRINTING = f"$| = 1; until (time > $^T + {SECONDS}) {{ print 'x' x 79, chr 10; select undef, undef, undef, 0.001 }}"
QUIET = ["perl", "-e", f"sleep {SECONDS + 1}", TIMED]
WORKLOADS = {
    "quiet": {"command": QUIET},
    "chatty": {"command": ["perl", "-e", _PRINTING.replace("{", "{{").replace("}", "}}"), TIMED]},
    "served": {
        "packages": ["iperf3"],
        "server": "iperf3 --server --forceflush",
        "ports": [5201],
        "command": ["iperf3", "--client={server}", f"--time={SECONDS + 1}", "--forceflush", f"--title={TIMED}"],
    },
    "long": {"command": ["perl", "-e", f"sleep {sum(WINDOWS['long']) + 2}", TIMED]},
}


def own_seconds(pid: int) -> float:
    return (
        sum(int((procfs.read(pid, f"task/{each}/schedstat") or "0").split()[0]) for each in procfs.threads(pid)) / 1e9
    )


def family(pid: int, parents: dict[int, int]) -> list[int]:
    return [pid, *(each for child in parents if parents[child] == pid for each in family(child, parents))]


def cpu_seconds(play: int, runner: int, launched: Cgroup) -> Counter[str]:
    """All that the playbook starts stays in its cgroup, but for the sandboxes."""
    parents = {pid: procfs.parent(pid) for pid in procfs.processes()}
    agents = [pid for pid in family(runner, parents) if procfs.arguments(pid) == ["/isobench/agent"]]
    assert agents
    seconds = {"runner": own_seconds(runner), "Ansible": own_seconds(play)}
    seconds["polling"] = launched.cpu_seconds()[1] - sum(seconds.values())
    return Counter({"agents": sum(map(own_seconds, agents))} | seconds)


def await_the_command(play: subprocess.Popen[bytes]) -> int:
    """Returns the runner's process."""
    while not any(TIMED in "".join(procfs.arguments(pid)) for pid in procfs.processes()):
        if play.poll() is not None:
            sys.exit("the campaign ended before its command ran")
        time.sleep(0.02)
    holder = nodelock.holder()
    assert holder and holder.pid
    return holder.pid


def measure(name: str, launched: Cgroup) -> None:
    delay, window = WINDOWS.get(name, (0, SECONDS - 0.5))
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, f"{name}.yml")).write_text(json.dumps(WORKLOADS[name]))
        settings = {"all_benchmarks": [file], "campaign_repetitions": 1, "sandbox_vcpus": 1, "campaign_reset": "none"}
        words = journals.command("all", "native", Path(folder), settings)
        with subprocess.Popen(launched.joined(words), stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as play:
            runner = await_the_command(play)
            time.sleep(delay)
            before = cpu_seconds(play.pid, runner, launched)
            time.sleep(window)
            used = cpu_seconds(play.pid, runner, launched)
    used.subtract(before)
    shares = {who: seconds / window for who, seconds in used.items()}
    print(f"{name}: {', '.join(f'{who} {share:.3%}' for who, share in shares.items())} of one CPU", flush=True)


def main() -> None:
    hierarchies = Hierarchies.mounted()
    delegated = hierarchies.delegated()
    launched = Cgroup(hierarchies, f"footprint-{os.getpid()}").create(sorted(os.sched_getaffinity(0)))
    try:
        for name in WORKLOADS:
            measure(name, launched)
    finally:
        launched.destroy()
        hierarchies.restore_delegated(delegated)


if __name__ == "__main__":
    main()
