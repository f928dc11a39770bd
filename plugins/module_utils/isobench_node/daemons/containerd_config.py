"""containerd's configuration, from `containerd config dump`, which fills in defaults and merges imported files."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from typing import Any

from . import grpc

CRI = "io.containerd.grpc.v1.cri"
_CRI_RUNTIME, _CRI_IMAGES = "io.containerd.cri.v1.runtime", "io.containerd.cri.v1.images"  # split off in 2.0
_GRPC = "io.containerd.server.v1.grpc"  # from version 4 of the file
_STRING = r"""'[^']*'|"(?:[^"\\]|\\.)*\""""
_KEY = rf"{_STRING}|[\w-]+"
# Each message's name, and its fields' numbers, from containerd's .proto files.
_RUNC = (
    "containerd.runc.v1.Options",
    {"nopivotroot": 1, "nonewkeyring": 2, "shimcgroup": 3, "iouid": 4, "iogid": 5, "binaryname": 6, "root": 7}
    | {"systemdcgroup": 9},
)
_LEGACY = "containerd.linux.runc.RuncOptions", {"runtime": 1, "runtimeroot": 2, "systemdcgroup": 4}
_ANY_OTHER = "runtimeoptions.v1.Options", {"typeurl": 1, "configpath": 2, "configbody": 3}
_OPTIONS = {"io.containerd.runc.v1": _RUNC, "io.containerd.runc.v2": _RUNC, "io.containerd.runtime.v1.linux": _LEGACY}


@dataclass(frozen=True)
class Handler:
    kind: str
    shim: str
    snapshotter: str
    base_spec: str
    options: dict[str, Any]
    """By their names in lower case."""

    def __str__(self) -> str:
        named = [self.options.get(key) for key in ("binaryname", "runtime", "configpath")]
        return ", ".join(filter(None, [self.shim or self.kind, *named, f"the {self.snapshotter} snapshotter"]))

    def runtime(self) -> bytes:
        """As the CRI plugin hands it to containerd."""
        name, numbers = _OPTIONS.get(self.kind, _ANY_OTHER)
        fields = {number: self.options[key] for key, number in numbers.items() if self.options.get(key)}
        options = grpc.message({1: name, 2: grpc.message(fields)}) if fields else b""
        return grpc.message({1: self.shim or self.kind, 2: options})


class Configuration:
    def __init__(self, dump: str) -> None:
        """Python 3.10 cannot read TOML, and a dump needs little of it: a table's name or one key on each line."""
        self._tables: dict[tuple[str, ...], dict[str, str]] = {(): {}}
        table = self._tables[()]
        for line in map(str.strip, dump.splitlines()):
            if line.startswith("["):
                table = self._tables.setdefault(_names(line), {})
            elif entry := re.fullmatch(rf"({_KEY}) = (.*)", line):
                table[_value(entry[1]) if entry[1][0] in "'\"" else entry[1]] = entry[2]
        self._cri = ("plugins", _CRI_RUNTIME if ("plugins", _CRI_RUNTIME) in self._tables else CRI, "containerd")

    def get(self, *names: str) -> Any:
        return _value(self._tables.get(names[:-1], {}).get(names[-1], '""'))

    @property
    def address(self) -> str:
        return str(self.get("plugins", _GRPC, "address") or self.get("grpc", "address"))

    @property
    def has_cri(self) -> bool:
        disabled = {"cri", CRI, _CRI_RUNTIME, _CRI_IMAGES} & set(self.get("disabled_plugins"))
        return self._cri in self._tables and not disabled

    @property
    def default(self) -> str:
        is_of_the_old_form = self.get(*self._cri, "default_runtime", "runtime_type")
        return "default" if is_of_the_old_form else str(self.get(*self._cri, "default_runtime_name"))

    def handlers(self) -> dict[str, Handler]:
        tables = {table[-1]: table for table in self._tables if table[:-1] == (*self._cri, "runtimes")}
        for name, old in (("default", "default_runtime"), ("untrusted", "untrusted_workload_runtime")):
            if self.get(*self._cri, old, "runtime_type"):
                tables[name] = (*self._cri, old)
        return {name: self._handler(table) for name, table in tables.items()}

    def _handler(self, table: tuple[str, ...]) -> Handler:
        options = {key.lower(): _value(text) for key, text in self._tables.get((*table, "options"), {}).items()}
        old = {"runtime": self.get(*table, "runtime_engine"), "runtimeroot": self.get(*table, "runtime_root")}
        body = {} if options.get("configpath") else {"configbody": self._as_toml((*table, "options"))}
        usual = self.get("plugins", _CRI_IMAGES, "snapshotter") or self.get(*self._cri, "snapshotter")
        return Handler(
            kind=self.get(*table, "runtime_type"),
            shim=self.get(*table, "runtime_path"),
            snapshotter=self.get(*table, "snapshotter") or usual,
            base_spec=self.get(*table, "base_runtime_spec"),
            options=old | options | body,
        )

    def _as_toml(self, top: tuple[str, ...]) -> str:
        return "".join(
            f"{'.'.join(map(json.dumps, (*table[len(top) :], key)))} = {text}\n"
            for table, entries in self._tables.items()
            if table[: len(top)] == top
            for key, text in entries.items()
        )


def handlers_written(text: str) -> set[str]:
    """Those that a file has a table for, under whichever plugin's name."""
    tables = map(_names, re.findall(r"(?m)^\s*\[([^\]\n]*)\]", text))
    return {table[4] for table in tables if len(table) > 4 and table[2:4] == ("containerd", "runtimes")}


def _names(header: str) -> tuple[str, ...]:
    return tuple(name.strip("'\"") for name in re.findall(_KEY, header))


def _value(text: str) -> Any:
    """What JSON cannot hold, such as a date, stays text."""
    try:
        return json.loads(
            re.sub(_STRING, lambda each: json.dumps(each[0][1:-1]) if each[0][0] == "'" else each[0], text)
        )
    except ValueError:
        return text
