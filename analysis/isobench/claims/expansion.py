"""Turns a claims file into a study: resolves its names, and spells out lists and inherited keys as single checks."""

import itertools
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TypeVar

from isobench.claims import file_format as written
from isobench.claims import study
from isobench.claims.conditions import Condition
from isobench.claims.wanted_values import WantedValue
from isobench.claims.yaml_lines import Scalar
from isobench.errors import InputError
from isobench.models import InvalidValue, Location
from isobench_model.spelling import spelling
from isobench_model.units import unprefixed

_Keys = TypeVar("_Keys", written.Side, written.Check)


def expand(file: written.ClaimsFile, content: str, path: Path) -> study.Study:
    """A wrong word raises InputError with its line. Any other fault raises InvalidValue with its location."""
    expansion = _Expansion(file, path)
    return study.Study(
        name=str(file.name or "study"),
        citation=str(file.citation or ""),
        content=content,
        platforms=expansion.platforms,
        experiments=expansion.experiments,
        preconditions=[expansion.precondition(each, file.claims) for each in file.conditions.values()],
        claims=[expansion.claim(name, claim) for name, claim in file.claims.items()],
        published=[value for index, each in enumerate(file.published) for value in expansion.published(index, each)],
        figures=[expansion.figure(name, figure) for name, figure in file.figures.items()],
        setup={key: str(value) for key, value in file.setup.items()},
        versions={str(name.lower()): str(version) for name, version in file.versions.items()},
        tools={str(name.lower()): str(version) for name, version in file.tools.items()},
        notes=list(map(str, file.notes)),
        metrics_named=expansion.metrics_named,
    )


