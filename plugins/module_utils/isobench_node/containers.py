"""A container image as a tree. Buildah builds it, skopeo fetches and verifies it, and umoci unpacks it."""

from __future__ import annotations

import hashlib
import json
import os
import resource
import tarfile
from pathlib import Path

from ..isobench_model.references import is_loopback, registry_of, repository_of
from . import layers, packages
from .programs import Json, NodeError, run

_SYSTEM, _ARCHITECTURE = "linux", "amd64"


class Fetcher:
    def __init__(self, scratch: Path, recipe: Json, auth: str) -> None:
        """`auth` is the text of an auth file. It lasts only as long as `scratch`, which others cannot read."""
        self._scratch, self._recipe, self._layout = scratch, recipe, scratch / "fetched"
        (scratch / "auth.json").write_text(auth or "{}")
        (scratch / "tmp").mkdir()
        self._environment: Json = {
            "HOME": str(scratch),
            "TMPDIR": f"{scratch}/tmp",
            "REGISTRY_AUTH_FILE": f"{scratch}/auth.json",
        }
        # As under Docker, a registry on loopback needs no certificate.
        local = sorted(filter(is_loopback, {registry_of(name) for name in recipe["bases"]}))
        self._registries = scratch / ".config/containers/registries.conf.d/isobench.conf"
        self._registries.parent.mkdir(parents=True)
        self._registries.write_text(
            "".join(f"[[registry]]\nlocation = {json.dumps(each)}\ninsecure = true\n" for each in local)
        )

    def fetch(self, given: str | None, locked_digest: str) -> tuple[str, Json]:
        """Returns the digest of its manifest, and its own configuration."""
        plain, fetched = f"dir:{self._scratch}/plain", f"oci:{self._layout}:image"
        try:
            source, digest = self._source(given, locked_digest)
            # By way of plain layers, since umoci reads no zstd.
            self._skopeo("copy", "--quiet", "--remove-signatures", "--dest-decompress", source, plain)
            self._skopeo("copy", "--quiet", "--dest-compress-format=gzip", "--dest-compress-level=1", plain, fetched)
        except NodeError as error:
            raise NodeError(f"{self._failure()}\n{error}") from None
        described = json.loads(self._skopeo("inspect", "--config", fetched))
        if (found := (described.get("os"), described.get("architecture"))) != (_SYSTEM, _ARCHITECTURE):
            raise NodeError(
                f"The image is for {found[0]}/{found[1]}, and the nodes are {_SYSTEM}/{_ARCHITECTURE}."
                f" Build it for that architecture, with --platform={_SYSTEM}/{_ARCHITECTURE}."
            )
        layers.check(_layers(self._layout))
        return digest, described.get("config") or {}

    def unpack(self, tree: Path) -> None:
        run("umoci", "--log=error", "raw", "unpack", f"--image={self._layout}:image", tree)

    def _source(self, given: str | None, locked_digest: str) -> tuple[str, str]:
        transport, name = self._recipe["transport"], self._recipe["reference"]
        if transport == "docker":
            # By its digest, since a tag may move at any time. skopeo takes no name that has both.
            digest = locked_digest or name.partition("@")[2] or self._digest(f"docker://{name}")
            return f"docker://{repository_of(name)}@{digest}", digest
        place = str(given)
        if transport in ("oci", "containerfile"):
            with tarfile.open(place, "r:") as archive:  # the controller has made it from a folder
                packages.extract(archive, self._scratch)
            transport, place = "oci", str(self._built() if transport == "containerfile" else self._scratch / "layout")
        source = f"{transport}:{place}" + (f":{name}" if name else "")
        return source, self._digest(source)

    def _built(self) -> Path:
        """Its steps run in a chroot, which needs no runtime, cgroup or firewall of the build host's."""
        scratch, built = self._scratch, self._scratch / "built"
        for name in self._recipe["bases"]:
            if not registry_of(name):  # skopeo looks for it where Docker would, and Buildah nowhere
                stored = f"containers-storage:[vfs@{scratch}/storage+{scratch}/run]{name}"
                self._skopeo("copy", "--quiet", f"docker://{name}", stored)
        limits = {"nofile": resource.RLIMIT_NOFILE, "nproc": resource.RLIMIT_NPROC}  # it would try to raise them
        run(
            *("buildah", f"--root={scratch}/storage", f"--runroot={scratch}/run", "--storage-driver=vfs"),
            *("build", "--isolation=chroot", f"--platform={_SYSTEM}/{_ARCHITECTURE}", "--format=docker"),
            *("--ulimit={}={}:{}".format(name, *resource.getrlimit(kind)) for name, kind in limits.items()),
            *(f"--file={scratch}/Containerfile", f"--ignorefile={os.devnull}", f"--tag=oci:{built}", "."),
            cwd=scratch / "context",
            **self._environment,
        )
        return built

    def _digest(self, source: str) -> str:
        return f"sha256:{hashlib.sha256(self._skopeo('inspect', '--raw', source)).hexdigest()}"

    def _skopeo(self, *arguments: str) -> bytes:
        wanted = (f"--override-os={_SYSTEM}", f"--override-arch={_ARCHITECTURE}", f"--tmpdir={self._scratch}/tmp")
        return run("skopeo", "--insecure-policy", *wanted, *arguments, cwd=self._scratch, **self._environment)

    def _failure(self) -> str:
        transport, name = self._recipe["transport"], self._recipe["reference"]
        if transport == "docker":
            return (
                f"docker://{name} cannot be pulled for {_SYSTEM}/{_ARCHITECTURE}. The build host must reach it."
                f" If it is private, run `skopeo login {registry_of(name) or 'REGISTRY'}` on the controller."
            )
        if transport == "containerfile":
            return "The Containerfile cannot be built."
        return (
            f"The image is no whole {transport} for {_SYSTEM}/{_ARCHITECTURE}. It may be damaged, or of the other kind."
        )


def _layers(layout: Path) -> list[Path]:
    def blob(described: Json) -> Path:
        return layout / "blobs" / str(described["digest"]).replace(":", "/")

    (manifest,) = json.loads((layout / "index.json").read_bytes())["manifests"]
    return [blob(each) for each in json.loads(blob(manifest).read_bytes())["layers"] or []]
