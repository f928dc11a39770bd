"""Reads a workload's `image` or `containerfile`, and takes the digest of what the user's own files hold."""

import hashlib
import re
from pathlib import Path

from isobench_control.errors import Refusal
from isobench_control.workloads import copies
from isobench_control.workloads.copies import Copy
from isobench_control.workloads.draft_record import Container

REGISTRY, CONTAINERFILE = "docker", "containerfile"
_ARCHIVES = ("oci-archive", "docker-archive")
_IN_A_REGISTRY = re.compile(
    r"(\[[\da-f:]+\](:\d+)?/|[\w.-]+:\d+/)?\w[\w./-]*(:\w[\w.-]*)?(@sha256:[\da-f]{64})?", re.ASCII
)
_STAGE = re.compile(r"^\s*FROM\s+(?:--\S+\s+)*(\S+)(?:\s+AS\s+(\S+))?", re.IGNORECASE | re.MULTILINE)
_ARGUMENT = re.compile(r"""^\s*ARG\s+(\w+)=["']?([^\s"']*)""", re.IGNORECASE | re.MULTILINE)


def of_a_reference(reference: str, folder: Path) -> Container:
    transport, _, rest = reference.strip().partition(":")
    if (transport := transport.lower()) == REGISTRY and rest.startswith("//"):
        return Container(transport=REGISTRY, name=(name := _in_a_registry(rest[2:])), bases=[name])
    if transport not in (*_ARCHIVES, "oci"):
        raise Refusal(_what_to_write(reference, folder))
    place, _, name = (rest, "", "") if located(rest, folder).exists() else rest.partition(":")
    if transport == "oci":
        layout = [Copy(str(existing("The image's folder", place, folder)), "layout")]
        return Container(transport=transport, name=name, copies=layout, sha256=copies.digest(layout))
    if not (path := existing("The image's archive", place, folder)).is_file():
        raise Refusal(f"{path} is a folder. For an image in OCI's layout, write oci:{place}.")
    with path.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    return Container(transport=transport, name=name, file=str(path), sha256=found)


def of_a_containerfile(name: str, context: str | None, folder: Path, left_out: list[Path]) -> Container:
    path = existing("The containerfile", name, folder)
    if path.is_dir():
        path = existing(
            "The containerfile", "Containerfile" if (path / "Containerfile").exists() else "Dockerfile", path
        )
    if not (source := existing("The context", context, folder) if context else path.parent).is_dir():
        raise Refusal(f"The context {source} is no folder.")
    parts = [Copy(str(path), "Containerfile"), copies.of_a_context(source.resolve(), "context", left_out)]
    bases = _bases(path.read_text("utf-8-sig", errors="replace"))
    return Container(transport=CONTAINERFILE, copies=parts, sha256=copies.digest(parts), bases=bases)


def located(name: str, folder: Path) -> Path:
    return folder / Path(name).expanduser()


def existing(what: str, name: str, folder: Path) -> Path:
    if not (path := located(name, folder)).exists():
        raise Refusal(f"{what} {path} does not exist. A relative path starts at the workload file's folder.")
    return path


def _in_a_registry(name: str) -> str:
    if re.match(r"[^/]*@(?!sha256:)", name):
        raise Refusal(
            "The image's name holds a password. Take it out, and log in with `skopeo login` or `podman login`."
        )
    if not _IN_A_REGISTRY.fullmatch(name):
        raise Refusal(
            f"docker://{name} is no name of an image. Write docker://REGISTRY/NAME:TAG or NAME@sha256:DIGEST."
        )
    return name


def _what_to_write(reference: str, folder: Path) -> str:
    if reference.startswith(("docker-daemon:", "containers-storage:")):
        return f"The image {reference} is in an engine's own store. Save it to a file, and write docker-archive:FILE."
    if located(reference, folder).is_file():
        return f"The image {reference} needs its kind in front: oci-archive:{reference} or docker-archive:{reference}."
    name = _in_a_registry(reference.rpartition("://")[2])
    return f"The image needs its kind in front: docker://{name} for a registry, or oci-archive: or docker-archive:."


def _bases(text: str) -> list[str]:
    defaults, stages = dict(_ARGUMENT.findall(text)), _STAGE.findall(text.replace("\\\n", " "))
    named = [image for image, _ in stages] + re.findall(r"[-,]from=([^\s,]+)", text)
    named = [re.sub(r"\$\{?(\w+)\}?", lambda use: defaults.get(use[1], use[0]), image) for image in named]
    own = {"scratch", *(stage.lower() for _, stage in stages)}
    remote = (each for each in named if each.lower() not in own and not each.isdecimal())
    remote = (each for each in remote if "$" not in each)
    return sorted({each.removeprefix("docker://") for each in remote if not each.startswith((*_ARCHIVES, "oci:"))})
