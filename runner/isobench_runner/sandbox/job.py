"""What a sandbox is given: the agent, and a job for it to read."""

from __future__ import annotations

import functools
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from isobench_model.plan import Case

from ..host.commands import ENVIRONMENT

JOB_DIR = "/isobench"
WORKDIRS = {"disk": "/data", "root": "/work"}
AGENT = ["/bin/bash", f"{JOB_DIR}/agent"]
OUTPUTS = ("stdout", "stderr", "evidence")
OUTPUT_LIMIT = 256 << 20


@dataclass(frozen=True)
class Job:
    case: Case
    marker: str
    probe: tuple[str, int] | None
    witness: str = ""
    tuning: str = ""  # bash commands
    drop_caches: bool = False
    held: Sequence[str] = ()  # patterns for files that the agent keeps open
    process_list: str = ""  # a file inside that lists the sandbox's processes, where /proc shows others too
    init_waits: bool = False  # whether the agent must end every other process of its PID namespace as it leaves

    def write(self, folder: Path) -> None:
        case = self.case
        folder.mkdir()
        for script in ("agent", "leftovers"):
            (folder / script).write_text(_script(script))
        prepare = case.prepare if case.target == "root" else []
        words = {"prepare": prepare, "setup": case.setup, "command": case.command, "held": self.held}
        texts = {
            "marker": self.marker,
            "workdir": WORKDIRS[case.target],
            "probe": f"/dev/tcp/{self.probe[0]}/{self.probe[1]}" if self.probe else "",
            "witness": self.witness,
            "tuning": self.tuning,
            "drop_caches": "yes" if self.drop_caches else "",
            "serves": "yes" if case.client else "",
            "process_list": self.process_list,
            "init_waits": "yes" if self.init_waits else "",
        }
        lines = [
            *(f"export {name}={shlex.quote(value)}" for name, value in (ENVIRONMENT | case.env).items()),
            *(f"{name}=({shlex.join(command)})" for name, command in words.items()),
            *(f"{name}={shlex.quote(text)}" for name, text in texts.items()),
        ]
        (folder / "job").write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_bare_job(folder: Path, marker: str) -> None:
    """For a start that is timed: in the agent's place is one line, which says that it ran."""
    folder.mkdir()
    (folder / "agent").write_text(f"printf '\\n{marker} ready\\n'\n")
    (folder / "job").write_text(f"marker={marker}\n")
    for name in OUTPUTS:
        (folder / name).touch()


@functools.cache
def _script(name: str) -> str:
    return resources.files(__package__).joinpath(f"{name}.sh").read_text()
