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
from isobench_control.planning import baselines, metric_limits
from isobench_model.shares import share

_USUAL_BENCHMARKS = ["sysbench_cpu", "fio", "iperf3"]
_DAEMONS = ["docker", "containerd"]


def plan(variables: Variables, node: str) -> Policy:
    settings, selection = Settings.read(variables), read_selection(variables)
    folders = variables.optional("validate_baseline", lambda given: baselines.folders(given, settings)) or []
    earlier = baselines.read([folder for folder in folders if folder.exists()], node)
    inherited = [name for each in earlier for name in each.platforms if selection.covers(name)]
    listed = [str(name) for name in variables.optional("validate_benchmarks", values.items) or []]
    limits = metric_limits.stated(variables.optional(metric_limits.SETTING, lambda given: given) or {})
    daemons, daemons_required = variables.read("validate_daemons", lambda given: _daemons(given, settings))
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
        benchmarks=listed or metric_limits.with_needed(_USUAL_BENCHMARKS, limits),
        limits=limits,
        daemons=daemons,
        daemons_required=daemons_required,
        skip_runtimes=[str(name) for name in variables.optional("validate_skip_runtimes", values.items) or []],
    )
    if not earlier:
        return policy
    first = earlier[0]
    if not listed and (own := [name for name in first.cases if name not in benchmark_roles()]):
        raise Refusal(f"The baseline ran {own[0]}, which is not isobench's. List its file in validate_benchmarks.")
    benchmarks = listed or metric_limits.with_needed(list(first.cases), limits)
    return replace(
        policy, benchmarks=benchmarks, cases=first.cases, sandbox=first.sandbox, switched_off=first.switched_off
    )


def _platforms(variables: Variables) -> list[str]:
    known = catalogue.names(variables)
    words = variables.optional("validate_platforms", values.items) or []
    return [checked("validate_platforms", word, lambda word: values.choice(word, known)) for word in words]


def _daemons(given: object, settings: Settings) -> tuple[list[str], bool]:
    """Those to check, and whether the node must have them."""
    words = [str(word).strip().lower() for word in values.items(given)]
    if given == [] or words == ["none"]:
        return [], False
    if words == ["auto"]:
        return _DAEMONS if settings.pin_set.lower() == "system" else [], False
    if words and set(words) <= set(_DAEMONS):
        return list(dict.fromkeys(words)), True
    try:
        return _DAEMONS if words == ["installed"] or values.switch(" ".join(words)) else [], False
    except ValueError:
        raise ValueError(f"auto, installed, none, or a list of {' and '.join(_DAEMONS)}") from None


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
