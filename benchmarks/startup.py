"""What isobench adds to each runtime's own time from start to exit.

The bare command is the driver's own launch, with /bin/true in place of the agent. The two alternate.
Run it as root from the repository's root, on a quiet machine: .venv/bin/python benchmarks/startup.py [PLATFORMS]
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from isobench_runner import nodelock, workspace
from isobench_runner.drivers import DRIVERS
from isobench_runner.job import AGENT, ENVIRONMENT
from isobench_runner.plan import Plan
from isobench_runner.schedule import Slot
from isobench_runner.testdisk import TestDisks
from isobench_runner.trial import Trial

ROUNDS = 11


def provisioned_plan(platforms: str, results: Path) -> Plan:
    settings = {"campaign_profile": "smoke", "campaign_repetitions": 1, "campaign_reset": "none"}
    settings |= {"campaign_results_dir": str(results), "command_line": "/bin/true"}
    play = [Path(sys.executable).with_name("ansible-playbook"), "playbooks/command.yml", "-l", platforms]
    subprocess.run([*play, "-e", json.dumps(settings)], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return Plan.from_json(json.loads(next(results.glob("*/nodes/*/plan.json")).read_text()))


def bare_seconds(plan: Plan, slot: Slot, run: workspace.Workspace, disks: TestDisks) -> float:
    space = run.child("bare").create(plan.size.cpus)
    sandbox = DRIVERS[slot.platform.driver](plan, slot.platform, slot.case, space, disks)
    agent, AGENT[:] = list(AGENT), ["/bin/true"]
    try:
        with sandbox.cleanup:
            sandbox.write_job("bare")
            # A guest's init always starts the agent's file.
            (sandbox.job / "agent").write_text("cd /isobench; : > evidence > stdout > stderr; exec /bin/true")
            launcher = space.cgroup.child("launcher").create(plan.size.cpus)
            command, environment = launcher.joined(sandbox.prepare(launcher)), ENVIRONMENT | sandbox.environment()
            began = time.monotonic()
            subprocess.run(command, env=environment, input=b"", capture_output=True, check=True)
            return time.monotonic() - began
    finally:
        AGENT[:] = agent
        space.destroy()


def main() -> None:
    platforms = sys.argv[1] if sys.argv[1:] else "native,runc,crun,docker,podman,lxc,gvisor,qemu"
    with tempfile.TemporaryDirectory() as results:
        plan = provisioned_plan(platforms, Path(results))
        print(f"medians of {ROUNDS}, in ms: platform, bare, as a trial, added, allowed")
        with nodelock.acquire(), workspace.claimed(plan) as run:
            disks = TestDisks(run.scratch / "disks")
            for platform, case in plan.block():
                bare, full = [], []
                for position in range(ROUNDS):
                    slot = Slot(position, 1, platform, case)
                    bare.append(bare_seconds(plan, slot, run, disks))
                    full.append(Trial(plan, slot, run, disks, Path(results, platform.name)).run()["lifetime"])
                own, whole = (1000 * statistics.median(times) for times in (bare, full))
                print(f"{platform.name:10} {own:7.0f} {whole:7.0f} {whole - own:7.0f} {max(20, own / 10):7.0f}")


if __name__ == "__main__":
    main()
