"""Starting and stopping the runner, for the Ansible modules."""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import math
import os
import select
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import IO

from isobench_model.plan import Json, campaign_folder

from ..clients.peer.link import node_plan
from ..errors import Refused
from ..host import drift, nodelock, reboot, workspace
from ..host.files import read_json, sync, write_json
from ..sandbox.job import ENVIRONMENT
from .journal import Journal

_STOP_PATIENCE = 60
_LOCK_PATIENCE = 2  # seconds; whoever asks who holds the lock shares it for a moment


def holder(prefix: Path) -> Json | None:
    """Whose campaign holds the node, which it does through a reboot too."""
    owner = nodelock.holder()
    return reboot.pending(prefix) if owner is None else owner


def start(zipapp: bytes, plan: Json, origin: Json, deadline: float = math.inf) -> subprocess.Popen[bytes] | None:
    """Starts or resumes the plan, detached from the caller. None if it is running already.

    `origin` has the `user` who began it, their results `folder`, and how many journal bytes that has `fetched`.
    """
    prefix, folder = Path(plan["prefix"]), campaign_folder(plan)
    if (nodelock.holder() or {}).get("id") == plan["id"]:
        return None
    if waiting := reboot.pending(prefix):
        if waiting["id"] != plan["id"]:
            raise Refused(nodelock.busy_message(waiting))
        if not reboot.has_happened(waiting):
            return None
    with nodelock.acquire() as lock:
        # A campaign of an earlier method has images that provisioning no longer installs. A peer needs only some.
        lacks_images = "kind" not in plan and not all(Path(image).exists() for image in plan["images"].values())
        if lacks_images or origin["fetched"] > Journal(folder).packed_bytes():
            raise Refused(f"The node no longer holds campaign {plan['campaign']}. Choose another campaign_name.")
        folder.mkdir(parents=True, exist_ok=True)
        write_json(folder / "plan.json", plan)
        write_json(folder / "origin.json", origin)
        sync(folder.parent, prefix)
        (folder / drift.RECORD).unlink(missing_ok=True)
        return _spawn(lock, _install(zipapp, prefix), folder, time.time() + deadline)


def resume(prefix: Path, runner: Path) -> None:
    """After a reboot that a campaign asked for, unless it has been stopped or resumed since."""
    with contextlib.suppress(Refused), nodelock.acquire(_LOCK_PATIENCE) as lock:
        if waiting := reboot.pending(prefix):
            _spawn(lock, runner, Path(waiting["folder"]), float(waiting["end"]))


def _spawn(lock: IO[str], runner: Path, folder: Path, end: float) -> subprocess.Popen[bytes]:
    # The follower blocks on this second lock, to learn of the end at once without polling.
    with (folder / "alive").open("w") as alive, (folder / "runner.log").open("a") as log:
        fcntl.flock(alive, fcntl.LOCK_EX)
        write_json(folder / "progress.json", {"state": "running"})
        process = subprocess.Popen(
            [sys.executable, "-IS", runner, "run", folder, str(end)],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            cwd="/",
            env={**ENVIRONMENT, "LC_ALL": "C.UTF-8"},
            pass_fds=(lock.fileno(), alive.fileno()),
            start_new_session=True,
        )
    plan, user = read_json(folder / "plan.json"), read_json(folder / "origin.json")["user"]
    nodelock.sign(lock, {"pid": process.pid, "user": user} | {key: plan[key] for key in ("campaign", "id", "prefix")})
    return process


def stop(prefix: Path) -> tuple[bool, list[str]]:
    """Ends the running campaign, and removes what it or a killed one left.

    Returns whether there was either, and what could not be put back.
    """
    owner = nodelock.holder()
    if owner:
        _end(owner["pid"])
    places = {prefix, Path(owner["prefix"]) if owner else prefix}
    with nodelock.acquire(_STOP_PATIENCE if owner else _LOCK_PATIENCE):
        waiting = [record for place in places if (record := reboot.take(place))]
        for progress in (Path(record["folder"], "progress.json") for record in waiting):
            write_json(progress, read_json(progress) | {"state": "stopped"})
        found = bool(owner or waiting) or any(map(workspace.is_claimed, places))
        problems = [problem for place in places for problem in workspace.release(place)]
        for folder in prefix.glob("campaigns/*"):
            with contextlib.suppress(OSError):  # a full disk must not keep a node from being torn down
                Journal(folder).recover()
    return found, problems


def serve(zipapp: bytes, plan: Json, origin: Json) -> bool:
    """On a peer: adds a node to those that the campaign's service takes calls from. True if that had to start."""
    started = start(zipapp, plan, origin) is not None
    write_json(node_plan(campaign_folder(plan), plan["peer"]["seat"]), plan)
    return started


def release_peer(plan: Json) -> bool:
    """Ends the campaign's service when the last of its nodes is done."""
    folder, owner = campaign_folder(plan), nodelock.holder() or {}
    node_plan(folder, plan["peer"]["seat"]).unlink(missing_ok=True)
    if any(folder.glob(node_plan(folder, "*").name)):
        return False
    if running := bool(owner.get("id") == plan["id"]):
        _end(owner["pid"])
    shutil.rmtree(folder, ignore_errors=True)
    return running


def remove_fetched(folder: Path, digests: dict[str, str]) -> list[str]:
    """Returns the parcels that differ from the controller's copy. Nothing is read or removed beside timed trials."""
    if nodelock.holder() is not None:
        return []
    with (folder / "outbox.lock").open("w") as turn:  # stop.yml and the playbook that it stopped come together
        fcntl.flock(turn, fcntl.LOCK_EX)
        return Journal(folder).remove_parcels(digests)


def campaigns(prefix: Path) -> list[Json]:
    return [
        {
            "id": folder.name,
            "node": read_json(folder / "plan.json")["node"],
            "source": str(folder),
            "folder": read_json(folder / "origin.json")["folder"],
            "outbox": Journal(folder).outbox(),
        }
        for folder in sorted(origin.parent for origin in prefix.glob("campaigns/*/origin.json"))
    ]


def _install(zipapp: bytes, prefix: Path) -> Path:
    path = prefix / f"runner-{hashlib.sha256(zipapp).hexdigest()[:12]}.pyz"
    for other in prefix.glob("runner-*.pyz"):
        other.unlink()
    path.write_bytes(zipapp)
    return path


def _end(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError), os.fdopen(os.pidfd_open(pid), "rb", buffering=0) as runner:
        for request in (signal.SIGTERM, signal.SIGKILL):
            signal.pidfd_send_signal(runner.fileno(), request)
            if select.select([runner], [], [], _STOP_PATIENCE)[0]:
                return
