"""Reads a claims file, and refuses whatever it cannot judge, with the line."""

import itertools
import re
from pathlib import Path

from isobench.claims import study as model
from isobench.claims.conditions import Condition
from isobench.claims.entries import Entry
from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.flag_names import EMULATED, INCONSISTENT, MEANINGS
from isobench_model.spelling import spelling
from isobench_model.units import unprefixed

SHIPPED = Path(__file__).parents[1] / "studies"
SETUP = ("cpu", "sockets", "cores", "memory", "disk", "network", "peer", "system", "kernel", "governor", "huge_pages")
_KINDS = ("bars", "sweep", "stack", "scatter", "readings", "percentiles", "ramp")
_OVER = (model.EACH, model.MEAN, model.PEAK, model.UNION, model.OVERLAP)
_WHERE = ("experiment", "case", "metric", "over")
_CHECK = (*_WHERE, "of", "to", "is", "published")
_SECTIONS = ("name", "citation", "published", "figures", "setup", "versions", "tools", "notes")
_IMPLIABLE = [flag for flag in MEANINGS if flag not in (EMULATED, INCONSISTENT)]
Fields = dict[str, Entry]


def find_study(name: str, *folders: Path) -> Path:
    """A shipped study by its name, or a file, which may lie in one of `folders`."""
    shipped = {path.stem: path for path in sorted(SHIPPED.glob("*.yml"))}
    if name.lower() in shipped:
        return shipped[name.lower()]
    for folder in (*folders, Path()):
        if (path := folder / Path(name).expanduser()).is_file():
            return path
    raise InputError(f"{name} is neither a study nor a claims file. {spelling(name, shipped)}")


def read_study(path: Path) -> model.Study:
    text = read_text(path)
    top = Entry.of(text, path).fields("platforms", "experiments", "claims", optional=_SECTIONS)
    platforms = _platforms(top["platforms"])
    reader = _Reader(platforms, {key.name(): _experiment(each, platforms) for key, each in top["experiments"].pairs()})
    if not (claims := [reader.claim(key, each) for key, each in top["claims"].pairs()]):
        raise top["claims"].error("there is no claim")
    return model.Study(
        name=top["name"].text() if "name" in top else "study",
        citation=_text(top, "citation"),
        text=text,
        platforms=platforms,
        experiments=reader.experiments,
        claims=claims,
        published=[value for each in _items(top, "published") for value in reader.published(each)],
        figures=[reader.figure(key, each) for key, each in (top["figures"].pairs() if "figures" in top else [])],
        setup={key: each.text() for key, each in top["setup"].fields(optional=SETUP).items()} if "setup" in top else {},
        versions=_texts(top, "versions"),
        tools=_texts(top, "tools"),
        notes=[each.text() for each in _items(top, "notes")],
        metrics_named=reader.metrics_named,
    )


def _platforms(section: Entry) -> dict[str, model.Platform]:
    listed = section.pairs() if section.is_mapping else [(each, None) for each in section.items()]
    platforms: dict[str, model.Platform] = {}
    for key, entry in listed:
        given = (
            {name: each.name() for name, each in entry.fields(optional=("variant", "stand_in", "formerly")).items()}
            if entry
            else {}
        )
        variant = given.get("variant", key.name())
        platform = model.Platform(key.name(), variant, given.get("stand_in"), given.get("formerly"), key.place)
        if shared := [word for other in platforms.values() for word in other.words if word in platform.words]:
            raise key.error(f"{shared[0]} would stand for two of the study's platforms")
        platforms[platform.name] = platform
    return platforms


def _experiment(entry: Entry, platforms: dict[str, model.Platform]) -> model.Experiment:
    given = entry.fields(optional=("platforms", "smoke", "repetitions", "settings", "implies"))
    settings = given["settings"].pairs() if "settings" in given else []
    names = [each.word("platform", platforms) for each in _items(given, "platforms")] or list(platforms)
    return model.Experiment(
        names,
        "smoke" not in given or given["smoke"].word("switch", ("true", "false")) == "true",
        int(_number(given["repetitions"])) if "repetitions" in given else None,
        {key.name(): [each.text() for each in values.items()] for key, values in settings},
        _implied(given["implies"], names) if "implies" in given else {},
    )


def _implied(entry: Entry, platforms: list[str]) -> dict[str, frozenset[str]]:
    """A list of flags holds for every platform, and a mapping gives each flag its own."""
    listed = entry.pairs() if entry.is_mapping else [(each, None) for each in entry.items()]
    holders = {
        flag.word("flag that a method can imply", _IMPLIABLE): (
            [each.word("platform of this experiment", platforms) for each in names.items()] if names else platforms
        )
        for flag, names in listed
    }
    return {name: frozenset(flag for flag, own in holders.items() if name in own) for name in platforms}


