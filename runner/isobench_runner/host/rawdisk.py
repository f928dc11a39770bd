"""A whole block device as the test disk. It is blank before a campaign and after it, and formatted in between."""

from __future__ import annotations

import errno
import json
import os
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from isobench_model.codec import Json

from ..errors import Refused
from . import mounts

_SYSTEM_MOUNTS = {"/", "/boot", "/boot/efi", "/efi", "/usr", "/var", "[SWAP]"}
_MOST_INODES, _BYTES_PER_INODE = 1 << 20, 16 << 10
_RELEASE_PATIENCE = 30  # seconds; the kernel lets go of a dead namespace's mounts a little later


def examine(name: str, own_uuid: str | None = None) -> Json:
    """Its lasting `path` and its `bytes`. Refuses a device that holds anything but the filesystem with `own_uuid`."""
    device = Path(name).resolve()
    if not device.is_block_device():
        raise Refused(f"testbed_disk_device is {name}, which is no block device on the node.")
    disks = json.loads(_output("lsblk", "--json", "--tree", "--bytes", "--output=PATH,SIZE,RO,MOUNTPOINTS"))
    families = [list(_family(disk)) for disk in disks["blockdevices"]]
    relatives = [each for family in families if any(_is(each, device) for each in family) for each in family]
    entry = next((each for each in relatives if _is(each, device)), None)
    if entry is None:
        raise Refused(f"testbed_disk_device {name} is empty, or not a disk.")
    signatures = _signatures(device)
    if not (own_uuid and signatures == [["ext4", own_uuid]]) and (cause := _objection(entry, relatives, signatures)):
        raise Refused(f"testbed_disk_device {name} {cause}. Name a blank disk, or a folder with testbed_disk_dir.")
    # Kernel names may change places at a reboot.
    links = sorted(link for link in Path("/dev/disk/by-id").glob("*") if link.resolve() == device)
    return {"path": str(links[0] if links else device), "bytes": int(entry["size"])}


def mount_fresh(device: str, uuid: str, point: Path) -> None:
    inodes = min(_MOST_INODES, examine(device)["bytes"] // _BYTES_PER_INODE)
    # Lazy initialisation would write in the background of the trials.
    options = ["-q", "-t", "ext4", "-b", "4096", "-m", "0", "-E", "lazy_itable_init=0,lazy_journal_init=0"]
    _output("mke2fs", *options, "-N", str(inodes), "-L", "isobench", "-U", uuid, device)
    mounts.mount(device, point, "ext4")


def wipe(device: str, uuid: str) -> None:
    """Only if it still holds the filesystem that was made with this UUID."""
    path, give_up = Path(device), time.monotonic() + _RELEASE_PATIENCE
    if path.is_block_device() and _signatures(path) == [["ext4", uuid]]:
        while _is_busy(path) and time.monotonic() < give_up:
            time.sleep(0.1)
        _output("wipefs", "--all", device)


def _objection(entry: Json, relatives: list[Json], signatures: list[list[str]]) -> str | None:
    device = Path(entry["path"])
    if system := _SYSTEM_MOUNTS.intersection(point for each in relatives for point in each["mountpoints"]):
        return f"is part of the system: its disk holds {min(system)}"
    if mounted := [point for each in _family(entry) for point in each["mountpoints"] if point]:
        return f"is mounted at {mounted[0]}"
    if signatures or entry.get("children"):
        return f"holds {signatures[0][0] if signatures else 'partitions'} data that isobench did not make"
    listed = subprocess.run(["findmnt", "--fstab", "--source", device], capture_output=True)
    if listed.returncode == 0:
        return "is part of the system: /etc/fstab lists it"
    if entry["ro"]:
        return "is read-only"
    return "is in use" if _is_busy(device) else None


def _family(entry: Json) -> Iterator[Json]:
    yield entry
    for child in entry.get("children", []):
        yield from _family(child)


def _is(entry: Json, device: Path) -> bool:
    return Path(entry["path"]).resolve() == device


def _signatures(device: Path) -> list[list[str]]:
    """The type, and the UUID if it has one, of each filesystem, partition table or RAID member."""
    return [line.split() for line in _output("wipefs", "--noheadings", "--output=TYPE,UUID", str(device)).splitlines()]


def _is_busy(device: Path) -> bool:
    """Also if it is mounted in a namespace that cannot be seen from here."""
    try:
        os.close(os.open(device, os.O_RDONLY | os.O_EXCL))
    except OSError as error:
        return error.errno == errno.EBUSY
    return False


def _output(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise Refused(f"{command[0]} failed on the test disk: {done.stderr.strip()}")
    return done.stdout
