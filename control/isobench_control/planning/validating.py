"""What the `validate_*` settings ask for: which platforms, which cases, and by what they are judged."""

from collections.abc import Iterator
from dataclasses import replace

from isobench.interface.checks import ALLOWANCES
from isobench.interface.inputs import InputError
from isobench_control.config import catalogue, values
from isobench_control.config.collection import benchmark_roles
from isobench_control.config.policy import BaselineNode, Policy
from isobench_control.config.selection import read_selection
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Variables, checked
from isobench_control.errors import Refusal
from isobench_control.planning import baselines
from isobench_model.shares import share

_USUAL_BENCHMARKS = ["sysbench_cpu", "fio", "iperf3"]


def plan(variables: Variables, node: str) -> Policy:
    settings, selection = Settings.read(variables), read_selection(variables)
    folders = variables.optional("validate_baseline", lambda given: baselines.folders(given, settings)) or []
    earlier = baselines.read([folder for folder in folders if folder.exists()], node)
    inherited = [name for each in earlier for name in each.platforms if selection.covers(name)]
    listed = [str(name) for name in variables.optional("validate_benchmarks", values.items) or []]
    policy = Policy(
        required=list(dict.fromkeys([*selection.named, *_platforms(variables)])),
        inherited=list(dict.fromkeys(inherited)),
        further=sorted(set(inherited) & set(catalogue.names(variables))),
        allow=[_allowance(word) for word in values.items(variables.raw("validate_allow") or [])],
        expect=dict(_expectations("", variables.raw("validate_expect") or {})),
        tolerance=variables.read("validate_tolerance", share),
        tolerances=variables.optional("validate_tolerances", _tolerances),
        shift=variables.read("validate_shift", share),
        baselines=[BaselineNode(folder=str(each.folder), node=each.node) for each in earlier],
        absent=str(folders[0]) if folders and not earlier else None,
        benchmarks=listed or _USUAL_BENCHMARKS,
    )
    if not earlier:
        return policy
    first = earlier[0]
    if not listed and (own := [name for name in first.cases if name not in benchmark_roles()]):
        raise Refusal(f"The baseline ran {own[0]}, which is not isobench's. List its file in validate_benchmarks.")
    benchmarks = listed or list(first.cases)
    return replace(
        policy, benchmarks=benchmarks, cases=first.cases, sandbox=first.sandbox, switched_off=first.switched_off
    )


def _platforms(variables: Variables) -> list[str]:
    known = catalogue.names(variables)
    words = variables.optional("validate_platforms", values.items) or []
    return [checked("validate_platforms", word, lambda word: values.choice(word, known)) for word in words]


def _allowance(word: object) -> str:
    return checked("validate_allow", word, lambda word: values.choice(word, ALLOWANCES))


def _tolerances(value: object) -> str:
    from isobench.interface.verdicts import read_rules  # pandas is slow to import

    try:
        read_rules(path := values.local_file(value))
    except InputError as error:
        raise Refusal(f"validate_tolerances: {error}") from None
    return str(path)


def _expectations(name: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _expectations(f"{name}.{key}".lstrip("."), each)
    elif not name:
        raise Refusal("""validate_expect must be a mapping, given as JSON: -e '{"validate_expect": {...}}'""")
    elif isinstance(value, float | list) or value is None:
        raise Refusal(f"validate_expect's {name} was read as {value!r}, not as text. Put it in quotes.")
    else:
        yield name, ("on" if value else "off") if isinstance(value, bool) else str(value)
