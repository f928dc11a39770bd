"""What the checks ask of a daemon."""

from __future__ import annotations

import subprocess
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from ...isobench_runner.host.commands import ENVIRONMENT
from ..programs import NodeError
from .image import Image
from .process import Process, running

PATIENCE = 120  # seconds; a runtime may boot a guest


class Daemon(ABC):
    """Each method raises NodeError with what is wrong."""

    program: str
    package: str
    """Debian's."""

    def __init__(self, path: str, process: Process) -> None:
        self.path, self.process = path, process
        self.files: list[Path] = []
        """Those of its configuration, which need not exist."""

    @classmethod
    def processes(cls) -> list[Process]:
        return running(cls.program)

    @abstractmethod
    def read_configuration(self) -> None:
        """As its next start would."""

    @abstractmethod
    def describe(self) -> str:
        """Asks the running daemon."""

    @abstractmethod
    def runtimes(self) -> dict[str, str]:
        """By name, how each is set up. The default comes first."""

    @abstractmethod
    def run(self, image: Image, runtime: str) -> str:
        """Returns what the container printed."""

    @abstractmethod
    def load(self, image: Image) -> None: ...

    @abstractmethod
    def clean(self) -> None:
        """Removes all that has isobench's label, and so also what a killed check has left."""


def output_of(*command: str | Path, **options: Any) -> str:
    """The environment is a fixed one, so that no variable points the program at another daemon."""
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            env=ENVIRONMENT,
            timeout=PATIENCE,
            **options,
        )
    except subprocess.TimeoutExpired:
        raise NodeError(f"{Path(command[0]).name} did not finish in {PATIENCE} s") from None
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if line.strip() and not line.startswith("time=")]
        raise NodeError(" ".join(said)[:600] or f"{Path(command[0]).name} exited with status {done.returncode}")
    return str(done.stdout)
