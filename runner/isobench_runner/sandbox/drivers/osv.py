"""The OSv unikernel, whatever its VMM. It runs the userland's own programs, from a read-only copy of it."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, cast

from isobench_model.plan import Case

from ...errors import TrialFailed
from ...host.commands import ENVIRONMENT
from ...host.testdisk import TestDisks
from .. import rofs
from ..console import Console
from ..job import OUTPUT_LIMIT, OUTPUTS
from .guest import Disk, Guest

_BLOCK = 512
_MOUNTS = {"dev": "devfs", "proc": "procfs", "sys": "sysfs", "run": "ramfs", "tmp": "ramfs", "work": "ramfs"}
_LIBRARIES = "x86_64-linux-gnu"


@dataclass(frozen=True)
class _Part:
    """A file, from where it stands to `end`."""

    file: IO[bytes]
    end: int

    def read(self, size: int) -> bytes:
        return self.file.read(min(size, self.end - self.file.tell()))


class Osv(Guest):
    halted = re.compile(rb"\[backtrace\]|\nHalting\.")
    runs_linux = has_processes = False
    root_storage = "a read-only ROFS image"

    @property
    def launches(self) -> Collection[str]:
        return ["loader.elf", *super().launches]

    def adapted(self, case: Case) -> Case:
        """It has no /dev/shm, and its /tmp is in memory."""
        setup, command = ([word.replace("/dev/shm/", "/tmp/") for word in each] for each in (case.setup, case.command))
        return replace(case, setup=setup, command=command) if setup else case

    def witness(self, seen: Mapping[str, str]) -> str:
        return seen["witness"]

    def expected_witness(self) -> str:
        return "^OSv "

    def kernel_arguments(self) -> str:
        own = self.network and self.network.addresses
        network = [f"--ip=eth0,{own.sandbox},255.255.255.0", f"--defaultgw={own.gateway}"] if own else []
        environment = [f"--env={name}={value}" for name, value in ENVIRONMENT.items()]
        options = ["--rootfs=rofs", "--console=serial", "--noinit", "--cwd=/work"]
        return " ".join([*options, *network, *environment, *self.platform.kernel_arguments, "/agent.so"])

    def write_job(self, marker: str) -> None:
        case, (address, port) = self.case, self.network.probe if self.network else ("", 0)
        words = [marker, address, str(port)]
        if case.client or case.env or case.setup:  # only then, as an agent from an earlier release's lock knows none
            words += ["+", "serves" if case.client else ""]
            for part in ([f"{name}={value}" for name, value in case.env.items()], self._located(case.setup)):
                words += [str(len(part)), *part]
        self._write_words([*words, *self._located(case.command or ["true"])])

    def write_bare_job(self, marker: str) -> None:
        self._write_words([marker])

    def crash(self, log: bytes) -> str | None:
        found = re.search(rb"([^\r\n]{1,200})\s+\[(?:backtrace|registers)\]", log)
        return f"the guest aborted: {found[1].decode(errors='replace')}" if found else None

    def _write_words(self, words: list[str]) -> None:
        """Each ends in a zero byte, and their count comes first."""
        with self.job_disk.open("wb") as disk:
            disk.write(b"".join(os.fsencode(word) + b"\0" for word in [str(len(words)), *words]))
            disk.truncate(OUTPUT_LIMIT)

    def output_bytes(self) -> int:
        return 0  # until the end it is in the guest's memory

    def boot(self) -> list[str]:
        agent = Path(self.plan.images["osv_agent"]) / "tree/agent.so"
        root = TestDisks(self.store).once(
            f"{self.image.name}.rofs", lambda path: rofs.write_disk(self._root(agent), path)
        )
        disks = [Disk("image", root, read_only=True), Disk("job", self.job_disk)]
        return self.command(Path(self.programs["loader.elf"]), None, disks)

    def check_end(self, console: Console) -> None:
        super().check_end(console)
        printed = b"".join(output.read(4096) for _, output in self.outputs())
        # OSv only warns, and then lets the program write over the kernel's own variables.
        if overlap := re.search(rb"is a PIE using TLS .*'(app_local_exec_tls_size=\d+)'", printed):
            raise TrialFailed(
                "the program's thread-local data does not fit into this OSv kernel. Pin one that was built with"
                f" {overlap[1].decode()}"
            )

    def outputs(self) -> Iterator[tuple[str, IO[bytes]]]:
        """Each has a block with its name and size, and is padded to whole blocks."""
        with self.job_disk.open("rb") as disk:
            for name in OUTPUTS:
                match disk.read(_BLOCK).rstrip(b"\0").decode(errors="replace").split():
                    case [found, size] if found == name and size.isdecimal() and int(size) < OUTPUT_LIMIT:
                        end = disk.tell() + int(size)
                        yield name, cast(IO[bytes], _Part(disk, end))
                        disk.seek(end + -end % _BLOCK)
                    case _:
                        return

    def _located(self, command: list[str]) -> list[str]:
        return [self._program(command[0]), *command[1:]] if command else []

    def _program(self, name: str) -> str:
        for place in [name] if "/" in name else (f"{folder}/{name}" for folder in ENVIRONMENT["PATH"].split(":")):
            if os.path.lexists(self.image / "tree" / place.lstrip("/")):
                return place
        raise TrialFailed(f"the userland has no {name}")

    def _root(self, agent: Path) -> rofs.Tree:
        tree = rofs.tree_of(self.image / "tree")
        # OSv looks for libraries in /usr/lib alone. It brings its own C library.
        libraries = cast(rofs.Tree, cast(rofs.Tree, tree["usr"])["lib"])
        for name in cast(rofs.Tree, libraries.get(_LIBRARIES, {})):
            libraries.setdefault(name, f"{_LIBRARIES}/{name}")
        table = "".join(f"none /{point} {kind} defaults 0 0\n" for point, kind in _MOUNTS.items())
        cast(rofs.Tree, tree["etc"])["fstab"] = table.encode()
        return {**tree, **{point: {} for point in _MOUNTS}, "agent.so": agent}
