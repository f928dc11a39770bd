"""All of a validation's checks, from its campaign folder and what each node was asked to meet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from isobench.reading.campaigns.nodes import Node
from isobench.reading.dataset import load_dataset
from isobench.reading.flags import EMULATED
from isobench.reading.series import grouped, split_series
from isobench.text import counted
from isobench.validation.checks import (
    ALLOWED,
    FAIL,
    INCONCLUSIVE,
    PASS,
    SKIPPED,
    Check,
    Validation,
    read_daemon_checks,
    read_sandbox_checks,
)
from isobench.validation.expectations import expected
from isobench.validation.limit_checks import limit_checks
from isobench.validation.performance import NO_BASELINE, Baselines
from isobench.validation.policy import Policy
from isobench_model.layout import stored_name

_STARTS, _EMULATED = "starts", "real CPU"


def judge(
    folder: Path, policies: Mapping[str, Mapping[str, Any]], failures: Mapping[str, Mapping[str, Any]]
) -> Validation:
    """Both are by node. A failure has the `msg` with which the node failed, and any `absent_platforms`."""
    dataset, baselines = load_dataset([folder]), Baselines()
    (campaign,) = dataset.campaigns
    nodes = {node.name: node for node in campaign.nodes}
    series = grouped((each.key.node, each) for each in split_series(dataset.measurements))
    checks: list[Check] = []
    notes: list[str] = []
    asked = {name: Policy.of(each) for name, each in policies.items()}
    for name, policy in asked.items():
        node, found = nodes.get(stored_name(name)), list(_node_failure(name, failures.get(name, {})))
        if node and not found:
            found = [*_completeness(name, node), *_platforms(name, node, read_sandbox_checks(folder, name), policy)]
            of_daemons, remarks = read_daemon_checks(folder, name) if policy.daemons else ([], [])
            found += of_daemons
            notes += remarks
            found += expected(name, node.facts, policy.expect)
            found += limit_checks(name, node, series.get(node.name, []), policy)
            found += baselines.checks(name, node, series.get(node.name, []), policy)
        found = found or [Check(name, "", "finishes", FAIL, "It has no results.")]
        checks += [_excused(check, policy.allow) for check in found]
    settings = {name: _settings(policy) for name, policy in asked.items()}
    return Validation(campaign.name, checks, [*notes, *baselines.notes, *_tuning(nodes)], settings)


def _node_failure(name: str, failure: Mapping[str, Any]) -> Iterator[Check]:
    if absent := failure.get("absent_platforms"):
        yield from (Check(name, platform, _STARTS, FAIL, reason) for platform, reason in absent.items())
    elif failure:
        yield Check(name, "", "finishes", FAIL, failure["msg"])


def _completeness(name: str, node: Node) -> Iterator[Check]:
    """A deadline may have left whole blocks out. Too few of them are inconclusive."""
    detail = f"It ran {node.finished:,} of {counted(node.planned, 'planned trial')}."
    yield Check(name, "", "finishes", PASS if node.finished else FAIL, detail)


def _platforms(name: str, node: Node, sandbox_checks: list[Check], policy: Policy) -> Iterator[Check]:
    for platform in sorted(node.platforms):
        if failures := [each for each in (*node.retried, *node.failures) if each.platform == platform]:
            detail = f"{counted(len(failures), 'trial')} failed. The first, of {failures[0].benchmark}: "
            yield Check(name, platform, _STARTS, FAIL, detail + failures[0].reason)
        else:
            proof = next(iter(node.proofs.get(platform, ())), "")
            yield Check(name, platform, _STARTS, PASS if proof else FAIL, proof or "It ran no trial.")
        own = [check for check in sandbox_checks if check.platform == platform]
        yield from own or [Check(name, platform, "limits", FAIL, "Its network, disk and limits were not checked.")]
        if (EMULATED, platform) in node.flagged:
            yield Check(
                name, platform, _EMULATED, FAIL, "Its CPU was emulated, so its results do not show its real speed."
            )
    for platform in dict.fromkeys([*node.left_out, *policy.required, *policy.inherited]):
        if platform not in node.platforms:
            status = FAIL if platform in (*policy.required, *policy.inherited) else SKIPPED
            had = (
                " The baseline has it, so it is required unless -l leaves it out."
                if platform in policy.inherited
                else ""
            )
            yield Check(name, platform, _STARTS, status, node.left_out.get(platform, "It was not run.") + had)


def _excused(check: Check, allow: list[str]) -> Check:
    allowances = {(NO_BASELINE, FAIL): "no_baseline", (_EMULATED, FAIL): "emulated"}
    allowance = INCONCLUSIVE if check.status == INCONCLUSIVE else allowances.get((check.name, check.status))
    if allowance in allow:
        return replace(check, status=ALLOWED)
    return (
        replace(check, detail=f"{check.detail} To accept this, add {allowance} to validate_allow.")
        if allowance
        else check
    )


def _settings(policy: Policy) -> dict[str, object]:
    """Without the controller's paths, since a campaign's folder is passed around."""
    baselines = [{"campaign": each.folder.name, "node": each.node} for each in policy.baselines]
    first = baselines[0] if baselines else {"campaign": Path(policy.absent or "").name}
    named = {"baseline": first["campaign"], "baseline_node": first.get("node"), "further_baselines": baselines[1:]}
    named["tolerances"] = policy.tolerances.name if policy.tolerances else None
    kept = {name: getattr(policy, name) for name in ("required", "allow", "expect", "tolerance", "shift")}
    further = {name: getattr(policy, name) for name in ("limits", "daemons", "skip_runtimes")}
    return kept | {key: value for key, value in (named | further).items() if value}


def _tuning(nodes: dict[str, Node]) -> Iterator[str]:
    prefix = "node.tuning."
    for name, node in nodes.items():
        if knobs := [
            f"{key.removeprefix(prefix)} {value}" for key, value in node.facts.items() if key.startswith(prefix)
        ]:
            yield f"{name}: During the trials, the node was set like this: {', '.join(knobs)}."
