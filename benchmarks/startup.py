"""What isobench's agent adds to each runtime's own time from start to exit.

Each trial of the startup benchmark has one sandbox with the agent, which runs `true`, and then one without.
Run it from the repository's root, on a quiet machine: .venv/bin/python benchmarks/startup.py [PLATFORMS]
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROUNDS = 11


def run_trials(platforms: str) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as results:
        settings = {"campaign_profile": "smoke", "campaign_repetitions": ROUNDS, "campaign_reset": "none"}
        settings |= {"campaign_results_dir": results, "startup_starts": 1}
        play = [Path(sys.executable).with_name("ansible-playbook"), "playbooks/startup.yml", "-l", platforms]
        subprocess.run([*play, "-e", json.dumps(settings)], stdin=subprocess.DEVNULL, capture_output=True, check=True)
        (journal,) = Path(results).glob("*/nodes/*/journal.jsonl")
        return [json.loads(line) for line in journal.read_text().splitlines()]


def main() -> None:
    platforms = sys.argv[1] if sys.argv[1:] else "native,runc,crun,docker,podman,lxc,gvisor,qemu"
    trials = run_trials(platforms)
    print(f"medians of {ROUNDS}, in ms: platform, bare, as a trial, added")
    for platform in platforms.split(","):
        own_trials = [trial for trial in trials if trial["platform"] == platform]
        own = 1000 * statistics.median(trial["starts"][0]["exit"] for trial in own_trials)
        whole = 1000 * statistics.median(trial["lifetime"] for trial in own_trials)
        print(f"{platform:10} {own:7.0f} {whole:7.0f} {whole - own:7.0f}")


if __name__ == "__main__":
    main()
