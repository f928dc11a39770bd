"""What a sandbox is given: the agent, and a job for it to read."""

from __future__ import annotations

import functools
import shlex
from importlib import resources
from pathlib import Path

from .plan import Case

JOB_DIR = "/isobench"
WORKDIRS = {"disk": "/data", "root": "/work"}
AGENT = ["/bin/bash", f"{JOB_DIR}/agent"]
ENVIRONMENT = {"PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LC_ALL": "C"}
OUTPUTS = ("stdout", "stderr", "evidence")
OUTPUT_LIMIT = 256 << 20


def write_job(folder: Path, case: Case, marker: str, witness: str, probe: tuple[str, int] | None) -> None:
    folder.mkdir()
    (folder / "agent").write_text(_agent())
    lines = [
        *(f"export {name}={value}" for name, value in ENVIRONMENT.items()),
        f"marker={marker}",
        f"workdir={WORKDIRS[case.target]}",
        f"prepare=({shlex.join(case.prepare if case.target == 'root' else [])})",
        f"command=({shlex.join(case.command)})",
        f"probe=/dev/tcp/{probe[0]}/{probe[1]}" if probe else "probe=",
        f"witness={shlex.quote(witness)}",
    ]
    (folder / "job").write_text("\n".join(lines) + "\n", encoding="utf-8")


@functools.cache
def _agent() -> str:
    return resources.files(__package__).joinpath("agent.sh").read_text()
