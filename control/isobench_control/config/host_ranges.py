"""Brackets in `-l`. An inventory takes `n[1:3]` for three names; a limit takes it for places in a group, or a glob."""

import re
from collections.abc import Callable, Collection

from ansible.errors import AnsibleError
from ansible.plugins.inventory import expand_hostname_range

from isobench_control.errors import Refusal

_PLACES = re.compile(r"(?P<stem>.+)\[(?P<first>\d+)(?:[:-](?P<last>\d*))?\]")
_NO_CLASS = re.compile(r"\[(\w*:[\w:]*|\d{2,}-\d+|\d+-\d{2,})\]")
_MOST_SHOWN = 12


def refuse_misread(pattern: str, hosts: Collection[str], matching: Callable[[str], list[str]]) -> None:
    """`matching` gives the hosts that Ansible finds for a pattern, in its order."""
    operator, word = (pattern[0], pattern[1:]) if pattern[0] in "&!" else ("", pattern)
    if word.startswith("~") or word in hosts:
        return
    places = _PLACES.fullmatch(word)
    if places and (members := matching(places["stem"])):
        _refuse_doubtful_places(operator, places, members)
    elif _NO_CLASS.search(word) or (places and places["last"] is not None):
        raise Refusal(f"-l {pattern}: Ansible reads no range of names in a limit. {_remedy(operator, _names(word))}")


def _refuse_doubtful_places(operator: str, places: re.Match[str], members: list[str]) -> None:
    stem, first = places["stem"], int(places["first"])
    last = first if places["last"] is None else int(places["last"] or len(members) - 1)
    numbered = (re.fullmatch(rf"{re.escape(stem)}[-_]?(\d+)(\..+)?", name) for name in members)
    by_number = {int(found[1]): found[0] for found in numbered if found}
    named = [name for number, name in by_number.items() if first <= number and (number <= last or places["last"] == "")]
    counted = f"-l {operator}{places[0]} counts the hosts of {stem} from 0"
    if first in by_number and set(named) != set(members[first : last + 1]):
        missed = next((name for name in named if name not in members[first : last + 1]), None)
        effect = f"so it would miss {missed}" if missed else "not by their numbers"
        raise Refusal(f"{counted}, {effect}. {_remedy(operator, named)}")
    if not first <= last < len(members):
        raise Refusal(f"{counted}, so all of them are {stem}[0:{len(members) - 1}]. Give a range within that.")


def _names(word: str) -> list[str]:
    try:
        return list(expand_hostname_range(re.sub(r"(?<=\d)-(?=\d+\])", ":", word)))
    except (AnsibleError, ValueError):
        return []


def _remedy(operator: str, names: list[str]) -> str:
    if operator == "&" or not 0 < len(names) <= _MOST_SHOWN:
        return "Put the nodes into a group, or list them one to a line in a file for -l @FILE."
    return f"Name the nodes: '{','.join(operator + name for name in names)}'"
