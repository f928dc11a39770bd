"""Reads the campaigns of a history, and leaves out those that do not belong in it."""

import os
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from pathlib import Path

from isobench.errors import InputError
from isobench.gate.sides import Side, side_of
from isobench.history.finding import Source, find_sources
from isobench.reading.campaigns.nodes import Node
from isobench.reading.dataset import Dataset, load_dataset
from isobench.text import abridged

_SOURCES_FOR_A_PROCESS, _MOST_PROCESSES = 16, 16


@dataclass(frozen=True)
class Entry:
    """One campaign of a history."""

    name: str
    created: datetime | None
    side: Side

    @property
    def day(self) -> str:
        return self.created.date().isoformat() if self.created else ""

    @property
    def nodes(self) -> list[str]:
        """With those that measured nothing."""
        return sorted({*self.side.node_names, *self.side.nodes, *(gap.node for gap in self.side.gaps)})


def read_entries(paths: Sequence[Path]) -> tuple[list[Entry], list[str]]:
    """The oldest first, and notes."""
    sources, notes = find_sources(paths)
    entries = _read_all(sources)
    for reason, find in (
        ("a copy of another campaign", _copies),
        ("without any measurement", _empty),
        ("measured on another node, which takes turns with the latest's", _of_other_nodes),
    ):
        if unwanted := find(entries):
            names = abridged([str(entries[place].side.path) for place in sorted(unwanted)], 5)
            notes.append(f"Left out as {reason}: {names}.")
            entries = [each for place, each in enumerate(entries) if place not in unwanted]
    if len(entries) < 2:
        found = f"there is only {entries[0].side.path}" if entries else "there is none"
        raise InputError(" ".join([f"a history needs at least two campaigns, and {found}.", *notes]))
    return _named_apart(entries), notes


def _read_all(sources: list[Source]) -> list[Entry]:
    """Nearly all of a long history's time goes into parsing raw outputs, so several processes share that."""
    processes = min(len(sources) // _SOURCES_FOR_A_PROCESS, os.cpu_count() or 1, _MOST_PROCESSES)
    if processes < 2:
        parts = list(map(_read, sources))
    else:
        with ProcessPoolExecutor(processes) as pool:
            parts = list(pool.map(_read, sources))
    return [entry for entries in parts for entry in entries]


def _read(source: Source) -> list[Entry]:
    """A CSV may hold several campaigns, which stand in the order of their first rows."""
    dataset = load_dataset([source.path])
    if dataset.campaigns:
        [campaign] = dataset.campaigns
        nodes = {node.name: _for_a_verdict(node) for node in campaign.nodes}
        return [Entry(campaign.name, source.created, replace(side_of(source.path, dataset, None), nodes=nodes))]
    return [
        Entry(str(name) or source.path.name, None, side_of(source.path, Dataset(rows, [], dataset.files), None))
        for name, rows in dataset.measurements.groupby("campaign", sort=False)
    ]


def _for_a_verdict(node: Node) -> Node:
    """A whole node is too large to keep. Its rows are needed only to trace a failure."""
    rows = node.rows if node.failures else []
    return Node(node.name, node.facts, node.left_out, node.planned, node.plan, rows=rows, failures=node.failures)


def _copies(entries: list[Entry]) -> set[int]:
    """A second folder of one campaign, and the CSV of a campaign whose folder is there too."""
    contents = [
        (each.name, frozenset((series.key, series.values.tobytes()) for series in each.side.series)) for each in entries
    ]
    originals: dict[object, int] = {}
    for place, each in enumerate(entries):
        originals.setdefault((contents[place], each.created), place)
    in_folders = {content for content, each in zip(contents, entries, strict=True) if each.created}
    return {
        place
        for place, (content, each) in enumerate(zip(contents, entries, strict=True))
        if (originals[content, each.created] != place if each.created else content in in_folders)
    }


def _empty(entries: list[Entry]) -> set[int]:
    """The latest stays, or a campaign that crashed would pass on its predecessor's results."""
    return {place for place, each in enumerate(entries[:-1]) if not each.side.series}


def _of_other_nodes(entries: list[Entry]) -> set[int]:
    """A node may be renamed with each image. But a name that comes back is that of one machine among several."""
    if not entries or len(own := entries[-1].nodes) != 1:
        return set()
    alone = {place: each.nodes for place, each in enumerate(entries) if len(each.nodes) == 1}
    comes_back = [nodes for nodes, _ in groupby(alone.values())].count(own) > 1
    return {place for place, nodes in alone.items() if comes_back and nodes != own}


def _named_apart(entries: list[Entry]) -> list[Entry]:
    names, paths = Counter(each.name for each in entries), Counter(each.side.path for each in entries)
    return [
        each
        if names[each.name] == 1
        else replace(each, name=f"{each.side.path}{f' ({each.name})' * (paths[each.side.path] > 1)}")
        for each in entries
    ]
