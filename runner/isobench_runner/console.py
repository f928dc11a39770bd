"""The conversation with a running sandbox, over the standard streams of the process that started it."""

from __future__ import annotations

import contextlib
import os
import re
import select
import subprocess
import time
import tty
from collections.abc import Callable, Iterator

from .errors import TrialFailed, raise_if_stopped
from .job import ENVIRONMENT

_LOG_LIMIT = 1 << 20
_BACKTRACE = re.compile(rb"Stack backtrace:|\d+: \S|at \S+:\d+")
_WATCH_INTERVAL = 1.0  # seconds; the runner's only waking while a command is timed


class Console:
    def __init__(self, marker: str, watch: Callable[[], None]) -> None:
        self._marker = marker.encode()
        self._watch = watch
        self.log = bytearray()

    @contextlib.contextmanager
    def attached(self, command: list[str], environment: dict[str, str], terminal: bool) -> Iterator[int]:
        """Gives the process's id. With `terminal`, its standard input is one."""
        with contextlib.ExitStack() as stack:
            self._input, stdin = os.openpty() if terminal else os.pipe()[::-1]
            for descriptor in (self._input, stdin):
                stack.callback(os.close, descriptor)
            if terminal:
                tty.setraw(stdin)
            self._process = subprocess.Popen(
                command,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                env={**ENVIRONMENT, **environment},
                start_new_session=True,
            )
            stack.enter_context(self._process)
            stack.callback(self._process.kill)
            assert self._process.stdout
            self._output, self._exit = self._process.stdout.fileno(), os.pidfd_open(self._process.pid)
            stack.callback(os.close, self._exit)
            self._sources = [self._output, self._exit]
            yield self._process.pid

    def said(self, word: str) -> list[str] | None:
        """The words that followed this one, once the sandbox has said it."""
        found = re.search(rb"%s %s([ .\d]*)\r*\n" % (self._marker, word.encode()), self.log)
        return found[1].decode().split() if found else None

    def expect(self, word: str, limit: float, task: str) -> list[str]:
        end = time.monotonic() + limit
        while (words := self.said(word)) is None:
            if not self._read(end, limit, task):
                ending = f"the sandbox ended, with status {self._process.wait()}, before it could {task}"
                raise TrialFailed(f"{ending}: {self.last_line}" if self.last_line else ending)
        return words

    def answer(self) -> None:
        os.write(self._input, b"\n")

    def wait(self, limit: float) -> int:
        end = time.monotonic() + limit
        while self._read(end, limit, "shut down"):
            pass
        return self._process.wait()

    @property
    def last_line(self) -> str:
        """The end of the log, apart from the agent's own lines and a backtrace."""
        lines = (line.strip() for line in reversed(self.log.splitlines()) if not line.startswith(self._marker))
        return next((line for line in lines if line and not _BACKTRACE.match(line)), b"")[:300].decode(errors="replace")

    def _read(self, end: float, limit: float, task: str) -> bool:
        """Waits for more output. False when the process has ended and all its output has been read."""
        raise_if_stopped()
        remaining = end - time.monotonic()
        if remaining <= 0:
            raise TrialFailed(f"the sandbox did not {task} within the time limit of {limit:g} s")
        ready, _, _ = select.select(self._sources, [], [], min(remaining, _WATCH_INTERVAL))
        if self._output in ready:
            chunk = os.read(self._output, 65536)
            if not chunk:
                self._sources.remove(self._output)
            self.log += chunk
            del self.log[:-_LOG_LIMIT]
        elif ready:
            return False
        self._watch()
        return True