class _Reader:
    def __init__(self, platforms: dict[str, model.Platform], experiments: dict[str, model.Experiment]) -> None:
        self.experiments, self._platforms = experiments, platforms
        self.metrics_named: list[tuple[str, str, str]] = []

    def claim(self, key: Entry, entry: Entry) -> model.Claim:
        given = entry.fields("says", optional=("source", "checks", "needs", "unmeasurable", "note", *_CHECK))
        shared = {name: each for name, each in given.items() if name in _CHECK}
        listed = [(each, shared | each.fields(optional=_CHECK)) for each in _items(given, "checks")]
        if "unmeasurable" in given and (listed or shared):
            raise given["unmeasurable"].error("a claim that is unmeasurable has no checks")
        listed = listed or ([] if "unmeasurable" in given else [(key, shared)])
        needs = {fact.text(): why.text() for fact, why in given["needs"].pairs()} if "needs" in given else {}
        checks = [check for each in listed for check in self._checks(*each)]
        says, source, unmeasurable, note = (_text(given, name) for name in ("says", "source", "unmeasurable", "note"))
        return model.Claim(key.name(), says, source, checks, needs, unmeasurable, note)

    def published(self, entry: Entry) -> list[model.Published]:
        given = entry.fields("source", "unit", "values", optional=_WHERE)
        try:
            unit, factor = unprefixed(given["unit"].text())
        except ValueError as expected:
            raise given["unit"].error(f"the unit must be {expected}") from None
        found = []
        for platform, values in given["values"].pairs():
            selectors, numbers = self._selectors(entry, given | {"platform": platform}), values.items()
            if len(selectors) != len(numbers):
                raise values.error(f"there are {len(numbers)} values for {len(selectors)} cases and metrics")
            found += [
                model.Published(selector, float(f"{_number(number) * factor:.12g}"), unit, given["source"].text())
                for selector, number in zip(selectors, numbers, strict=True)
                if number.text().lower() != "none"
            ]
        return found

    def figure(self, key: Entry, entry: Entry) -> model.Drawing:
        given = entry.fields("title", "experiment", "metric", optional=("kind", "case", "platform"))
        kind = given["kind"].word("kind of figure", _KINDS) if "kind" in given else "bars"
        lines = [self._selectors(entry, given | {"metric": metric}) for metric in given["metric"].items()]
        if kind == "scatter" and len(lines) != 2:
            raise given["metric"].error("a scatter takes two metrics: across, and up")
        return model.Drawing(key.text(), given["title"].text(), kind, lines)

    def _checks(self, entry: Entry, given: Fields) -> list[model.Check]:
        entry.require(given, "of", "is")
        try:
            condition = Condition.parse(given["is"].text())
        except ValueError as cause:
            raise given["is"].error(str(cause)) from None
        if "to" not in given and condition.text.startswith("within"):
            raise given["is"].error("within compares two values, so it needs `to`")
        stated = _number(given["published"]) if "published" in given else None
        # A list outside `of` and `to` gives a check for each of its items, the same on both sides.
        lists = [[(name, each) for each in given[name].items()] for name in _WHERE if name in given]
        checks = []
        for shared in map(dict, itertools.product(*lists)):
            for subject in given["of"].items():
                of = shared | _side(subject)
                others = [
                    shared | {"platform": of.get("platform", subject)} | _side(each) for each in _items(given, "to")
                ]
                references: list[model.Selector | None] = [
                    one for each in others for one in self._selectors(entry, each)
                ]
                pairs = itertools.product(self._selectors(subject, of, "platform"), references or [None])
                checks += [model.Check(first, second, condition, stated) for first, second in pairs]
        if any(check.of == check.to for check in checks):
            raise given["to"].error("this compares a value with itself")
        if any(check.of.over == model.OVERLAP and not check.to for check in checks):
            raise entry.error("an overlap is between two platforms, so it needs `to`")
        return checks

    def _selectors(self, entry: Entry, given: Fields, *required: str) -> list[model.Selector]:
        entry.require(given, "experiment", "metric", *required)
        over = given["over"].word("way to go over cases", _OVER) if "over" in given else model.EACH
        cases = [each.text() for each in _items(given, "case")] or [model.EVERY_CASE]
        selectors = []
        for experiment in (each.word("experiment", self.experiments) for each in given["experiment"].items()):
            platforms = [self._platform(each, experiment) for each in _items(given, "platform")]
            metrics = [self._metrics(each, experiment) for each in given["metric"].items()]
            points = itertools.product(platforms or self.experiments[experiment].platforms, cases, metrics)
            selectors += [model.Selector(name, experiment, case, addends, over) for name, case, addends in points]
        return selectors

    def _platform(self, entry: Entry, experiment: str) -> str:
        if (name := entry.word("platform", self._platforms)) not in self.experiments[experiment].platforms:
            raise entry.error(f"the experiment {experiment} does not run on {name}")
        return name

    def _metrics(self, entry: Entry, experiment: str) -> tuple[str, ...]:
        addends = tuple(name.strip() for name in entry.text().split("+"))
        self.metrics_named += [(experiment, name, entry.place) for name in addends]
        return addends


def _side(entry: Entry) -> Fields:
    return entry.fields(optional=("platform", *_WHERE)) if entry.is_mapping else {"platform": entry}


def _number(entry: Entry) -> float:
    if not re.fullmatch(r"\d{1,20}(\.\d+)?", entry.text(), re.ASCII):
        raise entry.error(f"{entry.text()!r} must be a plain number, with a decimal point and no unit")
    return float(entry.text())


def _text(given: Fields, key: str) -> str:
    return given[key].text() if key in given else ""


def _texts(given: Fields, key: str) -> dict[str, str]:
    return {name.text().lower(): each.text() for name, each in given[key].pairs()} if key in given else {}


def _items(given: Fields, key: str) -> list[Entry]:
    return given[key].items() if key in given else []
