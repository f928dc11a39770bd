"""What a workload adds to its image: the user's files and folders, and the build's texts, inputs and script."""

from __future__ import annotations

import contextlib
import os
import posixpath
import shutil
import ssl
import tarfile
from collections.abc import Iterator
from pathlib import Path

from .programs import Json, NodeError, run, sha256
from .rooted import inside

# A fixed time in every file, so that the same packages give the same digest.
EPOCH = "1700000000"
_FOLDER = "/usr/local/share/isobench"
_AUTHORITIES = "etc/ssl/certs/ca-certificates.crt"


def copy_in(tree: Path, archive: Path, recipe: Json, workdir: str, owner: tuple[int, int]) -> None:
    """Each member's name starts with the index of its place. They belong to the user who runs the command."""
    if sha256(archive) != recipe["copies"]:
        raise NodeError("The workload's files changed while its image was being built. Run the playbook again.")
    with tarfile.open(archive, "r:") as files:
        for member in files:
            index, _, rest = member.name.partition("/")
            place = posixpath.normpath(posixpath.join(workdir, recipe["places"][int(index)], rest))
            if member.isdir() and inside(tree, place).is_dir():
                continue
            (path := inside(tree, posixpath.dirname(place)) / posixpath.basename(place)).parent.mkdir(
                parents=True, exist_ok=True
            )
            if path.is_dir() and not path.is_symlink():
                raise NodeError(
                    f"files: {place} is a folder in the image. To copy a file into it, end it with a slash."
                )
            path.unlink(missing_ok=True)
            _make(path, member, files)
            os.lchown(path, *owner)


def _make(path: Path, member: tarfile.TarInfo, files: tarfile.TarFile) -> None:
    if member.issym():
        path.symlink_to(member.linkname)
        return
    if content := files.extractfile(member):
        with path.open("wb") as copy:
            shutil.copyfileobj(content, copy)
    else:
        path.mkdir()
    path.chmod(member.mode)


def build_in(tree: Path, recipe: Json, inputs: dict[str, str]) -> None:
    """The recipe's files and inputs are put in one folder, where its script then runs."""
    inside(tree, _FOLDER).mkdir(parents=True, exist_ok=True)
    for name, text in recipe["files"].items():
        inside(tree, f"{_FOLDER}/{name}").write_text(f"{text}\n", encoding="utf-8")
    for name, pinned in recipe["inputs"].items():
        if (found := sha256(Path(shutil.copyfile(inputs[name], inside(tree, f"{_FOLDER}/{name}"))))) != pinned:
            raise NodeError(f"{name} has sha256 {found}, not the pinned {pinned}.")
    if not recipe["script"]:
        return
    if not inside(tree, "bin/sh").is_file():
        raise NodeError("build.script needs /bin/sh, which the image lacks. Use `files`, or a Containerfile.")
    has_network = bool(recipe.get("network"))
    # The files will lose their times. Told so, Python checks its bytecode by content, and does not find it stale.
    script = f"export SOURCE_DATE_EPOCH={EPOCH}; cd {_FOLDER}\n{recipe['script']}"
    try:
        with _names_resolving(tree) if has_network else contextlib.nullcontext():
            run_inside(tree, script, has_network)
    except NodeError as error:
        hint = "" if has_network else " It had no network; if it needs one, add `network: true` under `build`."
        raise NodeError(f"The build's script failed.{hint}\n{error}") from None


def run_inside(tree: Path, script: str, has_network: bool = False) -> None:
    enter = 'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && exec chroot "$0" /bin/sh -ec "$1"'
    proxies = [f"{name}={value}" for name, value in os.environ.items() if name.lower().endswith("_proxy")]
    apart, environment = ([], proxies) if has_network else (["--net"], [])
    environment.append("PATH=/usr/sbin:/usr/bin:/sbin:/bin")
    run("unshare", "--mount", *apart, "env", "-i", *environment, "sh", "-c", enter, tree, script)


@contextlib.contextmanager
def _names_resolving(tree: Path) -> Iterator[None]:
    """With the build host's names and trusted authorities, of which nothing stays in the image."""
    of_the_host = {"etc/resolv.conf": "/etc/resolv.conf", "etc/hosts": "/etc/hosts"}
    if inside(tree, _AUTHORITIES).parent.is_dir():
        of_the_host[_AUTHORITIES] = ssl.get_default_verify_paths().cafile or ""
    with contextlib.ExitStack() as restoring:
        for place, source in of_the_host.items():
            if Path(source).is_file():
                path = inside(tree, posixpath.dirname(place)) / posixpath.basename(place)
                if os.path.lexists(path):
                    restoring.callback(path.rename(tree.with_name(f"own-{path.name}")).replace, path)
                else:
                    restoring.callback(path.unlink, missing_ok=True)
                shutil.copyfile(source, path)
        yield
