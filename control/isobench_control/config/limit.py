"""Sorts the words after `-l` into platforms and nodes. Ansible's own matching then picks the nodes."""

import fnmatch
import re
from collections.abc import Collection
from pathlib import Path

from ansible.inventory.manager import split_host_pattern

from isobench_control.config.byte_order_marks import refuse_marked
from isobench_control.config.catalogue import base_platforms, families
from isobench_control.config.selection import EVERYTHING, is_platform_word, split_operator
from isobench_control.errors import Refusal
from isobench_model.spelling import spelling


def patterns_of(limit: str) -> list[str]:
    # Both are what an unset shell variable leaves.
    if not split_host_pattern(limit):
        raise Refusal(f"-l {limit!r} is empty, and Ansible would take every node. Name some, or write -l all.")
    if re.match(r"\s*[,:][\s,:]*[&!]", limit):
        raise Refusal(f"-l {limit!r} starts with an empty name, and Ansible would take every node. Name some, or all.")
    return [each for word in split_host_pattern(limit) for each in (_lines(word) if word[0] == "@" else [word])]


def platform_patterns(patterns: list[str], inventory_names: Collection[str], own: Collection[str] = ()) -> list[str]:
    """Those that select platforms. `inventory_names` are the user's hosts and groups, which keep their meaning.

    `own` are the user's own platforms.
    """
    found, added_nodes, added_platforms = [], [], []
    for pattern in patterns:
        operator, word = split_operator(pattern)
        if word in EVERYTHING:
            continue
        if word not in inventory_names and (is_platform_word(word) or word in own):
            found.append(pattern)
            added_platforms += [] if operator else [word]
        else:
            _check_nodes(word, inventory_names, own)
            added_nodes += [] if operator else [word]
    if added_nodes and added_platforms:
        node, platform = added_nodes[0], added_platforms[0]
        raise Refusal(f"-l joins nodes ({node}) and a platform ({platform}). Did you mean '{node}:&{platform}'?")
    return [*found, *(word for word in patterns if word in EVERYTHING)] if found else []


def has_unknown_word(patterns: list[str], inventory_names: Collection[str]) -> bool:
    words = (word for _, word in map(split_operator, patterns))
    return any(word.isidentifier() and word not in inventory_names and not is_platform_word(word) for word in words)


def ambiguous_words(patterns: list[str], inventory_names: Collection[str]) -> list[str]:
    """Those that name nodes. Whether one is a platform too shows only in the nodes' variables."""
    return [word for _, word in map(split_operator, patterns) if word in inventory_names and word not in EVERYTHING]


def _check_nodes(word: str, inventory_names: Collection[str], own: Collection[str]) -> None:
    if word in inventory_names:
        return
    stem = re.sub(r"\[-?\d+([:-]\d*)?\]$", "", word)  # a subscript picks among a group's hosts
    try:
        expression = re.compile(word[1:] if word.startswith("~") else fnmatch.translate(stem))
    except re.error as error:
        raise Refusal(f"-l {word} is no valid pattern: {error}.") from error
    platforms = [name for name in (*base_platforms(), *families(), *own) if name not in inventory_names]
    if caught := [name for name in platforms if expression.match(name)]:
        raise Refusal(f"-l {word} is a pattern over platforms. Name them, or the nodes, in full: {','.join(caught)}")
    if stem not in EVERYTHING and not any(expression.match(name) for name in inventory_names):
        offer = spelling(word, [*platforms, *sorted(inventory_names)])
        raise Refusal(f"-l {word} matches no platform, family, node or group. {offer}")


def _lines(word: str) -> list[str]:
    if not (path := Path(word[1:])).is_file():
        raise Refusal(f"-l {word} names no file.")
    refuse_marked(path)
    lines = [line.strip() for line in path.read_text(encoding="utf-8", errors="replace").splitlines()]
    if not split_host_pattern(lines):
        raise Refusal(f"-l {word} is an empty file, and Ansible would take every node. List some, one to a line.")
    return list(filter(None, lines))
