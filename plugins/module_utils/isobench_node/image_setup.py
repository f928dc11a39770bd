"""Gives a container image's tree what an engine would add at each start, so that every platform finds the same."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from ..isobench_model.image_config import ImageConfig
from .programs import Json, NodeError
from .rooted import inside

_MOUNT_POINTS = ("dev", "proc", "sys", "isobench", "work", "data")
_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
_HOSTS = "127.0.0.1\tlocalhost sandbox\n::1\tlocalhost\n"


def make_mount_points(tree: Path) -> None:
    for name in _MOUNT_POINTS:
        if (path := tree / name).is_symlink() or (path.exists() and not path.is_dir()):
            raise NodeError(f"The image's /{name} is no folder. isobench mounts one of its own there, so it must be.")
    for name in ("dev", "isobench"):
        shutil.rmtree(tree / name, ignore_errors=True)
    for name in ("dev", "proc", "sys"):
        (tree / name).mkdir(exist_ok=True)


def completed(tree: Path, stated: Json) -> ImageConfig:
    """`stated` is the image's own configuration."""
    make_mount_points(tree)
    tree.chmod(0o755)
    user, group, groups, home = _account(tree, stated.get("User") or "0")
    given = dict(each.partition("=")[::2] for each in stated.get("Env") or [])
    workdir = os.path.normpath("/" + (stated.get("WorkingDir") or "").lstrip("/"))
    for place in (workdir, "work", "etc", "run", *(stated.get("Volumes") or ())):
        inside(tree, place).mkdir(parents=True, exist_ok=True)
    if not (scratch := inside(tree, "tmp")).exists():
        scratch.mkdir(parents=True)
        scratch.chmod(0o1777)
    (hosts := inside(tree, "etc/hosts")).unlink(missing_ok=True)  # an engine hides the image's own too
    hosts.write_text(_HOSTS)
    return ImageConfig(
        entrypoint=stated.get("Entrypoint") or [],
        cmd=stated.get("Cmd") or [],
        env={"PATH": _PATH, "HOME": home} | given,
        workdir=workdir,
        user=user,
        group=group,
        groups=groups,
    )


def _account(tree: Path, stated: str) -> tuple[int, int, list[int], str]:
    """From USER or USER:GROUP, each a name or a number, as OCI's image specification reads them."""
    name, _, group_name = stated.partition(":")
    users, groups = _table(tree, "etc/passwd", 6), _table(tree, "etc/group", 4)
    account = next((row for row in users if name in (row[0], row[2]) and row[3].isdecimal()), None)
    if not account and not name.isdecimal() and name not in ("", "root"):
        raise NodeError(f"The image runs as the user {name}, who is not in its /etc/passwd.")
    user = int(account[2]) if account else int(name) if name.isdecimal() else 0
    home = account[5] if account else "/"
    if not group_name:
        further = [int(row[2]) for row in groups if account and account[0] in row[3].split(",")]
        return user, int(account[3]) if account else 0, further, home
    numbers = {"root": "0"} | {row[0]: row[2] for row in groups}
    if not (number := numbers.get(group_name, group_name)).isdecimal():
        raise NodeError(f"The image runs in the group {group_name}, which is not in its /etc/group.")
    return user, int(number), [], home


def _table(tree: Path, place: str, columns: int) -> list[list[str]]:
    text = path.read_text("utf-8", errors="replace") if (path := inside(tree, place)).is_file() else ""
    rows = (line.split(":") for line in text.splitlines())
    return [row for row in rows if len(row) >= columns and row[2].isdecimal()]
