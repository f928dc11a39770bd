"""Versions that are known not to work on some node, with some option or beside some other version."""

from isobench_control.config.entries import KnownLimit
from isobench_control.config.variables import Json
from isobench_control.errors import Unavailable
from isobench_model.versions import numbers, older


def check(limits: list[KnownLimit], facts: Json) -> None:
    """Gives every cause, since one remedy alone would not do."""
    if found := reached(limits, facts):
        raise Unavailable(" ".join(each.cause for each in found), " ".join(each.remedy for each in found))


def reached(limits: list[KnownLimit], facts: Json) -> list[KnownLimit]:
    """A limit applies when all its conditions hold."""
    return [
        limit
        for limit in limits
        if all(name in facts and _holds(facts[name], condition) for name, condition in limit.when.items())
    ]


def _holds(fact: object, condition: object) -> bool:
    match str(condition).split():
        case ["before", version]:
            return older(str(fact), version)
        case ["from", version]:
            return numbers(str(fact)) is not None and not older(str(fact), version)
        case ["not", value]:
            return fact != value
    return fact == condition
