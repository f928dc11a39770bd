"""Which platforms run: those that `campaign_platforms` or, in its place, the platform words of `-l` select."""

import re
from dataclasses import dataclass

from isobench_control.config import catalogue, play_state, values
from isobench_control.config.catalogue import base_platform, default_platforms, families
from isobench_control.config.variables import Variables
from isobench_control.errors import Refusal
from isobench_model.spelling import spelling

SETTING = "campaign_platforms"
EVERYTHING = ("all", "*")


@dataclass(frozen=True)
class Selection:
    source: str
    """`-l` or the setting's name, for messages."""
    platforms: list[str]
    named: list[str]
    """Platforms that the user asked for by their own word, which must run."""
    excluded: list[str]
    everything: bool
    """Whether no word narrows it, other than those that exclude."""
    words: list[str]
    """Every word that stands for one platform or variant, selected or excluded."""

    def covers(self, platform: str) -> bool:
        """Of those that an earlier campaign ran: unless a word narrows it, all of them, variants too."""
        excluded = {name for word in self.excluded for name in families().get(word, [word])}
        unnamed = self.everything and not excluded & {platform, base_platform(platform)}
        return unnamed or platform in self.platforms


def read_selection(variables: Variables) -> Selection:
    limit, given = variables.raw(play_state.LIMIT) or {}, variables.raw(SETTING)
    if given is None:
        for word in limit.get("ambiguous", ()):
            if word in families() or word in catalogue.names(variables):
                raise Refusal(
                    f"-l {word} could mean the platform, or your inventory's group or host of that name. For the"
                    f" platform, write -e {SETTING}={word} in its place. For the nodes, add -e {SETTING}=all."
                )
    if limit.get("platforms"):
        if SETTING in variables.invocation.extra_variables:
            raise Refusal(f"Both -l and -e {SETTING} name platforms. Use one of them; -l can still name the nodes.")
        return select(limit["platforms"], "-l")
    return select([] if given is None else _patterns(given, variables), SETTING)


def select(patterns: list[str], source: str) -> Selection:
    """A pattern adds a platform, a family or `all`. After & it narrows to that, and after ! it takes that out."""
    words: dict[str, list[str]] = {"": [], "&": [], "!": []}
    for operator, word in map(split_operator, patterns):
        words[operator] += [] if word in EVERYTHING else [word]
    takes_all = not words[""] or any(word in EVERYTHING for word in patterns)
    named = [word for word in dict.fromkeys([*words[""], *words["&"]]) if word not in families()]
    candidates = [name for word in words[""] for name in families().get(word, [word])]
    candidates += [*default_platforms(), *named] if takes_all else []
    platforms = [
        name
        for name in dict.fromkeys(candidates)
        if all(_covers(word, name) for word in words["&"]) and not any(_covers(word, name) for word in words["!"])
    ]
    if not platforms or any(f"!{word}" in patterns for word in EVERYTHING):
        raise Refusal(
            f"{source} {','.join(patterns)} leaves no platform to run. To run several, join them with commas."
        )
    return Selection(
        source,
        platforms,
        named=[name for name in named if name in platforms],
        excluded=words["!"],
        everything=takes_all and not words["&"],
        words=[word for word in dict.fromkeys([*named, *words["!"]]) if word not in families()],
    )


def split_operator(pattern: str) -> tuple[str, str]:
    return (pattern[0], pattern[1:]) if pattern[0] in "&!" else ("", pattern)


def is_platform_word(word: str) -> bool:
    """A variant's name passes by its form, since the inventory may define it."""
    return word in families() or base_platform(word) is not None


def _covers(word: str, platform: str) -> bool:
    return word == platform or base_platform(platform) in families().get(word, ())


def _patterns(given: object, variables: Variables) -> list[str]:
    patterns = [each for item in values.items(given) for each in re.findall(r"[^\s,:]+", str(item))]
    if not patterns:  # as an unset shell variable leaves it
        raise Refusal(f"{SETTING} is empty. Name some platforms, or write all.")
    for _, word in map(split_operator, patterns):
        if word in EVERYTHING or is_platform_word(word) or catalogue.PREFIX + word in variables.names:
            continue
        groups = variables.raw("groups") or {}
        if word in groups or word in groups.get("all", ()):
            raise Refusal(f"{SETTING} has {word}, which is in the inventory and is no platform. Select nodes with -l.")
        known = [*families(), *catalogue.names(variables)]
        raise Refusal(f"{SETTING} has {word}, which is no platform or family. {spelling(word, known)}")
    return patterns
