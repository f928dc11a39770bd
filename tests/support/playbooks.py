"""Runs playbooks as a user would, and reads the campaign that they leave."""

import contextlib
import csv
import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")}
ENVIRONMENT |= {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "ANSIBLE_NOCOLOR": "1"}
# fio's userland spares a build. A reset would wait for all that the tests beside it write, and empty their page cache.
CHEAP_COMMAND = {"command_packages": ["fio"], "campaign_reset": "none"}
# Only `make test-all` builds and runs these benchmarks.
SLOW_TO_BUILD = ("compile", "ffmpeg", "memcached", "mysql", "tinymembench")


def command(playbook, *arguments, **settings):
    settings = {"artifact_offline": True} | settings
    return ["ansible-playbook", str(playbook), *map(str, arguments), "-e", json.dumps(settings, default=str)]


def run(words, timeout=2400):
    done = subprocess.run(
        words,
        cwd=ROOT,
        env=ENVIRONMENT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=timeout,
    )
    print(done.stdout)
    return done


def play(playbook, *arguments, **settings):
    return run(command(playbook, *arguments, **settings))


@contextlib.contextmanager
def begun(output, words):
    """A play in the background, which writes to the file `output`. Ctrl-C is pressed if it outlasts the block."""
    with output.open("w") as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        play = subprocess.Popen(words, cwd=ROOT, env=ENVIRONMENT, process_group=0, **streams)
    try:
        yield play
    finally:
        if play.poll() is None:
            os.killpg(play.pid, signal.SIGINT)
        play.wait()
        print(output.read_text())


def workload_files(folder, workloads):
    """Writes each declaration, or its text, to a file of its name. Returns them as `all_benchmarks` takes them."""
    files = {folder / f"{name}.yml": workload for name, workload in workloads.items()}
    for file, workload in files.items():
        file.write_text(workload if isinstance(workload, str) else yaml.safe_dump(workload))
    return list(files)


def measure(results, playbook, *arguments, **settings):
    """A smoke campaign in the folder `results`."""
    settings = {"campaign_profile": "smoke", "campaign_name": "test", "campaign_results_dir": results} | settings
    done = play(playbook, *arguments, **settings)
    return Campaign(results / settings["campaign_name"], done.returncode, done.stdout)


@dataclass
class Campaign:
    folder: Path
    status: int | None = None
    output: str = ""
    node_name: str = "*"

    def of(self, node):
        return replace(self, node_name=node)

    @property
    def node(self):
        (folder,) = self.folder.glob(f"nodes/{self.node_name}")
        return folder

    @property
    def plan(self):
        return json.loads((self.node / "plan.json").read_text())

    @property
    def lock(self):
        return yaml.safe_load((self.node / "lock.yml").read_text())

    @property
    def trials(self):
        return [json.loads(line) for line in (self.node / "journal.jsonl").read_text().splitlines()]

    def rows(self, **wanted):
        with (self.folder / "measurements.csv").open(newline="") as file:
            return [row for row in csv.DictReader(file) if wanted.items() <= row.items()]

    def failures(self):
        return [trial for trial in self.trials if trial["status"] == "failed"]

    def flagged(self, flag):
        return {row["platform"] for row in self.rows() if flag in row["flags"].split(";")}

    def raw(self, trial, name):
        return (self.node / trial["folder"] / name).read_text()
