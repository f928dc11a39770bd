"""Whether nodes are alike enough to share one campaign."""

import math
import re
from pathlib import PurePosixPath

from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.planning.campaign_files import Setup
from isobench_control.planning.resuming import differences
from isobench_model.plan import Platform
from isobench_model.topology import MEMORY_GAP

_SHOWN = 12
# Arguments that say where one machine finds its own system, or what it is called.
_OWN_ARGUMENT = re.compile(r"(BOOT_IMAGE|BOOTIF|initrd|root|resume|ip|hostname|rd\.[\w.]+|systemd\.machine_id|ds)=")


def require_alike(one: Setup, other: Setup) -> None:
    changes = differences("", _traits(one), _traits(other))
    # That is a sandbox's own memory, or a share of the node's, and both are compared anyway.
    found = [f"{place}: {change}" for place, change in changes if not place.endswith(".guest_memory")]
    memories = [each.provenance.get("memory", {}).get("bytes") or 0 for each in (one, other)]
    if not math.isclose(*memories, rel_tol=MEMORY_GAP):
        found.append("memory: was {:.1f} GiB, is {:.1f} GiB".format(*(each / 2**30 for each in memories)))
    if found:
        raise Refusal(
            f"{other.plan.node} is not like {one.plan.node}, so campaign_spread cannot share one campaign between"
            f" them. Leave one of them out with -l. What it was on {one.plan.node}, and is on {other.plan.node}:\n"
            + "\n".join(found[:_SHOWN])
        )


def _traits(setup: Setup) -> Json:
    plan, node = setup.plan, setup.provenance
    kernel, disk = node.get("kernel", {}), node.get("test_disk") or {}
    link = node.get("nics", {}).get(plan.peer.interface, {}) if plan.peer else None
    uses_a_disk = any(case.files or case.space for case in plan.cases)
    return {
        **{name: node.get(name) for name in ("cpu", "caches", "numa", "mitigations")},
        "huge_pages": {name: each for name, each in node.get("memory", {}).items() if name != "bytes"},
        "system": {name: node.get("system", {}).get(name) for name in ("distribution", "machine", "cgroups")},
        "kernel": {name: kernel.get(name) for name in ("release", "clock_source")},
        "kernel_arguments": sorted(
            word for word in (kernel.get("command_line") or "").split() if not _OWN_ARGUMENT.match(word)
        ),
        "tuning": node.get("tuning", {}) | plan.tuning,
        "test_disk": {name: disk.get(name) for name in ("filesystem", "disk")} if uses_a_disk else None,
        "link_to_a_peer": link and {name: link.get(name) for name in ("driver", "model", "bits_per_second")},
        "lock": setup.lock.to_json(),
        "plan": {
            "method": plan.method,
            "reset": plan.reset,
            "sandbox": plan.sandbox.to_json(),
            "platforms": {name: _without_paths(each) for name, each in plan.platforms.items()},
            "cases": [case.to_json() for case in plan.cases],
        },
    }


def _without_paths(platform: Platform) -> Json:
    programs = {name: PurePosixPath(path).name for name, path in platform.programs.items()}
    return platform.to_json() | {"programs": programs, "tree": PurePosixPath(platform.tree).name}
