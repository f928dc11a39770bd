"""Starting and stopping the runner, for the Ansible modules."""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import json
import math
import os
import select
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from . import nodelock, workspace
from .errors import Refused
from .evidence import BOOT_ID
from .files import read_json, write_json
from .job import ENVIRONMENT
from .journal import Journal
from .plan import Json

_STOP_PATIENCE = 60


def campaign_folder(plan: Json) -> Path:
    return Path(plan["prefix"], plan.get("kind", "campaigns"), plan["id"])


def start(zipapp: bytes, plan: Json, origin: Json, deadline: float = math.inf) -> subprocess.Popen[bytes] | None:
    """Starts or resumes the plan, detached from the caller. None if it is running already.

    `origin` has the `user` who began it, their results `folder`, and how many journal bytes that has `fetched`.
    """
    if (nodelock.holder() or {}).get("id") == plan["id"]:
        return None
    folder = campaign_folder(plan)
    with nodelock.acquire() as lock:
        if origin["fetched"] > Journal(folder).packed_bytes():
            raise Refused(f"The node no longer holds campaign {plan['campaign']}. Choose another campaign_name.")
        folder.mkdir(parents=True, exist_ok=True)
        write_json(folder / "plan.json", plan)
        write_json(folder / "origin.json", origin)
        write_json(folder / "progress.json", {"state": "running"})
        command = [sys.executable, "-IS", str(_install(zipapp, Path(plan["prefix"]))), str(folder), str(deadline)]
        # The follower blocks on this second lock, to learn of the end at once without polling.
        with (folder / "alive").open("w") as alive, (folder / "runner.log").open("a") as log:
            fcntl.flock(alive, fcntl.LOCK_EX)
            runner = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd="/",
                env={**ENVIRONMENT, "LC_ALL": "C.UTF-8"},
                pass_fds=(lock.fileno(), alive.fileno()),
                start_new_session=True,
            )
        owner = {"pid": runner.pid, "user": origin["user"]} | {key: plan[key] for key in ("campaign", "id", "prefix")}
        nodelock.sign(lock, owner)
    return runner


def stop(prefix: Path) -> bool:
    """Ends the running campaign and removes what it, or a killed one, left. True if there was either."""
    owner = nodelock.holder()
    if owner:
        _end(owner["pid"])
    with nodelock.acquire():
        released = [workspace.release(place) for place in {prefix, Path(owner["prefix"]) if owner else prefix}]
        for folder in prefix.glob("campaigns/*"):
            Journal(folder).recover()
    return bool(owner) or any(released)


def release_peer(plan: Json) -> bool:
    """Ends the service of this campaign, if it still runs."""
    owner = nodelock.holder() or {}
    if running := bool(owner.get("id") == plan["id"]):
        _end(owner["pid"])
    shutil.rmtree(campaign_folder(plan), ignore_errors=True)
    return running


def campaigns(prefix: Path) -> list[Json]:
    return [
        {
            "id": folder.name,
            "node": read_json(folder / "plan.json")["node"],
            "source": str(folder),
            "folder": read_json(folder / "origin.json")["folder"],
            "parcels": Journal(folder).parcels(),
        }
        for folder in sorted(prefix.glob("campaigns/*"))
    ]


def try_platforms(zipapp: bytes, plan: Json) -> dict[str, str]:
    """Runs the plan's one case on each platform that has not passed since boot. Returns why any failed."""
    record = Path(plan["prefix"], "tried.json")
    passed = read_json(record) or {}
    conditions = [BOOT_ID.read_text(), plan["cases"][0]["network"]]
    fingerprints = {
        name: hashlib.sha256(json.dumps([platform, conditions], sort_keys=True).encode()).hexdigest()
        for name, platform in plan["platforms"].items()
    }
    untried = {name: entry for name, entry in plan["platforms"].items() if passed.get(name) != fingerprints[name]}
    if not untried:
        return {}
    if nodelock.holder() is not None:  # the caller is about to follow the running campaign, which they were left out of
        return dict.fromkeys(untried, "it gave no sandbox when this campaign began.")
    plan = {**plan, "platforms": untried, "kind": "tryouts", "id": f"tryout-{os.getpid()}"}
    folder = campaign_folder(plan)
    try:
        runner = start(zipapp, plan, {"user": "provisioning", "folder": "", "fetched": 0})
        if runner is None or runner.wait() != 0 or read_json(folder / "progress.json")["state"] != "finished":
            raise Refused(f"Trying the platforms did not finish. {(folder / 'runner.log').read_text()}")
        journal = Journal(folder)
        failures = {
            trial["platform"]: _explain(trial["reason"], journal.log_tail(trial))
            for trial in journal.records()
            if trial["status"] != "ok"
        }
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    write_json(record, passed | {name: fingerprints[name] for name in untried if name not in failures})
    return failures


def _explain(reason: str, log: list[str]) -> str:
    news = " | ".join(line for line in log if line[:200] not in reason)
    return f"{reason.rstrip('.')}." + (f" Its log ends: {news}." if news else "")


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
