"""A study, as the analysis judges it: a claims file with every name resolved and every list spelled out."""

from dataclasses import dataclass

from isobench.claims.conditions import Condition

EVERY_CASE = "*"
EACH, MEAN, PEAK, UNION, OVERLAP = "each", "mean", "peak", "union", "overlap"


@dataclass(frozen=True)
class Platform:
    name: str
    variant: str
    stand_in: str | None
    formerly: str | None
    """The word under which earlier campaigns ran that variant."""
    place: str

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
class PaperFigure:
    name: str
    title: str
    kind: str
    lines: list[list[Selector]]
    """For each metric, those of every platform and case pattern."""


@dataclass(frozen=True)
class Study:
    name: str
    citation: str
    content: str
    """The file without its comments and layout, to tell whether two campaigns ran the same study."""
    platforms: dict[str, Platform]
    experiments: dict[str, Experiment]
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
