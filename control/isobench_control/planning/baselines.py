"""A validation's baselines: where they are, and what they ran on a node."""

from dataclasses import dataclass
from pathlib import Path

from isobench.interface.baselines import REVISED_OPTIONS, journal_entries, read_plan
from isobench.interface.inputs import InputError
from isobench_control.config import values
from isobench_control.config.policy import BaselineCase
from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.planning.campaign_files import node_path, read_manifest
from isobench_model.layout import JOURNAL, PLAN
from isobench_model.plan import Plan, Size


@dataclass(frozen=True)
class Baseline:
    folder: Path
    node: str
    cases: dict[str, list[BaselineCase]]
    """By benchmark."""
    sandbox: SandboxRequest
    """The usual one."""
    switched_off: dict[str, list[str]]
    platforms: list[str]
    """Those that worked."""


def folders(given: object, settings: Settings) -> list[Path]:
    """Each is a folder, or the name of a campaign in the results."""
    found = [_located(name, settings) for name in _names(given, settings)]
    own = settings.campaign_name and (settings.campaign_results_dir / settings.campaign_name).resolve()
    for path in found:
        if path.resolve() == own:
            raise ValueError("another campaign than this one")
        if path.exists() and not (path.is_dir() and read_manifest(path)):
            raise ValueError("a campaign's folder, with its campaign.json")
        if len(found) > 1 and not path.exists():
            raise ValueError(f"a list of campaigns that exist, and there is no {path}")
    if len({path.resolve() for path in found}) < len(found):
        raise ValueError("a list that names no campaign twice")
    return found


def read(folders: list[Path], node: str) -> list[Baseline]:
    try:
        found = [_read(folder, node_of(folder, node)) for folder in folders]
    except InputError as error:
        raise Refusal(f"validate_baseline: {error}") from None
    for other in found[1:]:
        _require_the_same_cases(found[0], other)
    return found


def _names(given: object, settings: Settings) -> list[object]:
    """A name may hold commas and spaces, and then stands alone or in a real list."""
    return [given] if isinstance(given, str) and _located(given, settings).exists() else values.items(given)


def _located(name: object, settings: Settings) -> Path:
    path = Path(str(name)).expanduser()
    in_results = not path.exists() and (settings.campaign_results_dir / path).exists()
    return (settings.campaign_results_dir / path if in_results else path).absolute()


def _read(folder: Path, place: Path) -> Baseline:
    plan = read_plan(place / PLAN)
    worked = {each.line.platform for each in journal_entries(place / JOURNAL) if each.line.status == "ok"}
    return Baseline(folder, place.name, _cases(plan), like(plan.sandbox, plan), _switched_off(plan), sorted(worked))


def _require_the_same_cases(first: Baseline, other: Baseline) -> None:
    """A difference between their settings would be taken for the machine's own shift."""
    for benchmark, cases in first.cases.items():
        theirs = {case.name: case for case in other.cases.get(benchmark, [])}
        if unlike := [case.name for case in cases if theirs.get(case.name, case) != case]:
            raise Refusal(
                f"validate_baseline: {first.folder.name} and {other.folder.name} ran {benchmark} {unlike[0]}"
                " with other settings or in sandboxes of another size. List only baselines that ran alike."
            )


def node_of(baseline: Path, node: str, setting: str = "validate_baseline") -> Path:
    """Its namesake, or else the first that ran any trial."""
    measured = sorted(journal.parent for journal in baseline.glob(f"nodes/*/{JOURNAL}"))
    if not measured:
        raise Refusal(f"{setting} {baseline} holds no trial.")
    return own if (own := node_path(baseline, node)) in measured else measured[0]


def _cases(plan: Plan) -> dict[str, list[BaselineCase]]:
    cases: dict[str, list[BaselineCase]] = {}
    for case in plan.cases:
        sandbox = like(plan.sandbox_for(case), plan)
        repeated = BaselineCase(name=case.name, settings=case.settings, sandbox=sandbox, observers=case.observers)
        cases.setdefault(case.benchmark, []).append(repeated)
    return cases


def _switched_off(plan: Plan) -> dict[str, list[str]]:
    """By platform, the revised options that the baseline ran without."""
    return {
        name: [key for key in REVISED_OPTIONS if not platform.options.get(key)]
        for name, platform in plan.platforms.items()
    }


def like(sandbox: Size, plan: Plan) -> SandboxRequest:
    shared = sandbox.cpus if len(sandbox.cpus) > sandbox.vcpus else []
    return SandboxRequest(
        vcpus=sandbox.vcpus,
        memory=sandbox.memory,
        instances=1 + len(sandbox.more_instances),
        numa=sandbox.numa,
        huge_pages=sandbox.huge_pages,
        spare_cpus=len(sandbox.spare_cpus),
        shared_cores=sum(core.cpus[0] in shared for core in plan.cores),
    )
