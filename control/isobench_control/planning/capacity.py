"""Sandboxes that are too large for a platform, which would otherwise fail in every trial."""

from isobench_control.config.catalogue import Entry
from isobench_model.plan import Case, Size


def too_large(entry: Entry, cases: list[Case], usual_sandbox: Size) -> dict[str, str]:
    """The reason, by the key of each case."""
    reasons = {case.key: _why_not(entry, case.sandbox or usual_sandbox) for case in cases}
    return {key: reason for key, reason in reasons.items() if reason}


def _why_not(entry: Entry, size: Size) -> str:
    if entry.most_vcpus and size.vcpus > entry.most_vcpus:
        return f"{entry.name} takes at most {entry.most_vcpus} vCPUs, not {size.vcpus}. Lower sandbox_vcpus."
    if entry.options.get("pinned") and len(size.cpus) > size.vcpus:
        return f"{entry.name} pins each vCPU to a CPU of its own. Set sandbox_shared_cores=0."
    return ""
