"""A study, as the analysis judges it: a claims file with every name resolved and every list spelled out."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from isobench.claims.conditions import Condition
from isobench.claims.wanted_values import WantedValue

EVERY_CASE, _OR = "*", " | "
EACH, MEAN, PEAK, UNION, OVERLAP = "each", "mean", "peak", "union", "overlap"


@dataclass(frozen=True)
class Platform:
    name: str
    variant: str
    stand_in: str | None
    formerly: str | None
    """The word under which earlier campaigns ran that variant."""
    place: str
    label: str
    """What the paper's figures call it."""

    @property
    def words(self) -> list[str]:
        """What its measurements may be labelled with."""
        return list(dict.fromkeys(filter(None, (self.variant, self.stand_in, self.name, self.formerly))))


@dataclass(frozen=True)
class Experiment:
    platforms: list[str]
    in_smoke: bool
    repetitions: int | None
    """The paper's, as are the settings."""
    settings: dict[str, list[str]]
    implied: dict[str, frozenset[str]]
    """By platform, the flags that the paper's own method would have raised."""
    may_differ: dict[str, WantedValue] | None
    """What a setting may be in place of the paper's value. With None, every setting may be anything."""


@dataclass(frozen=True)
class Selector:
    """Some measurements of one platform."""

    platform: str
    experiment: str
    case: str
    metrics: tuple[str, ...]
    """Several are added up."""
    over: str = EACH

    @property
    def metric(self) -> str:
        return " + ".join(self.metrics)


@dataclass(frozen=True)
class Check:
    of: Selector
    to: Selector | None
    condition: Condition
    stated: float | None
    """The paper's figure, where it states that and not the values behind it."""

    @property
    def sides(self) -> list[Selector]:
        return [self.of, self.to] if self.to else [self.of]


@dataclass(frozen=True)
class Precondition:
    """A part of the paper's method on which some checks depend. An empty list of names stands for all."""

    says: str
    platforms: list[str]
    experiments: list[str]
    claims: list[str]
    has: dict[str, WantedValue]
    setting: str
    """What a user must add to meet it."""
    old: str
    """The old runtime or filesystem that it takes."""
    out_of_reach: bool
    """Whether no campaign can meet it."""

    def bears_on(self, claim: str, selector: Selector) -> bool:
        scopes = (self.platforms, selector.platform), (self.experiments, selector.experiment), (self.claims, claim)
        return all(name in names or not names for names, name in scopes)


@dataclass(frozen=True)
class Claim:
    name: str
    says: str
    source: str
    checks: list[Check]
    needs: dict[str, str]
    """By a pattern for the name of a fact in the provenance: why the claim is not measured without one."""
    unmeasurable: str
    note: str


@dataclass(frozen=True)
class Published:
    selector: Selector
    value: float
    unit: str
    source: str


@dataclass(frozen=True)
class Axis:
    label: str = ""
    unit: str = ""
    log: bool | None = None
    """None leaves it to the values."""
    after: str = ""
    """The text in a case's name that a sweep's setting follows."""


@dataclass(frozen=True)
class Cell:
    """What a figure shows for one of its series in one of its groups. A name is empty where the file gives none."""

    series: str
    group: str
    selectors: list[Selector]


@dataclass(frozen=True)
class PaperFigure:
    name: str
    title: str
    kind: str
    cells: list[Cell]
    x: Axis
    y: Axis
    against: str
    """The platform against which a sweep's second axis shows the loss."""
    within: str
    note: str

    @property
    def selectors(self) -> list[Selector]:
        return [selector for cell in self.cells for selector in cell.selectors]


@dataclass(frozen=True)
class Study:
    name: str
    citation: str
    content: str
    """The file without its comments and layout, to tell whether two campaigns ran the same study."""
    platforms: dict[str, Platform]
    experiments: dict[str, Experiment]
    preconditions: list[Precondition]
    claims: list[Claim]
    published: list[Published]
    figures: list[PaperFigure]
    setup: dict[str, str]
    versions: dict[str, str]
    tools: dict[str, str]
    notes: list[str]
    metrics_named: list[tuple[str, str, str]]
    """Each experiment and metric, with the place in the file."""


def case_name(experiment: str, case: str) -> str:
    return f"{experiment} {case}"


def split_case(name: str) -> tuple[str, str]:
    experiment, _, case = name.partition(" ")
    return experiment.lower(), case


def fits(case: str, pattern: str) -> bool:
    """In a pattern, * stands for anything, and ` | ` separates alternatives."""
    return any(fnmatchcase(case, each) for each in pattern.split(_OR))


def parents(pattern: str) -> str:
    """A planned case may give several, which follow its name after a slash. This pattern fits those planned ones."""
    return _OR.join(each.partition("/")[0] for each in pattern.split(_OR))
