"""The node's containerd, in a namespace of isobench's own, which no kubelet watches."""

from __future__ import annotations

import contextlib
import json
import re
from pathlib import Path

from ...isobench_runner.sandbox.job import AGENT
from ..programs import NodeError
from . import grpc
from .base import PATIENCE, Daemon, output_of
from .containerd_config import Configuration, Handler, handlers_written
from .image import LABEL, Image
from .process import installed

_CONFIG = "/etc/containerd/config.toml"
_CREATE = "/containerd.services.containers.v1.Containers/Create"
_SPEC = "types.containerd.io/opencontainers/runtime-spec/1/Spec"
_WITHOUT_CRI = {"runc": Handler("io.containerd.runc.v2", "", "overlayfs", "", {})}  # as any other client defaults to
_RUNC_ROOT = "/run/containerd/runc"


class Containerd(Daemon):
    program = package = "containerd"

    def read_configuration(self) -> None:
        given = self.process.option("c", "config")
        self.files = [file := self.process.folder / (given or _CONFIG)]
        chosen = [f"--config={file}"] if given or file.exists() else []
        self._config = config = Configuration(output_of(self.path, *chosen, "config", "dump"))
        patterns = (str(file.parent / each).lstrip("/") for each in config.get("imports"))
        imported = (path for pattern in patterns for path in sorted(Path("/").glob(pattern)))
        self.files = list(dict.fromkeys([file, *imported]))
        self._handlers = config.handlers() if config.has_cri else _WITHOUT_CRI
        self._default = config.default if config.has_cri else "runc"
        if self._default not in self._handlers:
            raise NodeError(f"Its default runtime is {self._default}, and it has only {', '.join(self._handlers)}")
        written = {name for each in self.files if each.exists() for name in handlers_written(each.read_text())}
        if config.has_cri and (ignored := sorted(written - self._handlers.keys())):
            raise NodeError(
                f"containerd ignores the runtime {ignored[0]}. The name of its table does not fit the file's version,"
                " its file is not among the imports, or an imported file replaces the plugin's whole section"
            )

    def describe(self) -> str:
        self._address = str(self.process.folder / (self.process.option("a", "address") or self._config.address))
        client, version = re.findall(r"Version: *v?(\S*)", self._ctr("", "version"))
        # From 2.0, an import goes through a service that by default unpacks for overlayfs alone.
        self._import = ["images", "import", *([] if client.startswith("1.") else ["--local"])]
        answers = f"containerd {version} answers on {self._address}."
        if not self._config.has_cri:
            return f"{answers} Its CRI plugin is off, so it has no runtime handlers and cannot serve Kubernetes."
        # containerd carries on without a plugin that fails.
        plugins = self._ctr("", "plugins", "list", "--detailed", "id==cri", "type==io.containerd.cri.v1")
        if failure := re.search(r"Message:\s*(.*)", plugins):
            raise NodeError(f"Its CRI plugin did not start: {failure[1]}")
        return answers

    def runtimes(self) -> dict[str, str]:
        return {name: str(self._handlers[name]) for name in (self._default, *self._handlers)}

    def load(self, image: Image) -> None:
        self._ctr("", "namespaces", "create", image.name, f"{LABEL}=true")

    def run(self, image: Image, runtime: str) -> str:
        handler, name = self._handlers[runtime], f"{image.name}-{list(self._handlers).index(runtime)}"
        snapshotter = f"--snapshotter={handler.snapshotter}"
        if not handler.kind:
            raise NodeError("Its table has no runtime_type")
        self._ctr(image.name, *self._import, snapshotter, str(image.archive))
        self._ctr(image.name, "snapshots", snapshotter, "prepare", name, image.layer)
        spec = grpc.message({1: _SPEC, 2: self._spec(handler, name)})
        # Its id, runtime, spec, snapshotter and snapshot, by their numbers in containers.proto.
        container = grpc.message({1: name, 4: handler.runtime(), 5: spec, 6: handler.snapshotter, 7: name})
        grpc.call(self._address, _CREATE, grpc.message({1: container}), {"containerd-namespace": image.name}, PATIENCE)
        return self._ctr(image.name, "tasks", "start", f"--fifo-dir={image.scratch}", name)

    def _spec(self, handler: Handler, name: str) -> str:
        try:
            spec = json.loads(
                Path(handler.base_spec).read_text() if handler.base_spec else self._ctr("", "oci", "spec")
            )
        except ValueError as error:
            raise NodeError(f"{handler.base_spec} is not JSON: {error}") from None
        # Only runc's options name the node's cgroup driver, which a kubelet would use with every other runtime too.
        deciding = handler if ".runc." in handler.kind else self._handlers[self._default]
        by_systemd = deciding.options.get("systemdcgroup")
        spec["root"] = {"path": "rootfs"}
        spec["process"] = spec.get("process", {}) | {"args": AGENT, "cwd": "/", "terminal": False}
        spec.setdefault("linux", {})["cgroupsPath"] = f"system.slice:isobench:{name}" if by_systemd else f"/{name}"
        return json.dumps(spec)

    def clean(self) -> None:
        for namespace in re.findall(rf"(?m)^(\S+)\s+{re.escape(LABEL)}=true\s*$", self._ctr("", "namespaces", "list")):
            for kind, *options in (("tasks", "--force"), ("containers",)):
                for name in self._ctr(namespace, kind, "list", "--quiet").split():
                    self._ctr(namespace, kind, "delete", *options, name)
            self._remove_images(namespace)
            self._ctr("", "namespaces", "remove", namespace)
            self._remove_folders(namespace)

    def _remove_images(self, namespace: str) -> None:
        # A snapshot outlasts a container that could not be made.
        for snapshotter in {f"--snapshotter={handler.snapshotter}" for handler in self._handlers.values()}:
            with contextlib.suppress(NodeError):  # it does not work, and so holds none
                listed = self._ctr(namespace, "snapshots", snapshotter, "list")
                for key in re.findall(r"(?m)^(\S+).*\sActive\s*$", listed):
                    self._ctr(namespace, "snapshots", snapshotter, "remove", key)
        for kind in ("leases", "images"):
            for name in self._ctr(namespace, kind, "list", "--quiet").split():
                self._ctr(namespace, kind, "delete", "--sync", name)

    def _remove_folders(self, namespace: str) -> None:
        """containerd and runc each leave an empty one for a namespace."""
        tops = [self.process.option(name) or self._config.get(name) for name in ("root", "state")]
        folders = [each for top in tops for each in Path(top).glob(f"*/{namespace}")]
        folders += [Path(handler.options.get("root") or _RUNC_ROOT, namespace) for handler in self._handlers.values()]
        for folder in folders:
            with contextlib.suppress(OSError):
                folder.rmdir()

    def _ctr(self, namespace: str, *arguments: str) -> str:
        if not (ctr := installed("ctr")):
            raise NodeError("The node lacks ctr, the client that comes with containerd")
        return output_of(ctr, f"--address={self._address}", f"--namespace={namespace or 'default'}", *arguments)
