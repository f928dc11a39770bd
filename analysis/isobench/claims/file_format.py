"""A claims file as people write it. schemas/claims.schema.json is generated from these models and their docstrings."""

from typing import Annotated, Self

from pydantic import ConfigDict, Field, model_validator

from isobench.claims import study
from isobench.claims.field_types import MayBeEmpty, Name, Number, NumberOrNone, OneOf, Several, Switch, Text, Texts
from isobench.models import InvalidValue, Model
from isobench.reading.flags import EMULATED, INCONSISTENT, MEANINGS

_SETUP = ("cpu", "sockets", "cores", "memory", "disk", "network", "peer", "system", "kernel", "governor", "huge_pages")
_FIGURES = ("bars", "sweep", "stack", "scatter", "readings", "percentiles", "ramp", "venn", "flames")
_OVER = (study.EACH, study.MEAN, study.PEAK, study.UNION, study.OVERLAP)
_IMPLIABLE = [flag for flag in MEANINGS if flag not in (EMULATED, INCONSISTENT)]
Over = Annotated[str, OneOf("way to combine cases called", _OVER)]
Flag = Annotated[str, OneOf("implied flag", _IMPLIABLE)]


class _Section(Model):
    @model_validator(mode="before")
    @classmethod
    def _ignore_the_case_of_keys(cls, data: object) -> object:
        return {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else data


class Platform(_Section):
    """How one of the paper's platforms is run."""

    variant: Name | None = None
    """The isobench platform or variant that matches the paper's. The default is the study's name for it."""
    stand_in: Name | None = None
    """What runs in its place on a node that cannot run the variant."""
    formerly: Name | None = None
    """The name under which earlier campaigns ran the variant."""
    label: Text | None = None
    """What the paper's figures call it. The default is the study's name for it."""


class Experiment(_Section):
    """The cases of the benchmark roles that carry this experiment's tag."""

    platforms: Texts = []
    """The platforms that it runs on. The default is all of the study's."""
    smoke: Switch = True
    """Set this to false to leave the experiment out of the smoke profile."""
    repetitions: Number | None = None
    """How many runs the paper made."""
    settings: MayBeEmpty[dict[Name, Texts]] = {}
    """The paper's values for a case's settings in plan.json, or for vcpus, memory, instances, duration or reset."""
    may_differ: MayBeEmpty[dict[Name, Text]] | None = None
    """With this key, a firm verdict needs the paper's value of each setting, except those that are listed here.

    Each is mapped to `any`, or to what it must be instead, such as `at least 4GiB`.
    """
    implies: dict[Flag, Texts] | Several[Flag] = []
    """Flags that the paper's own method would have raised, and that therefore block no verdict.

    A list holds for every platform. A mapping gives the platforms for each flag.
    """


class Precondition(_Section):
    """A part of the paper's method. A check that depends on it is inconclusive unless it was met."""

    says: Text
    """What the paper had, and why that matters."""
    platform: Texts = []
    """A check depends on it if it reads one of these platforms. The default is all."""
    experiment: Texts = []
    """A check depends on it if it reads one of these experiments. The default is all."""
    claims: Texts = []
    """The claims whose checks can depend on it. The default is all."""
    has: MayBeEmpty[dict[Text, Text]] = {}
    """Maps a setting, `options.NAME`, `stand_in` or a name in the report's provenance to what it must be.

    That is a threshold, such as `at least 4GiB`, or text in which * stands for anything. `not` may precede the text.
    """
    setting: Text | None = None
    """What a user must add to the command to meet it."""
    old: Text | None = None
    """The old runtime or filesystem that it takes."""
    out_of_reach: Switch = False
    """Whether no campaign can meet it, so that only measurements from elsewhere can be judged."""

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not (self.has or self.setting or self.old or self.out_of_reach):
            raise InvalidValue("a condition needs `has`, `setting`, `old` or `out_of_reach`")
        return self


class Side(_Section):
    """One side of a comparison. It takes the keys that it leaves out from its check."""

    platform: Texts = []
    """The study's name for the platform. In `to`, the default is the platform in `of`."""
    experiment: Texts = []
    """The experiment that is read."""
    case: Texts = []
    """The case that is read. A * stands for anything."""
    metric: Texts = []
    """The metric that is read. `a + b` adds two."""
    over: Over = study.EACH
    """How several cases are combined."""


class Check(_Section):
    """A comparison that the measurements must meet. A list of experiments, cases or metrics gives a check for each."""

    experiment: Several[Texts] = []
    """The experiment that is read."""
    case: Several[Texts] = []
    """The case that is read. A * stands for anything, and the default is every case."""
    metric: Several[Texts] = []
    """The metric that is read. `a + b` adds two."""
    over: Several[Over] = [study.EACH]
    """Whether each case is checked, or their mean, or their peak.

    For coverage_lines and hap_functions: the union over all trials, or the overlap between two platforms.
    """
    of: Several[Side | Texts] = []
    """The platform whose value is checked, or a mapping with `platform` and the keys that differ."""
    to: Several[Side | Texts] = []
    """What that value is divided by. Without it, the value itself is checked, in its unit without a prefix."""
    condition: Text | None = Field(default=None, alias="is")
    """`above X`, `below X`, `at least X`, `at most X`, `between X and Y` or `within P%`."""
    published: Number | None = None
    """The paper's figure for this check, if it states that and not the values behind it."""


class Claim(Check):
    """One finding of the paper. It has a check's keys, or a list of checks that inherit them."""

    says: Text
    """The finding, in a sentence."""
    source: Text | None = None
    """Where the paper says so."""
    note: Text | None = None
    """A remark that the report shows with the verdict."""
    checks: Several[MayBeEmpty[Check]] = []
    """The claim is reproduced if all of these hold."""
    needs: MayBeEmpty[dict[Text, Text]] = {}
    """Maps a pattern for a name in the report's provenance to the reason why the claim is not measured without it."""
    unmeasurable: Text | None = None
    """Why isobench cannot measure this claim. Such a claim has no checks."""

    @model_validator(mode="after")
    def _has_no_checks_if_unmeasurable(self) -> Self:
        if self.unmeasurable and self.model_fields_set & {"checks", *Check.model_fields}:
            raise InvalidValue("a claim that is unmeasurable has no checks; remove one or the other", "unmeasurable")
        return self


class Published(_Section):
    """Values that the paper states."""

    source: Text
    """The table, figure or section that has them."""
    experiment: Texts = []
    """The experiment that they belong to."""
    case: Texts = []
    """The case that they belong to. A * stands for anything, and the default is every case."""
    metric: Texts = []
    """The metric that they are values of."""
    over: Over = study.EACH
    """How the paper combined several cases."""
    unit: Text
    """Their unit, which may have a prefix, such as MB/s."""
    values: MayBeEmpty[dict[Text, Several[NumberOrNone]]]
    """By platform. Several cases and metrics take a list, case by case, with `none` for a gap."""


class Axis(_Section):
    """One axis of a figure."""

    label: Text | None = None
    """What it shows."""
    unit: Text | None = None
    """The unit of its values, which may have a prefix, such as MB/s."""
    log: Switch | None = None
    """Whether it is logarithmic. By default it is if the values span a wide range."""
    after: Text | None = None
    """In a sweep, the text in a case's name that the setting follows. The default is the first number that differs."""


class Figure(_Section):
    """A figure of the paper, to be drawn again from the new measurements."""

    title: Text
    """What it shows."""
    kind: Annotated[str, OneOf("kind of figure", _FIGURES)] = "bars"
    """How it is drawn. `readings` shows the distribution of a metric that a trial prints many times."""
    experiment: Texts = []
    """The experiment that is drawn."""
    case: Texts = []
    """The cases that are drawn. A * stands for anything, and the default is every case."""
    metric: Several[Texts] = []
    """The metrics that are drawn. A scatter takes two: x and y."""
    platform: Texts = []
    """The platforms that are drawn, in order. The default is all of the experiment's."""
    over: Over = study.EACH
    """How several cases are combined."""
    series: MayBeEmpty[dict[Text, Side | Texts]] = {}
    """The legend, in order: each name with its platform, or with the keys that differ. The default is the platforms."""
    groups: MayBeEmpty[dict[Text, Side | Texts]] = {}
    """The groups of bars along x, written as `series` is. The default is the cases and metrics."""
    x: Axis = Axis()
    """The horizontal axis."""
    y: Axis = Axis()
    """The vertical axis."""
    against: Text | None = None
    """For a sweep, a platform. A second axis then shows how much worse each other one is, in percent."""
    within: Text | None = None
    """For `venn`, a folder of the kernel's source. For `flames`, a pattern for the function whose callees are drawn."""
    note: Text | None = None
    """A line under the figure, such as published values that are no metric's."""

    @model_validator(mode="after")
    def _has_two_axes_if_a_scatter(self) -> Self:
        if self.kind == "scatter" and len(self.metric) != 2:
            raise InvalidValue("a scatter takes two metrics: one for x and one for y", "metric")
        return self


class ClaimsFile(_Section):
    """What a paper ran and what it found, for isobench to check against new measurements."""

    model_config = ConfigDict(
        title="isobench claims file", json_schema_extra={"$schema": "https://json-schema.org/draft/2020-12/schema"}
    )

    name: Text | None = None
    """The study's name in reports. The default is `study`."""
    citation: Text | None = None
    """The paper's authors, title and DOI."""
    platforms: dict[Name, MayBeEmpty[Platform]] | Several[Name]
    """A list of isobench's platforms, or a mapping from the study's name for each to how it is run."""
    experiments: MayBeEmpty[dict[Name, MayBeEmpty[Experiment]]]
    """By name, which is also the tag of its benchmark roles in the playbook."""
    conditions: MayBeEmpty[dict[Name, Precondition]] = {}
    """By name, the parts of the paper's method that a node or a command may fail to meet."""
    claims: MayBeEmpty[dict[Name, MayBeEmpty[Claim]]]
    """By name."""
    published: Several[Published] = []
    """The values that the paper states, which the report shows beside the new ones."""
    figures: MayBeEmpty[dict[Text, Figure]] = {}
    """By the paper's name for each, such as `Figure 5a`."""
    setup: MayBeEmpty[dict[Annotated[str, OneOf("key", _SETUP)], Text]] = {}
    """The paper's hardware and system. The report lists where the node differs."""
    versions: MayBeEmpty[dict[Text, Text]] = {}
    """The paper's version of each component, such as gvisor."""
    tools: MayBeEmpty[dict[Text, Text]] = {}
    """The paper's version of each tool, by its Debian package."""
    notes: Texts = []
    """Differences from the paper that the provenance cannot show."""

    @model_validator(mode="after")
    def _has_a_claim(self) -> Self:
        if not self.claims:
            raise InvalidValue("there is no claim", "claims")
        return self
