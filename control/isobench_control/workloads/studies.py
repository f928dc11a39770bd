"""A study's part in a play: which experiment a case belongs to, and which platforms `-l` selects for it."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from isobench.interface.inputs import InputError
from isobench.interface.studies import Platform, Study, case_name, find_study, read_study, split_case
from isobench_control.config import catalogue
from isobench_control.config.selection import Selection, read_selection
from isobench_control.config.task_results import returned
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal
from isobench_control.workloads.draft_record import Draft
from isobench_model.codec import Record
from isobench_model.spelling import spelling

_ANSIBLES_TAGS = ("all", "always", "never", "tagged", "untagged")


@dataclass(frozen=True)
class Experiment(Record):
    in_smoke: bool
    platforms: list[str]  # the variants and stand-ins that are selected for it


@dataclass(frozen=True)
class NamedMetric(Record):
    experiment: str
    metric: str
    place: str  # in the claims file


@dataclass(frozen=True, kw_only=True)
class StudyPlan(Record):
    """What the rest of the play needs of the claims file. The action isobench_study returns it."""

    name: str
    file: str
    names: list[str]  # of its platforms, as the claims know them
    stand_ins: dict[str, str]  # by the variant that each may replace
    required: dict[str, list[str]]  # by the user's word, the variants and stand-ins of which one must run
    experiments: dict[str, Experiment]
    metrics_named: list[NamedMetric]

    def experiment_of(self, draft: Draft) -> Experiment:
        return self.experiments[split_case(draft.name)[0]]


def current(variables: Variables) -> StudyPlan | None:
    """None unless this play is a study."""
    return returned(StudyPlan, result) if (result := variables.study) else None


def read(variables: Variables) -> StudyPlan:
    """The claims file is checked as far as it can be without the cases."""
    try:
        path = find_study(variables.read("study_claims", _text), Path(variables.raw("playbook_dir"))).absolute()
        study = read_study(path)
    except InputError as error:
        raise Refusal(str(error)) from None
    for platform in study.platforms.values():
        for word in filter(None, (platform.variant, platform.stand_in)):
            if word not in (known := catalogue.names(variables)):
                raise Refusal(f"{platform.place}: there is no platform {word!r}. {spelling(word, known)}")
    chosen, required = _selected(study, read_selection(variables))
    return StudyPlan(
        name=study.name,
        file=str(path),
        names=list(study.platforms),
        stand_ins={each.variant: each.stand_in for each in chosen if each.stand_in},
        required=required,
        experiments={
            name: Experiment(
                experiment.in_smoke,
                [word for each in chosen if each.name in experiment.platforms for word in _runs(each)],
            )
            for name, experiment in study.experiments.items()
        },
        metrics_named=[NamedMetric(*each) for each in dict.fromkeys(study.metrics_named)],
    )


def refuse_unknown_tags(given: Collection[str], known: Collection[str]) -> None:
    """Ansible would pass over one that nothing has, and the study would run without that experiment."""
    for tag in given:
        if tag not in known and tag not in _ANSIBLES_TAGS:
            raise Refusal(f"No experiment has the tag {tag}. {spelling(tag, sorted({*known} - {*_ANSIBLES_TAGS}))}")


def assign(drafts: list[Draft], tags: Collection[str], variables: Variables) -> list[Draft]:
    """In a study, each case's name starts with its experiment's, which is the tag of the role that declared it."""
    if not (study := current(variables)):
        return drafts
    if len(named := sorted(set(tags) & set(study.experiments))) != 1:
        raise Refusal(
            f"{drafts[0].benchmark} needs the tag of one experiment of {study.name}, and has {len(named)}."
            f" Choose from {', '.join(study.experiments)}."
        )
    return [draft.model_copy(update={"name": case_name(named[0], draft.name)}) for draft in drafts]


def check_metrics(study: StudyPlan, drafts: list[Draft], profile_rules: list[Json]) -> None:
    from isobench.interface.metrics import vocabulary  # it loads the parsers

    categories, known = [rule["category"] for rule in profile_rules], dict[str, dict[str, None]]()
    for draft in drafts:
        metrics = vocabulary.metrics_of(draft.template.model_dump(exclude_unset=True), draft.observers, categories)
        known.setdefault(split_case(draft.name)[0], {}).update(dict.fromkeys(metrics))
    for named in (each for each in study.metrics_named if each.experiment in known):
        if complaint := vocabulary.complaint(named.metric, list(known[named.experiment])):
            raise Refusal(f"{named.place}: the experiment {named.experiment} has {complaint}")


def _selected(study: Study, selection: Selection) -> tuple[list[Platform], dict[str, list[str]]]:
    """Also, by each word that the user names, the variants and stand-ins of which one must run."""

    def meant_by(word: str) -> list[Platform]:
        bases = catalogue.families().get(word, [word])
        return [
            each
            for each in study.platforms.values()
            if word in (each.name, each.variant, each.formerly) or _base(each) in bases
        ]

    required = {word: [each for platform in meant_by(word) for each in _runs(platform)] for word in selection.named}
    if absent := [word for word, variants in required.items() if not variants]:
        raise Refusal(f"{study.name} does not run on {absent[0]}. Its platforms are {', '.join(study.platforms)}.")
    wanted = [each for word in selection.platforms for each in meant_by(word)]
    if selection.everything:
        wanted += [each for each in study.platforms.values() if _base(each) not in catalogue.default_platforms()]
    unwanted = [each for word in selection.excluded for each in meant_by(word)]
    if not (chosen := [each for each in study.platforms.values() if each in wanted and each not in unwanted]):
        raise Refusal(
            f"{selection.source} leaves none of {study.name}'s platforms, which are {', '.join(study.platforms)}."
        )
    return chosen, required


def _base(platform: Platform) -> str | None:
    return catalogue.base_platform(platform.variant)


def _runs(platform: Platform) -> list[str]:
    return list(filter(None, (platform.variant, platform.stand_in)))


def _text(value: object) -> str:
    if not value or not isinstance(value, str):
        raise ValueError("a study's name, or the path of a claims file")
    return value
