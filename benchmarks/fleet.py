"""How a campaign's time grows with its nodes, which are hosts in namespaces; and how long 500 take to plan.

Run it as root from the repository's root, on a quiet machine: make bench ARGS=fleet
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from support import described, hosts, playbooks

from isobench_control.planning.plans import make_plan
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.workloads.drafts import declare

SIZES = (1, 2, 4, 8, 16)
PLANNED = 500
SETTINGS = {"campaign_profile": "smoke", "campaign_reset": "none", "command_line": "sleep 10"}


def timed(*words: object, **settings: object) -> tuple[float, float]:
    """Seconds of wall time and of CPU."""
    began, before = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN)
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    done = subprocess.run(playbooks.command(*words, **SETTINGS, **settings), env=playbooks.ENVIRONMENT, **streams)
    if done.returncode:
        sys.exit(done.stdout)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.monotonic() - began, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def planning_seconds(folder: Path) -> float:
    """From the settings to the plan of fio on every platform, for described nodes and without Ansible."""
    fio, began = described.declaration("fio"), time.monotonic()
    for number in range(PLANNED):
        request = Request(described.variables(folder, workload_cases=declare(fio, described.variables(folder))))
        state = resolve(request, described.node())
        make_plan({"name": "", "id": "", "seed": 0}, f"node{number}", request.settings, state, state.cases)
    return time.monotonic() - began


def main() -> None:
    names = [f"node{number}" for number in range(max(SIZES))]
    with tempfile.TemporaryDirectory() as results, hosts.hosts(names) as fleet:
        timed("playbooks/provision.yml", "-l", "native", provision_benchmarks="command")  # fills the cache
        timed("playbooks/provision.yml", "-i", fleet.inventory, "-l", "native", provision_benchmarks="command")
        for size in SIZES:
            limit = ",".join([*names[:size], "&native"])
            wall, cpu = timed("playbooks/command.yml", "-i", fleet.inventory, "-l", limit, campaign_results_dir=results)
            print(f"{size} node(s), each with two trials of 10 s: {wall:.1f} s, and {cpu:.1f} s of CPU")
        (many := Path(results, "many.ini")).write_text(f"node[1:{PLANNED}] ansible_connection=local\n")
        wall, _ = timed("playbooks/all.yml", "-i", many, "-l", "containers", "--list-hosts")
        print(f"{PLANNED} nodes: selected in {wall:.1f} s, planned in {planning_seconds(Path(results)):.1f} s")


if __name__ == "__main__":
    main()
