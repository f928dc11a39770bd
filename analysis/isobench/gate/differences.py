"""What differs between the set-ups of two sides: hardware, kernel, pins, tuning and settings."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from isobench.gate.sides import Side, pair_nodes
from isobench.text import abridged

_ABSENT = "(absent)"
_SHOWN_OF_GROUP = 4
_LONG = 50  # characters; in longer values, such as command lines, a change is hard to spot


class Difference(NamedTuple):
    node: str
    name: str
    base: str
    new: str


def setup_differences(bases: Sequence[Side], new: Side) -> list[Difference] | None:
    """None unless the new side and some baseline are campaigns."""
    if not (new.nodes and any(base.nodes for base in bases)):
        return None
    found = (
        Difference(new_node, name, *values)
        for base in bases
        for base_node, new_node in pair_nodes(base, new)
        if base_node in base.nodes and new_node in new.nodes
        for name, values in changed_facts(_facts(base, base_node), _facts(new, new_node)).items()
    )
    return list(dict.fromkeys(found))


def changed_facts(ours: dict[str, str], theirs: dict[str, str]) -> dict[str, tuple[str, str]]:
    """A group of facts that one side lacks altogether, such as a platform's, is one change."""
    our_groups, their_groups = ({group for name in facts for group in _groups(name)} for facts in (ours, theirs))
    changes = {}
    for name in ours | theirs:
        if group := next((each for each in _groups(name) if (each in our_groups) != (each in their_groups)), None):
            if group not in changes:
                changes[group] = _contents(ours, group), _contents(theirs, group)
        elif ours.get(name) != theirs.get(name):
            changes[name] = _changed_words(ours.get(name, _ABSENT), theirs.get(name, _ABSENT))
    return changes


def _contents(facts: dict[str, str], group: str) -> str:
    prefix = f"{group}."
    inside = [f"{name.removeprefix(prefix)}={value}" for name, value in facts.items() if name.startswith(prefix)]
    return abridged(inside, _SHOWN_OF_GROUP) or facts.get(group, _ABSENT)


def _groups(name: str) -> list[str]:
    """`a` and `a.b` for `a.b.c`."""
    return list(accumulate(name.split(".")[:-1], "{}.{}".format))


def _changed_words(base: str, new: str) -> tuple[str, str]:
    if min(len(base), len(new)) <= _LONG:
        return base, new
    ours, theirs = base.split(" "), new.split(" ")
    shown: tuple[list[str], list[str]] = ([], [])
    for tag, our_start, our_end, their_start, their_end in SequenceMatcher(None, ours, theirs).get_opcodes():
        for kept, words in zip(shown, (ours[our_start:our_end], theirs[their_start:their_end]), strict=True):
            kept += ["..."] if tag == "equal" else words
    return " ".join(shown[0]), " ".join(shown[1])


def _facts(side: Side, node: str) -> dict[str, str]:
    """Where platforms are compared, each side's own is lined up with the other's and the rest are left out."""
    facts = side.nodes[node].facts
    if side.platform is None:
        return facts
    own = f"platforms.{side.platform}."
    return {
        f"platform.{name.removeprefix(own)}" if name.startswith(own) else name: value
        for name, value in facts.items()
        if name.startswith(own) or not name.startswith("platforms.")
    }
