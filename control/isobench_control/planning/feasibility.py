"""What a node can do of a study. The rest is left out with its reason, where any other playbook would be refused."""

from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.errors import Refusal
from isobench_control.node import Node
from isobench_control.planning import cases, growing
from isobench_control.planning.placement.machine import Machine
from isobench_control.planning.placement.sandboxes import fitted, leaving_a_client_cores, with_at_most
from isobench_control.planning.request import Request
from isobench_control.workloads import observers
from isobench_control.workloads.draft_record import Draft
from isobench_control.workloads.studies import Experiment, StudyPlan

IN_THE_OTHER_CAMPAIGN = "It belongs to the study's other campaign, since coverage needs a kernel of its own."


def narrow(request: Request, study: StudyPlan, node: Node) -> tuple[Request, dict[str, str]]:
    """The request for the cases that can run, and by name why each other one cannot."""
    kept, left_out = [], {draft.name: IN_THE_OTHER_CAMPAIGN for draft in request.set_aside}
    for draft in request.cases:
        experiment = study.experiment_of(draft)
        smaller = draft.model_copy(update={"sandbox": _fitted(draft, experiment, request, Machine.of(node))})
        if reason := _why_not(smaller, experiment, request, node):
            left_out[draft.name] = reason
        else:
            kept.append(smaller)
    return request.only(kept), left_out


def _fitted(draft: Draft, experiment: Experiment, request: Request, machine: Machine) -> SandboxRequest:
    """To the node, to the client beside it, and to the platform that takes the fewest vCPUs."""
    sandbox = fitted(draft.sandbox, machine)
    has_a_near_client = draft.template.serves and not request.peer and not draft.contention
    if has_a_near_client and request.settings.campaign_profile != "paper":
        sandbox = leaving_a_client_cores(sandbox, machine)
    limits = [most for name in experiment.platforms if (most := request.entries[name].most_vcpus)]
    return with_at_most(min(limits), sandbox, machine) if limits else sandbox


def _why_not(draft: Draft, experiment: Experiment, request: Request, node: Node) -> str:
    if reason := node.why_not(observers.needs([draft])):
        return reason
    if draft.sandbox.numa == "interleave" and len(Machine.of(node).numa_nodes) < 2:
        return "It needs two NUMA nodes, and this node has one."
    covered, has_gcov = "coverage" in draft.observers, request.will_boot or request.runs_gcov_kernel(node)
    if covered and not has_gcov:
        return "Coverage needs a gcov kernel. coverage_reboot=true builds and boots one, for a campaign of its own."
    if not covered and "-gcov-" in node.kernel:
        return "The node runs a gcov kernel, which slows everything. Reboot it."
    if request.settings.campaign_profile in ("smoke", "quick") and not experiment.in_smoke:
        return "The smoke profile leaves it out."
    if not experiment.platforms:
        return "It runs on none of the platforms that were selected."
    try:
        cases.complete(growing.grown(draft, node, None), node, None, None)
    except Refusal as refusal:
        return str(refusal)
    return ""
