"""What `validate_limits` needs to have measured, and whether the declared cases will measure it."""

from functools import cache

from isobench.interface.inputs import InputError
from isobench.interface.limits import Limit, flattened, names_any, read_limits, unit_of
from isobench_control.config.collection import benchmark_roles, declaration_parts, roles_folder
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.workloads.draft_record import Draft
from isobench_model.spelling import nearest, spelling

SETTING = "validate_limits"


def stated(given: object) -> dict[str, str]:
    """By its name, the text of each limit."""
    if not isinstance(given, dict):
        raise Refusal(
            f"""{SETTING} must be a mapping, in the inventory or as JSON: -e '{{"{SETTING}":"""
            """ {"read_iops": ">= 20k", "podman/time_to_marker": "< 300ms"}}'"""
        )
    try:
        return {limit.name: limit.text for limit in read_limits(flattened(given))}
    except InputError as error:
        raise Refusal(f"{SETTING}: {error}.") from None


def with_needed(benchmarks: list[str], limits: dict[str, str]) -> list[str]:
    """Also each of isobench's benchmarks that a limit names, or that alone measures a limit's metric."""
    needed = []
    for limit in read_limits(limits.items()):
        if named := [word for word in limit.scope if word in benchmark_roles()]:
            needed += named
        elif len(sources := _sources(limit)) == 1 and not any(_matching(limit, _of_role(each)) for each in benchmarks):
            needed += sources
    return list(dict.fromkeys([*benchmarks, *needed]))


def require_measured(limits: dict[str, str], platforms: list[str], cases: list[Draft], categories: list[str]) -> None:
    """`categories` are those of the profile's rules."""
    for limit in read_limits(limits.items()):
        if cause := _why_not(limit, platforms, cases, categories):
            raise Refusal(f"{SETTING}: {limit.name} cannot be judged. {cause}")


def _why_not(limit: Limit, platforms: list[str], cases: list[Draft], categories: list[str]) -> str:
    from isobench.interface.metrics import vocabulary  # it loads the parsers

    in_scope = [case for case in cases if any(_may_cover(limit, platform, case) for platform in platforms)]
    if not in_scope:
        return _why_out_of_scope(limit, platforms, cases)
    known, units = dict[str, None](), set[str]()
    for case in in_scope:
        declaration = case.template.model_dump(exclude_unset=True)
        known |= dict.fromkeys(metrics := vocabulary.metrics_of(declaration, case.observers, categories))
        units |= {
            unit_of(each if "*" in limit.metric else limit.metric, declaration) for each in _matching(limit, metrics)
        }
    if units:
        return "" if "" in units else limit.misfit(units)
    if sources := [each for each in _sources(limit) if each not in {case.benchmark for case in cases}]:
        remedy = f"Add {' or '.join(sources)} to validate_benchmarks."
    elif "." in limit.metric and not limit.metric[-1].isdigit():
        remedy = f"Part the names with slashes: {limit.metric.replace('.', '/')}."
    else:
        everywhere = [metric for role in benchmark_roles() for metric in _of_role(role) if "*" not in metric]
        match = nearest(limit.metric, [*known, *everywhere])
        remedy = f"Did you mean {match}?" if match else spelling(limit.metric, known)
    benchmarks = ", ".join(dict.fromkeys(case.benchmark for case in in_scope))
    return f"{limit.metric} is no metric of {benchmarks}. {remedy}"


def _may_cover(limit: Limit, platform: str, case: Draft) -> bool:
    """A tool may part a case further. Those names follow the case's own, and only a run gives them."""
    for word in limit.scope:
        if not names_any(word, [platform, case.benchmark]):
            return names_any(word, case.name.split("/")) and (
                "parser" in case.template.model_fields_set or limit.covers(platform, case.benchmark, case.name)
            )
    return True


def _why_out_of_scope(limit: Limit, platforms: list[str], cases: list[Draft]) -> str:
    names = [*platforms, *(case.benchmark for case in cases), *(case.name for case in cases)]
    if not (word := next((word for word in limit.scope if not names_any(word, names)), None)):
        return f"No case is all of {', '.join(limit.scope)} at once. Give each platform or benchmark its own limit."
    if word in benchmark_roles():
        return f"Add {word} to validate_benchmarks."
    return f"This validation runs no platform, benchmark or case {word}. {spelling(word, dict.fromkeys(names))}"


def _sources(limit: Limit) -> list[str]:
    """isobench's benchmarks that measure it. Those that have its very name go before those whose names are open."""
    exact = [role for role in benchmark_roles() if limit.metric in _of_role(role)]
    return exact or [role for role in benchmark_roles() if _matching(limit, _of_role(role))]


def _matching(limit: Limit, metrics: list[str]) -> list[str]:
    """Either may be a pattern."""
    return [each for each in metrics if names_any(limit.metric, [each]) or names_any(each.casefold(), [limit.metric])]


@cache
def _of_role(name: str) -> list[str]:
    from isobench.interface.metrics import vocabulary  # it loads the parsers

    if name not in benchmark_roles():
        return []
    whole: Json = {key: value for part in declaration_parts(roles_folder() / name) for key, value in part.items()}
    return vocabulary.metrics_of(whole, [], [])
