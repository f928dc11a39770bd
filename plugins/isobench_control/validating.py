"""What the `validate_*` settings ask for: which platforms, which cases, and by what they are judged."""

from collections.abc import Iterator
from pathlib import Path

from isobench.documents import Record
from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.layout import JOURNAL, PLAN
from isobench.setups import REVISED_OPTIONS
from isobench.shares import parse_share
from isobench.validation.checks import ALLOWANCES
from isobench_control import catalogue, values
from isobench_control.errors import Refusal
from isobench_control.folder import NodeFolder, read_manifest
from isobench_control.request import read_selection
from isobench_control.settings import Settings
from isobench_control.variables import Json, Variables, checked
from isobench_control.workloads import shipped

_USUAL_BENCHMARKS = ["sysbench_cpu", "fio", "iperf3"]


def plan(variables: Variables, node: str) -> Json:
    settings = Settings.read(variables)
    policy: Json = {
        "required": list(dict.fromkeys([*read_selection(variables)["named"], *_platforms(variables)])),
        "allow": [_allowance(word) for word in values.items(variables.raw("validate_allow") or [])],
        "expect": dict(_expectations("", variables.raw("validate_expect") or {})),
        "tolerance": variables.read("validate_tolerance", _share),
        "tolerances": variables.optional("validate_tolerances", _tolerances),
        "baseline": variables.optional("validate_baseline", lambda given: _baseline(given, settings)),
    }
    listed = variables.optional("validate_benchmarks", values.items)
    if not policy["baseline"] or not Path(policy["baseline"]).exists():
        return policy | {"benchmarks": listed or _USUAL_BENCHMARKS, "cases": {}}
    earlier = _node_of(Path(policy["baseline"]), node)
    try:
        earlier_plan = Record.from_json(read_text(earlier / PLAN), str(earlier / PLAN))
        (cases, sandbox), switched_off = _cases(earlier_plan), _switched_off(earlier_plan.child("platforms"))
    except InputError as error:
        raise Refusal(f"validate_baseline: {error}") from None
    if not listed and (own := [name for name in cases if name not in shipped(variables)]):
        raise Refusal(f"The baseline ran {own[0]}, which is not isobench's. List its file in validate_benchmarks.")
    repeated = {"benchmarks": listed or list(cases), "cases": cases, "sandbox": sandbox, "switched_off": switched_off}
    return policy | repeated | {"baseline_node": earlier.name}


def _platforms(variables: Variables) -> list[str]:
    known = catalogue.names(variables)
    words = variables.optional("validate_platforms", values.items) or []
    return [checked("validate_platforms", word, lambda word: values.choice(word, known)) for word in words]


def _allowance(word: object) -> str:
    return checked("validate_allow", word, lambda word: values.choice(word, ALLOWANCES))


def _share(value: object) -> float:
    try:
        return parse_share(str(value))
    except InputError:
        raise ValueError("a fraction below 1, such as 0.05, or a percentage, such as 5%") from None


def _tolerances(value: object) -> str:
    from isobench.gate.tolerances import read_rules  # pandas is slow to import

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


def _baseline(given: object, settings: Settings) -> str:
    """A folder, or the name of a campaign in the results."""
    path = Path(str(given)).expanduser()
    if not path.exists() and (settings.campaign_results_dir / path).exists():
        path = settings.campaign_results_dir / path
    if settings.campaign_name and path.resolve() == (settings.campaign_results_dir / settings.campaign_name).resolve():
        raise ValueError("another campaign than this one")
    if path.exists() and not (path.is_dir() and read_manifest(path)):
        raise ValueError("a campaign's folder, with its campaign.json")
    return str(path.absolute())


def _node_of(baseline: Path, node: str) -> Path:
    """Its namesake, or else the first that ran any trial."""
    measured = sorted(journal.parent for journal in baseline.glob(f"nodes/*/{JOURNAL}"))
    if not measured:
        raise Refusal(f"validate_baseline {baseline} holds no trial.")
    return own if (own := NodeFolder(baseline, node).path) in measured else measured[0]


def _cases(earlier: Record) -> tuple[dict[str, list[Json]], Json]:
    """By benchmark; and the wish for the usual sandbox."""
    cases: dict[str, list[Json]] = {}
    for case in (Record.of(each, f"{earlier.place}: cases") for each in earlier.get("cases", list)):
        wish = _wish((case if "sandbox" in case.content else earlier).child("sandbox"))
        repeated = {"name": case.get("name", str), "settings": case.get("settings", dict), "wish": wish}
        repeated["observers"] = case.get("observers", list, [])
        cases.setdefault(case.get("benchmark", str), []).append(repeated)
    return cases, _wish(earlier.child("sandbox"))


def _switched_off(platforms: Record) -> dict[str, list[str]]:
    """By platform, the revised options that the baseline ran without."""
    options = {name: platforms.child(name).child("options").content for name in platforms.content}
    return {name: [key for key in REVISED_OPTIONS if not own.get(key)] for name, own in options.items()}


def _wish(sandbox: Record) -> Json:
    return {
        "vcpus": sandbox.get("vcpus", int),
        "memory": sandbox.get("memory", int, 0) or None,
        "instances": 1 + len(sandbox.get("more_instances", list, [])),
        "numa": sandbox.get("numa", str, "inherit"),
        "huge_pages": sandbox.get("huge_pages", str, "inherit"),
        "spare_cpus": len(sandbox.get("spare_cpus", list, [])),
        "suffix": "",
        "may_grow": False,
    }
