#!/usr/bin/python
from __future__ import annotations

DOCUMENTATION = r"""
module: isobench_campaign
short_description: Start or stop the program that runs trials on the node
description:
  - A started runner is detached. It holds the node's lock, journals each trial and never waits for the controller.
author: The isobench maintainers
options:
  state:
    description:
      - V(started) starts or resumes O(plan), unless it is running.
      - V(tried) runs O(plan) to its end on the platforms that have not passed since boot, and keeps no results.
      - V(stopped) ends whichever campaign is running, and removes what it or a killed one left.
      - V(fetched) removes those parcels of O(source) that match O(digests), unless a campaign holds the node.
      - V(checked) runs O(plan) to its end, and returns its journal in place of keeping it.
      - V(serving) has a peer serve the node of O(plan). V(released) undoes that, and ends a service that has no node.
    type: str
    choices: [started, tried, checked, stopped, fetched, serving, released]
    required: true
  prefix:
    description: The folder that holds isobench's files on the node. Needed to stop.
    type: path
  plan:
    description: What to run.
    type: dict
  zipapp:
    description: The runner itself, in base64.
    type: str
  origin:
    description: The C(user) who starts it, their results C(folder), and how many journal bytes that has C(fetched).
    type: dict
  deadline:
    description: Seconds from now. No block starts that is expected to end later.
    type: float
  source:
    description: A campaign's folder on the node.
    type: path
  digests:
    description: By parcel, the digest of what the controller holds of it on its disk.
    type: dict
"""

EXAMPLES = r"""
- name: Stop the campaign
  isobench.testbed.isobench_campaign:
    state: stopped
    prefix: /var/lib/isobench
"""

RETURN = r"""
source: {description: The campaign's folder on the node., type: str, returned: when started}
failures: {description: Why a platform did not start a sandbox; by name., type: dict, returned: when tried}
trials: {description: The journal; null if a campaign holds the node., type: list, returned: when checked}
problems: {description: What could not be put back., type: list, returned: when stopped}
campaigns: {description: Each campaign on the node with the names in its outbox., type: list, returned: when stopped}
differing: {description: The parcels that stay since their digests differ., type: list, returned: when fetched}
"""

import base64
import math
import os
from pathlib import Path
from typing import Any

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.isobench.testbed.plugins.module_utils import isobench_model  # noqa: F401
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_runner.errors import Refused
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_runner.trials import control, platform_checks

_NEEDED = {
    "started": ["plan", "zipapp", "origin"],
    "tried": ["plan", "zipapp"],
    "checked": ["plan", "zipapp"],
    "stopped": ["prefix"],
    "fetched": ["source", "digests"],
    "serving": ["plan", "zipapp", "origin"],
    "released": ["plan"],
}


def bring_about(
    state: str, prefix: str, plan: Any, zipapp: str, origin: Any, deadline: float | None, source: str, digests: Any
) -> dict[str, Any]:
    if state == "fetched":
        return {"changed": True, "differing": control.remove_fetched(Path(source), digests)}
    if state == "stopped":
        changed, problems = control.stop(Path(prefix))
        return {"changed": changed, "problems": problems, "campaigns": control.campaigns(Path(prefix))}
    plan = control.accepted(plan)
    if state == "released":
        return {"changed": control.release_peer(plan)}
    program = base64.b64decode(zipapp)
    if state == "serving":
        return {"changed": control.serve(program, plan, origin)}
    if state == "tried":
        return {"failures": platform_checks.try_platforms(program, plan)}
    if state == "checked":
        if control.holder(Path(plan.prefix)):
            return {"trials": None}
        return {"trials": [trial.to_json() for trial in platform_checks.run_and_discard(program, plan)]}
    runner = control.start(program, plan, origin, math.inf if deadline is None else deadline)
    return {"changed": runner is not None, "source": str(plan.folder)}


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "state": {"type": "str", "choices": list(_NEEDED), "required": True},
            "prefix": {"type": "path"},
            "plan": {"type": "dict"},
            "zipapp": {"type": "str"},
            "origin": {"type": "dict"},
            "deadline": {"type": "float"},
            "source": {"type": "path"},
            "digests": {"type": "dict"},
        },
        required_if=[("state", state, needed) for state, needed in _NEEDED.items()],
    )
    os.umask(0o022)
    try:
        module.exit_json(**bring_about(**module.params))
    except (Refused, OSError) as error:
        module.fail_json(msg=str(error))


if __name__ == "__main__":
    main()
