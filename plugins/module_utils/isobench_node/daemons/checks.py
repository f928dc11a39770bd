"""A validation's checks of one daemon: its configuration, its answer, and a container on each of its runtimes."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from ..programs import NodeError
from ..removal import recorded_packages
from .base import Daemon
from .containerd import Containerd
from .docker import Docker
from .image import Image
from .process import Process, installed

DAEMONS: dict[str, type[Daemon]] = {"docker": Docker, "containerd": Containerd}
_SCRATCH = Path("/run/isobench-check")  # a service may have a /tmp of its own


class Outcome(NamedTuple):
    subject: str
    status: str
    detail: str


def check(name: str, required: bool, skip: list[str], agent: Path, prefix: Path) -> Iterator[Outcome]:
    """Nothing for a daemon that is neither installed nor required."""
    kind = DAEMONS[name]
    if not (path := installed(kind.program)):
        if required:
            yield Outcome("daemon", "fail", f"The node has no {kind.program}, which validate_daemons asks for.")
        return
    found = kind.processes()
    daemon = kind(path, next((each for each in found if not each.is_embedded), Process()))
    yield (configuration := _configuration(daemon))
    if not daemon.process.pid:
        yield _not_running(daemon, [each.parent for each in found], required, prefix)
    elif configuration.status != "fail":
        try:
            yield Outcome("daemon", "pass", daemon.describe())
        except NodeError as error:
            yield Outcome("daemon", "fail", _sentence(error))
        else:
            yield from _containers(daemon, skip, agent)


def notes() -> list[str]:
    """Why a node with a `docker` command has no check of Docker."""
    if installed(Docker.program) or not (client := installed("docker")):
        return []
    with Path(client).open("rb") as file:
        is_podmans = Path(client).resolve().name == "podman" or b"podman" in file.read(512)
    what = "runs Podman, which has no daemon" if is_podmans else "is only a client, and the node has no dockerd"
    return [f"{client} {what}, so no Docker was checked."]


def _configuration(daemon: Daemon) -> Outcome:
    try:
        daemon.read_configuration()
    except (NodeError, OSError, ValueError) as error:
        return Outcome("configuration", "fail", f"{daemon.files[0]}: {_sentence(error)}")
    if unread := daemon.process.has_not_read(daemon.files):
        detail = (
            f"{unread[0]} changed after {daemon.program} started. It is well formed, but only a start shows that it"
        )
        return Outcome("configuration", "inconclusive", f"{detail} works. Restart the daemon, and validate again.")
    files = ", ".join(str(each) for each in daemon.files if each.exists())
    return Outcome("configuration", "pass", f"{daemon.program} accepts {files or 'its defaults; it has no file'}.")


def _not_running(daemon: Daemon, embedders: list[str], required: bool, prefix: Path) -> Outcome:
    if embedders and not required:
        return Outcome("daemon", "skipped", f"It is not running. {embedders[0]} runs a containerd of its own instead.")
    if daemon.package in recorded_packages(prefix) and not required:
        return Outcome("daemon", "skipped", "It is not the image's. isobench installed it, and left its service off.")
    return Outcome(
        "daemon",
        "fail",
        f"{daemon.path} is installed and is not running as a service of the system. Its log may say why. If the image"
        " is meant to be so, or runs it only rootless, set validate_daemons to the others or to none.",
    )


def _containers(daemon: Daemon, skip: list[str], agent: Path) -> Iterator[Outcome]:
    shutil.rmtree(_SCRATCH, ignore_errors=True)  # of a check that was killed
    _SCRATCH.mkdir()
    try:
        daemon.load(image := Image(agent, _SCRATCH))
        outcomes = [
            _container(daemon, image, name, f"{'' if place else 'the default, '}{setup}", skip)
            for place, (name, setup) in enumerate(daemon.runtimes().items())
        ]
    except NodeError as error:
        outcomes = [Outcome("image", "fail", f"It did not take an image: {_sentence(error)}")]
    finally:
        leftovers = _cleaned(daemon)
        shutil.rmtree(_SCRATCH)
    yield from (*outcomes, *leftovers)


def _container(daemon: Daemon, image: Image, name: str, setup: str, skip: list[str]) -> Outcome:
    subject = f"runtime {name}"
    if any(fnmatchcase(name.casefold(), pattern.casefold()) for pattern in skip):
        return Outcome(subject, "skipped", "validate_skip_runtimes names it.")
    try:
        printed = daemon.run(image, name)
    except (NodeError, OSError) as error:
        return Outcome(subject, "fail", f"No container ran on it ({setup}): {_sentence(error)}")
    if not image.has_run(printed):
        return Outcome(subject, "fail", f"It reported no error ({setup}), but the container's program did not run.")
    return Outcome(subject, "pass", f"A container ran on it ({setup}), and printed the word that it was given.")


def _cleaned(daemon: Daemon) -> list[Outcome]:
    try:
        daemon.clean()
    except NodeError as error:
        return [Outcome("removal", "fail", f"It did not remove what the check had made: {_sentence(error)}")]
    return []


def _sentence(error: Exception) -> str:
    return f"{' '.join(str(error).split()).rstrip('.')}."
