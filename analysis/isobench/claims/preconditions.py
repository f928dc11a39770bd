"""Whether a node's plan follows the paper's method in all that a check depends on. Each answer is why not, or empty."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from isobench.claims import absence
from isobench.claims.planned_settings import settings_compared, settings_of, shown, unswept
from isobench.claims.study import Claim, Precondition, Selector, Study
from isobench.claims.wanted_values import comparable
from isobench.reading.campaigns.nodes import Node

_MOST_REASONS = 2
_SMOKE = ("smoke", "quick")
_STAND_IN, _NULL = "stand_in", "null"


def unmet(study: Study, claim: str, selector: Selector, sources: list[Node], is_a_stand_in: bool) -> str:
    """A CSV has no sources. It is taken at its word, unless its platform's name is a stand-in's."""
    bearing = [each for each in study.preconditions if each.bears_on(claim, selector)]
    if not sources:
        asking = (each for each in bearing if _STAND_IN in each.has)
        return next((why for each in asking if (why := _failure(each, {_STAND_IN: is_a_stand_in}, [_STAND_IN]))), "")
    reasons = dict.fromkeys(why for node in sources for why in _departures(study, selector, node, bearing) if why)
    return " ".join(list(reasons)[:_MOST_REASONS])


def unmet_need(claim: Claim, sources: list[Node]) -> str:
    facts = [name for source in sources for name in source.facts] if claim.needs else []
    reasons = (why for pattern, why in claim.needs.items() if not any(fnmatchcase(name, pattern) for name in facts))
    return next(reasons, "") if facts else ""


def _departures(study: Study, selector: Selector, node: Node, bearing: list[Precondition]) -> Iterator[str]:
    word, cases = absence.planned_word(study, node, selector.platform), absence.selected_cases(node, selector)
    if not (word and cases and node.plan):
        return
    if node.plan.profile in _SMOKE:
        yield "The smoke profile's sizes only show that a study runs."
    known = _of_the_platform(node, word) | {_STAND_IN: word == study.platforms[selector.platform].stand_in}
    for each in bearing:
        if each.out_of_reach:
            yield f"{each.says} {_remedy(each)}".strip()
        facts = {key: node.facts[key] for key in each.has if node.facts.get(key, _NULL) != _NULL}
        yield from (_failure(each, facts | known | settings_of(case, node.plan), list(each.has)) for case in cases)
    experiment = study.experiments[selector.experiment]
    if (allowed := experiment.may_differ) is None:
        return
    for key, paper, here in settings_compared(experiment, cases, node.plan):
        for value in (each for each in here or ["not set"] if comparable(each) not in map(comparable, paper)):
            if key not in allowed or not allowed[key].is_met_by(value):
                wanted = f", and a verdict needs {allowed[key].text}" if key in allowed else ""
                yield f"The paper has {key} {', '.join(paper)}{wanted}. Here it is {value}."
    for key, values in unswept(study, selector.experiment, node).items() if "*" in selector.case else ():
        if key not in allowed:
            yield f"The paper also ran {key} {', '.join(values)}."


def _failure(precondition: Precondition, known: Mapping[str, object], keys: list[str]) -> str:
    for key in keys:
        wanted = precondition.has[key]
        value = shown(known[key], wanted.text) if key in known else None
        if not wanted.is_met_by(value):
            here = "A stand-in ran here." if key == _STAND_IN else f"Here {key} is {value or 'not set'}."
            return f"{precondition.says} {here} {_remedy(precondition)}".strip()
    return ""


def _remedy(precondition: Precondition) -> str:
    if precondition.old:
        return f"It takes {precondition.old}."
    return f"Add {precondition.setting}." if precondition.setting else ""


def _of_the_platform(node: Node, word: str) -> dict[str, object]:
    platform, peer = node.platforms[word], node.plan.peer if node.plan else None
    link = node.facts.get(f"node.nics.{peer.interface}.bits_per_second", _NULL) if peer else _NULL
    return {
        **{f"options.{key}": value for key, value in platform.options.items()},
        **{f"versions.{key}": value for key, value in platform.versions.items()},
        **({} if link == _NULL else {"link": link}),
    }