class _Expansion:
    def __init__(self, file: written.ClaimsFile, path: Path) -> None:
        self._path = path
        self.metrics_named: list[tuple[str, str, str]] = []
        self.platforms: dict[str, study.Platform] = {}
        for name in file.platforms:
            self._add_platform(name, file.platforms[name] if isinstance(file.platforms, dict) else written.Platform())
        self.experiments = {str(name): self._experiment(each) for name, each in file.experiments.items()}

    def precondition(self, given: written.Precondition, claims: Collection[str]) -> study.Precondition:
        return study.Precondition(
            says=str(given.says),
            platforms=[self._known(each, "platform", self.platforms) for each in given.platform],
            experiments=[self._known(each, "experiment", self.experiments) for each in given.experiment],
            claims=[self._known(each, "claim", claims) for each in given.claims],
            has={str(key.lower()): self._wanted(value) for key, value in given.has.items()},
            setting=str(given.setting or ""),
            old=str(given.old or ""),
            out_of_reach=given.out_of_reach,
        )

    def claim(self, name: Scalar, claim: written.Claim) -> study.Claim:
        own: dict[Location, written.Check] = {} if claim.unmeasurable else {("claims", name): claim}
        listed: dict[Location, written.Check] = {
            ("claims", name, "checks", index): _inherit(claim, each) for index, each in enumerate(claim.checks)
        }
        return study.Claim(
            name=str(name),
            says=str(claim.says),
            source=str(claim.source or ""),
            checks=[check for at, each in (listed or own).items() for check in self._checks(each, at)],
            needs={str(fact): str(why) for fact, why in claim.needs.items()},
            unmeasurable=str(claim.unmeasurable or ""),
            note=str(claim.note or ""),
        )

    def published(self, index: int, entry: written.Published) -> Iterator[study.Published]:
        unit, factor = self._unit(entry.unit)
        for platform, values in entry.values.items():
            side = written.Side.model_construct(
                platform=[platform], experiment=entry.experiment, case=entry.case, metric=entry.metric, over=entry.over
            )
            if len(selectors := self._selectors(side, ("published", index))) != len(values):
                raise self._error(platform, f"there are {len(values)} values for {len(selectors)} cases and metrics")
            for selector, value in zip(selectors, values, strict=True):
                if value is not None:
                    yield study.Published(selector, float(f"{value * factor:.12g}"), unit, str(entry.source))

    def figure(self, name: Scalar, figure: written.Figure) -> study.PaperFigure:
        metrics = [metric for listed in figure.metric for metric in listed]
        whole = written.Side.model_construct(
            platform=figure.platform, experiment=figure.experiment, case=figure.case, metric=metrics, over=figure.over
        )
        series, groups = (
            [(str(label), _side(each)) for label, each in given.items()] or [("", written.Side())]
            for given in (figure.series, figure.groups)
        )
        cells = [
            study.Cell(one, other, self._selectors(_inherit(_inherit(whole, own), of_the_group), ("figures", name)))
            for (one, own), (other, of_the_group) in itertools.product(series, groups)
        ]
        found = study.PaperFigure(
            name=str(name),
            title=str(figure.title),
            kind=figure.kind,
            cells=cells,
            x=self._axis(figure.x),
            y=self._axis(figure.y),
            against=self._known(figure.against, "platform", self.platforms) if figure.against else "",
            within=str(figure.within or ""),
            note=str(figure.note or ""),
        )
        if figure.kind == "venn" and len({each.platform for each in found.selectors}) != 3:
            raise InvalidValue("a venn takes three platforms", "figures", name)
        return found

    def _axis(self, given: written.Axis) -> study.Axis:
        if given.unit:
            self._unit(given.unit)
        return study.Axis(str(given.label or ""), str(given.unit or ""), given.log, str(given.after or ""))

    def _unit(self, typed: Scalar) -> tuple[str, float]:
        try:
            return unprefixed(str(typed))
        except ValueError as expected:
            raise self._error(typed, f"the unit must be {expected}") from None

    def _add_platform(self, name: Scalar, given: written.Platform) -> None:
        stand_in, formerly = (str(word) if word else None for word in (given.stand_in, given.formerly))
        variant, label = str(given.variant or name), str(given.label or name)
        platform = study.Platform(str(name), variant, stand_in, formerly, self._place(name), label)
        if shared := [word for other in self.platforms.values() for word in other.words if word in platform.words]:
            raise self._error(name, f"{shared[0]} would stand for two of the study's platforms")
        self.platforms[platform.name] = platform

    def _experiment(self, given: written.Experiment) -> study.Experiment:
        names = [self._known(each, "platform", self.platforms) for each in given.platforms] or list(self.platforms)
        holders = dict.fromkeys(given.implies, names)
        for flag, own in given.implies.items() if isinstance(given.implies, dict) else ():
            holders[flag] = [self._known(each, "platform of this experiment", names) for each in own]
        allowed = {
            self._known(key, "setting of this experiment", given.settings): self._wanted(value)
            for key, value in (given.may_differ or {}).items()
        }
        return study.Experiment(
            platforms=names,
            in_smoke=given.smoke,
            repetitions=None if given.repetitions is None else int(given.repetitions),
            settings={str(key): list(map(str, values)) for key, values in given.settings.items()},
            implied={name: frozenset(flag for flag, own in holders.items() if name in own) for name in names},
            may_differ=None if given.may_differ is None else allowed,
        )

    def _wanted(self, typed: Scalar) -> WantedValue:
        try:
            return WantedValue.parse(str(typed))
        except ValueError as cause:
            raise self._error(typed, str(cause)) from None

    def _checks(self, given: written.Check, at: Location) -> Iterator[study.Check]:
        if not given.of or not given.condition:
            raise InvalidValue(f"{'is' if given.of else 'of'!r} is missing", *at)
        try:
            condition = Condition.parse(str(given.condition))
        except ValueError as cause:
            raise self._error(given.condition, str(cause)) from None
        if not given.to and condition.text.startswith("within"):
            raise self._error(given.condition, "within compares two values, so it needs `to`")
        for of, to in self._pairs(given, at):
            if of == to:
                raise InvalidValue("this compares a value with itself", *at, "to")
            if of.over == study.OVERLAP and not to:
                raise InvalidValue("an overlap is between two platforms, so it needs `to`", *at)
            yield study.Check(of, to, condition, given.published)

    def _pairs(self, given: written.Check, at: Location) -> Iterator[tuple[study.Selector, study.Selector | None]]:
        """A list outside `of` and `to` gives a check for each of its items, the same on both sides."""
        lists = itertools.product(given.experiment or [[]], given.case or [[]], given.metric or [[]], given.over)
        for (experiment, case, metric, over), subject in itertools.product(lists, given.of):
            shared = written.Side.model_construct(experiment=experiment, case=case, metric=metric, over=over)
            if not (of := _inherit(shared, _side(subject))).platform:
                raise InvalidValue("'platform' is missing", *at, "of")
            shared = shared.model_copy(update={"platform": of.platform})
            others = [one for each in given.to for one in self._selectors(_inherit(shared, _side(each)), at)]
            yield from itertools.product(self._selectors(of, at), others if given.to else (None,))

    def _selectors(self, side: written.Side, at: Location) -> list[study.Selector]:
        if not side.experiment or not side.metric:
            raise InvalidValue(f"{'metric' if side.experiment else 'experiment'!r} is missing", *at)
        cases, selectors = list(map(str, side.case)) or [study.EVERY_CASE], []
        for experiment in (self._known(each, "experiment", self.experiments) for each in side.experiment):
            platforms = [self._platform(each, experiment) for each in side.platform]
            metrics = [self._addends(each, experiment) for each in side.metric]
            points = itertools.product(platforms or self.experiments[experiment].platforms, cases, metrics)
            selectors += [study.Selector(name, experiment, case, addends, side.over) for name, case, addends in points]
        return selectors

    def _platform(self, word: Scalar, experiment: str) -> str:
        if (name := self._known(word, "platform", self.platforms)) not in self.experiments[experiment].platforms:
            raise self._error(word, f"the experiment {experiment} does not run on {name}")
        return name

    def _addends(self, metric: Scalar, experiment: str) -> tuple[str, ...]:
        addends = tuple(name.strip() for name in str(metric).split("+"))
        self.metrics_named += [(experiment, name, self._place(metric)) for name in addends]
        return addends

    def _known(self, word: Scalar, kind: str, known: Collection[str]) -> str:
        if (name := str(word.lower())) not in known:
            raise self._error(word, f"there is no {kind} {word!r}. {spelling(name, known)}")
        return name

    def _place(self, word: Scalar) -> str:
        return f"{self._path}: line {word.line}"

    def _error(self, word: Scalar, problem: str) -> InputError:
        return InputError(f"{self._place(word)}: {problem}")


def _side(given: written.Side | list[Scalar]) -> written.Side:
    return given if isinstance(given, written.Side) else written.Side.model_construct(platform=given)


def _inherit(defaults: _Keys, own: _Keys) -> _Keys:
    return defaults.model_copy(update={name: getattr(own, name) for name in own.model_fields_set})
