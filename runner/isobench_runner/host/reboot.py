"""The reboot between trials. A unit starts the runner at the next boot, and at that one alone."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from pathlib import Path

from isobench_model.codec import Json
from isobench_model.plan import Plan

from ..errors import Refused
from .evidence import BOOT_ID
from .files import read_json, write_json

_RECORD = "reboot.json"
_UNIT = Path("/etc/systemd/system/isobench-resume.service")
_LINK = _UNIT.parent / "multi-user.target.wants" / _UNIT.name
_SETTLING_LIMIT = 600  # seconds
_UNIT_TEXT = """\
[Unit]
Description=Carry on with isobench's campaign
Wants=network-online.target
After=network-online.target multi-user.target
RequiresMountsFor={prefix} {disk_dir}

[Service]
Type=oneshot
KillMode=process
TasksMax=infinity
ExecStart={python} -IS {runner} resume {prefix}
"""


def ask(plan: Plan, folder: Path, end: float) -> None:
    """`end` is the campaign's deadline, as a Unix time."""
    prefix = Path(plan.prefix)
    owner = {"campaign": plan.campaign, "id": plan.id, "user": read_json(folder / "origin.json")["user"]}
    asked = {"folder": str(folder), "end": str(end), "time": time.time(), "boot_id": BOOT_ID.read_text()}
    write_json(prefix / _RECORD, owner | asked)
    places = {"prefix": plan.prefix, "disk_dir": plan.disk_dir, "python": sys.executable, "runner": sys.argv[0]}
    _UNIT.write_text(_UNIT_TEXT.format(**places))
    _LINK.parent.mkdir(exist_ok=True)
    _LINK.unlink(missing_ok=True)
    _LINK.symlink_to(_UNIT)
    os.sync()
    done = subprocess.run(["systemctl", "reboot"], capture_output=True, text=True)
    if done.returncode != 0:
        take(prefix)
        raise Refused(f"The node would not reboot: {done.stderr.strip()}")


def pending(prefix: Path) -> Json | None:
    """The campaign that waits for a reboot, or for its runner after one."""
    record: Json | None = read_json(prefix / _RECORD)
    return record


def has_happened(record: Json) -> bool:
    return bool(record["boot_id"] != BOOT_ID.read_text())


def take(prefix: Path) -> Json | None:
    """Returns the pending record, and leaves nothing that would start a runner at a later boot."""
    if record := pending(prefix):
        for path in (_LINK, _UNIT, prefix / _RECORD):
            path.unlink(missing_ok=True)
    return record


def wait_for_the_boot_to_end() -> None:
    try:
        subprocess.run(["systemctl", "is-system-running", "--wait"], capture_output=True, timeout=_SETTLING_LIMIT)
    except subprocess.TimeoutExpired:
        raise Refused("The node was still starting its services ten minutes after a reboot.") from None
