"""Which platforms the words after `-l` select. Ansible's own matching picks the nodes."""

import fnmatch
import re
from collections.abc import Collection
from dataclasses import dataclass

from isobench_control.errors import Refusal
from isobench_model.spelling import spelling

FAMILIES = {
    "containers": ("docker", "podman", "lxc"),
    "secure_containers": ("gvisor", "kata"),
    "hypervisors": ("qemu", "firecracker", "cloud_hypervisor"),
    "unikernels": ("osv",),
}
PLATFORMS = ("native", *(platform for family in FAMILIES.values() for platform in family))
_BASES = (*PLATFORMS, "runc", "crun", "runsc")  # the bare runtimes run only when named
WORDS = (*_BASES, *FAMILIES)
_EVERYTHING = ("all", "*")


@dataclass(frozen=True)
class Selection:
    platforms: list[str]
    named: list[str]
    """Platforms that the user asked for by their own word, which must run."""
    groups: dict[str, bool]
    """Each platform word, and whether the nodes must be in its group for Ansible to keep them."""
    excluded: list[str]
    everything: bool
    """Whether no word narrows it, other than those that exclude."""


def base_platform(word: str) -> str | None:
    """The platform that this word is, or is a variant of."""
    return next((name for name in _BASES if re.fullmatch(rf"{name}(_\w+)?", word, re.ASCII)), None)


def select(patterns: list[str], inventory_names: Collection[str]) -> Selection:
    """`inventory_names` are the user's hosts and groups."""
    for name in WORDS:
        if name in inventory_names:
            raise Refusal(f"The inventory has a group or host named {name}, which -l takes for a platform. Rename it.")
    words: dict[str, list[str]] = {"": [], "&": [], "!": []}
    united_nodes, everything = [], False
    for pattern in patterns:
        operator, word = (pattern[0], pattern[1:]) if pattern[0] in "&!" else ("", pattern)
        if word in _EVERYTHING:
            everything |= not operator
        elif _is_platform_word(word, inventory_names):
            words[operator].append(word)
        elif not operator:
            united_nodes.append(word)
    if united_nodes and words[""]:
        node, platform = united_nodes[0], words[""][0]
        raise Refusal(f"-l joins nodes ({node}) and a platform ({platform}). Did you mean '{node}:&{platform}'?")

    positive = [*words[""], *words["&"]]
    named = [word for word in dict.fromkeys(positive) if word not in FAMILIES]
    candidates = [name for word in words[""] for name in FAMILIES.get(word, [word])]
    if everything or not words[""]:
        candidates += [*PLATFORMS, *named]
    platforms = [
        name
        for name in dict.fromkeys(candidates)
        if all(_covers(word, name) for word in words["&"]) and not any(_covers(word, name) for word in words["!"])
    ]
    if not platforms:
        raise Refusal(f"-l {','.join(patterns)} leaves no platform to run. To run several, join them with commas.")
    groups = {word: word in positive for word in (*WORDS, *positive)} | dict.fromkeys(words["!"], False)
    everything = (everything or not words[""]) and not words["&"]
    return Selection(platforms, [name for name in named if name in platforms], groups, words["!"], everything)


def _covers(word: str, platform: str) -> bool:
    return word == platform or base_platform(platform) in FAMILIES.get(word, ())


def _is_platform_word(word: str, inventory_names: Collection[str]) -> bool:
    if word in inventory_names:
        return False
    if word in FAMILIES or base_platform(word):
        return True
    stem = re.sub(r"\[-?\d+([:-]\d*)?\]$", "", word)  # a subscript picks among a group's hosts
    try:
        expression = re.compile(word[1:] if word.startswith("~") else fnmatch.translate(stem))
    except re.error as error:
        raise Refusal(f"-l {word} is no valid pattern: {error}.") from error
    if caught := [name for name in WORDS if expression.match(name)]:
        raise Refusal(f"-l {word} is a pattern over platforms. Name them, or the nodes, in full: {','.join(caught)}")
    if stem not in _EVERYTHING and not any(expression.match(name) for name in inventory_names):
        offer = spelling(word, [*WORDS, *sorted(inventory_names)])
        raise Refusal(f"-l {word} matches no platform, family, node or group. {offer}")
    return False
