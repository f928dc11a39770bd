"""The manual's tables of what each shipped study can judge, from the claims files."""

import re
from collections.abc import Iterator

from isobench.claims.reading import SHIPPED, read_study
from isobench.claims.study import Claim, Precondition, Study

BY_DEFAULT, WITH_A_SETTING, OLD, NEVER = KINDS = ("By default", "With a setting", "With an old runtime", "Never")


def _studies(patterns: list[str]) -> list[Study]:
    return [read_study(path) for pattern in patterns for path in sorted(SHIPPED.glob(f"{pattern}.yml"))]


def obstacles(study: Study, claim: Claim) -> list[Precondition]:
    """The conditions of its own that a plain command does not meet on any node."""
    sides = [side for check in claim.checks for side in check.sides]
    return [
        each
        for each in study.preconditions
        if _kind(each) != BY_DEFAULT and any(each.bears_on(claim.name, side) for side in sides)
    ]


def kind(study: Study, claim: Claim) -> str:
    kinds = [NEVER] if claim.unmeasurable else list(map(_kind, obstacles(study, claim)))
    return max(kinds, key=KINDS.index, default=BY_DEFAULT)


def counts(patterns: list[str]) -> Iterator[tuple[str, ...]]:
    yield "Study", "Claims", *KINDS, "Figures"
    for study in _studies(patterns):
        kinds = [kind(study, claim) for claim in study.claims]
        figures = {re.sub(r"(?<=\d)[a-z]$|,.*", "", each.name) for each in study.figures if "Table" not in each.name}
        yield f"`{study.name}`", *map(str, (len(kinds), *map(kinds.count, KINDS), len(figures)))


def exceptions(patterns: list[str]) -> Iterator[tuple[str, ...]]:
    yield "Study", "Claims", "Why", "What it takes"
    for study in _studies(patterns):
        for each in study.preconditions:
            if names := [f"`{claim.name}`" for claim in study.claims if each in obstacles(study, claim)]:
                takes = each.old or re.sub(r"\w+=\w+|\b[a-z]+_[a-z0-9_]+", r"`\g<0>`", each.setting)
                yield f"`{study.name}`", ", ".join(names), each.says, takes or "Out of reach"
        for claim in (each for each in study.claims if each.unmeasurable):
            yield f"`{study.name}`", f"`{claim.name}`", claim.unmeasurable, "Out of reach"


def _kind(precondition: Precondition) -> str:
    if precondition.old:
        return OLD
    return NEVER if precondition.out_of_reach else WITH_A_SETTING if precondition.setting else BY_DEFAULT
