"""Takes host names and addresses out of the copy of a campaign."""

import csv
import gzip
import ipaddress
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from isobench.packs import contents
from isobench.reading.campaigns.stored_records import read_lock, read_plan
from isobench_model import layout

_ISOBENCHS_OWN = ipaddress.ip_network("198.18.0.0/15")
_ADDRESS = re.compile(
    r"(?<![\w.~+-])\d{1,3}(\.\d{1,3}){3}(?![\w~+]|[.-]\d)|(?<![\w:.])([\da-f]{0,4}:){2,7}[\da-f]{0,4}(?![\w:]|\.\d)",
    re.IGNORECASE,
)
_MAC = re.compile(r"(?<![\w:])(?!02:00:c6:13)([\da-f]{2}[:-]){5,6}[\da-f]{2}(?![\w:])", re.IGNORECASE)
_HIDDEN = "hidden"
_FREE_TEXT = ("reason", "cause", "made_from", "url", "command_line", "reference", "bases", "host", "node")
_NUMBERED = ("packages", "version", "versions", "release", "kernel")  # a version may look like an address


class Anonymiser:
    def __init__(self, original: Path, further: Iterable[str]) -> None:
        plans = [read_plan(node / layout.PLAN) for node in contents.node_folders(original)]
        absent = original / layout.ABSENT_NODES
        machines = [*(plan.node for plan in plans), *(json.loads(absent.read_bytes()) if absent.exists() else ())]
        self.nodes = {layout.stored_name(name): f"host{number}" for number, name in enumerate(machines, 1)}
        self._aliases = dict.fromkeys(further, _HIDDEN) | {plan.peer.host: "peer" for plan in plans if plan.peer}
        for path in sorted(original.glob(f"{layout.HOSTS}/*.json")):
            alias = self.nodes.get(path.stem, "peer")
            self._aliases |= {
                name: _HIDDEN if _is_an_address(name) else alias for name in json.loads(path.read_bytes())["names"]
            }
        self._aliases |= self.nodes
        for name, alias in list(self._aliases.items()):
            short = name.replace(":", "") if _MAC.fullmatch(name) else name.partition(".")[0]
            self._aliases.setdefault(name if short.isdecimal() else short, alias)
        # A machine that is named after a platform or a benchmark gives nothing away, and the results need the word.
        words = {"localhost", "00:00:00:00:00:00", "0" * 12, *(word for plan in plans for word in plan.platforms)}
        words |= {case.benchmark for plan in plans for case in plan.cases}
        self._aliases = {
            name.lower(): alias for name, alias in self._aliases.items() if name not in words and not _is_public(name)
        }
        self._anywhere = _pattern(name for name in self._aliases if _is_distinctive(name))
        self._in_free_text = _pattern(self._aliases)

    def clean(self, campaign: Path) -> None:
        for path in [each for each in campaign.rglob("*") if each.is_file()]:
            self.clean_file(path, is_raw="trials" in path.relative_to(campaign).parts[2:3])
        moved = {node: node.rename(node.with_name(f".{node.name}")) for node in contents.node_folders(campaign)}
        for node, aside in moved.items():
            aside.rename(node.with_name(self.nodes.get(node.name, node.name)))

    def clean_file(self, path: Path, is_raw: bool = False) -> None:
        if is_raw or (path.suffix not in (".json", ".jsonl", ".csv") and path.name != layout.LOCK):
            unpack, pack = (
                (gzip.decompress, lambda data: gzip.compress(data, 6, mtime=0))
                if path.suffix == ".gz"
                else (bytes, bytes)
            )
            text = self.text(
                unpack(path.read_bytes()).decode(errors="surrogateescape"), is_free=is_raw and path.suffix != ".gz"
            )
            path.write_bytes(pack(text.encode(errors="surrogateescape")))
        elif path.name == layout.LOCK:
            path.write_text(yaml.safe_dump(self._value(read_lock(path).to_json(), "")), encoding="utf-8")
        elif path.suffix == ".csv":
            self._clean_table(path)
        else:
            records = path.read_bytes().splitlines() if path.suffix == ".jsonl" else [path.read_bytes()]
            cleaned = [self._record(json.loads(each), path.name) for each in records if each.strip()]
            indent = None if path.suffix == ".jsonl" else 1
            path.write_text("".join(f"{json.dumps(each, indent=indent)}\n" for each in cleaned), encoding="utf-8")

    def text(self, text: str, is_free: bool) -> str:
        """A name that is also a plain word is replaced only in free text, where no program depends on it."""
        names = self._in_free_text if is_free else self._anywhere
        text = _MAC.sub(_HIDDEN, names.sub(lambda found: self._aliases[found[0].lower()], text))
        return _ADDRESS.sub(
            lambda found: _HIDDEN if _is_an_address(found[0]) and not _is_public(found[0]) else found[0], text
        )

    def _record(self, record: Any, name: str) -> Any:
        if name == layout.ABSENT_NODES:
            return {self.nodes[layout.stored_name(node)]: self.text(why, True) for node, why in record.items()}
        cleaned = self._value(record, "")
        return cleaned | {"node": self.nodes[layout.stored_name(record["node"])]} if name == layout.PLAN else cleaned

    def _value(self, value: Any, key: str) -> Any:
        if key in _NUMBERED and not (key == "kernel" and isinstance(value, dict)):
            return value
        if isinstance(value, dict):
            return {
                self.text(name, False) if " " in name or name.startswith("enx") else name: self._value(each, name)
                for name, each in value.items()
            }
        if isinstance(value, list):
            return [self._value(each, key) for each in value]
        return self.text(value, key in _FREE_TEXT) if isinstance(value, str) else value

    def _clean_table(self, path: Path) -> None:
        with path.open(newline="", encoding="utf-8-sig") as file:
            header, *rows = csv.reader(file)
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file, lineterminator="\n")
            writer.writerow(header)
            for row in rows:
                cells = zip(header, row, strict=False)
                writer.writerow(
                    self.nodes.get(cell, cell) if column == "node" else self.text(cell, False) for column, cell in cells
                )


def _pattern(names: Iterable[str]) -> re.Pattern[str]:
    """A distinctive name is found within a longer one too, as in fio-node17."""
    parts = (
        rf"(?:(?<![a-z\d])|(?<=enx)){re.escape(name)}(?![a-z\d])"
        if _is_distinctive(name)
        else rf"(?<![\w<-]){re.escape(name)}(?![\w-])"
        for name in sorted(names, key=len, reverse=True)
    )
    return re.compile("|".join(parts) or r"(?!)", re.IGNORECASE)


def _is_distinctive(name: str) -> bool:
    return len(name) > 4 and not name.isalpha()


def _is_an_address(text: str) -> bool:
    try:
        return bool(_MAC.fullmatch(text) or ipaddress.ip_address(text))
    except ValueError:
        return False


def _is_public(text: str) -> bool:
    """Whether it is an address that is the same on every machine."""
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return False
    return address.is_loopback or address.is_unspecified or address in _ISOBENCHS_OWN or text.startswith("255.")
