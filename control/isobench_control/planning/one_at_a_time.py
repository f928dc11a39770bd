"""Which platforms can run the cases that start idle sandboxes, or save and restore one."""

from isobench_control.artifacts import pin_limits
from isobench_control.config.catalogue import Entry
from isobench_control.config.variables import Json
from isobench_control.workloads.draft_record import Draft
from isobench_model.plan import case_key


def why_not(entry: Entry, case: Draft) -> str:
    """Empty if it can, as far as is known without its version."""
    if "snapshot" in case.uses and entry.snapshot_limits is None:
        return f"isobench has no way to save and restore a sandbox of {entry.name}."
    if {"density", "snapshot"}.intersection(case.uses) and case.sandbox.instances > 1:
        return "It takes one sandbox at a time, so it needs sandbox_instances=1."
    if "density" in case.uses and case.sandbox.numa == "local":
        return "It watches the memory of the whole node, so it cannot run with sandbox_numa=local."
    if "density" in case.uses and entry.options.get("huge_pages"):
        return "Its guests take all their memory from a pool of huge pages, which is reserved for one."
    return ""


def beyond_its_snapshots(entry: Entry, cases: list[Draft], facts: Json) -> dict[str, str]:
    """The reason, by the key of each case. `facts` are its options and versions."""
    reason = " ".join(f"{each.cause} {each.remedy}" for each in pin_limits.reached(entry.snapshot_limits or [], facts))
    return {case_key(case.benchmark, case.name): reason for case in cases if reason and "snapshot" in case.uses}
