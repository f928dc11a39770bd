#!/usr/bin/python
from __future__ import annotations

DOCUMENTATION = r"""
module: isobench_daemons
short_description: Check the node's own Docker and containerd
description:
  - Has each daemon's program read its configuration, and starts a container on each runtime of the running daemon.
  - It restarts and changes no daemon, contacts no registry, and removes the image and the containers that it made.
author: The isobench maintainers
options:
  names:
    description: The daemons to check.
    type: list
    elements: str
    choices: [docker, containerd]
    required: true
  required:
    description: Whether one that is not installed fails. Otherwise it has no checks.
    type: bool
    default: false
  skip_runtimes:
    description: Names or patterns of runtimes on which no container is started.
    type: list
    elements: str
    default: []
  agent:
    description: The folder of isobench's agent in the node's store. The containers run it.
    type: path
    required: true
  prefix:
    description: The folder that holds isobench's files on the node.
    type: path
    required: true
"""

EXAMPLES = r"""
- name: Check Docker
  isobench.testbed.isobench_daemons:
    names: [docker]
    agent: "{{ provision_result.state.images.agent }}"
    prefix: /var/lib/isobench
"""

RETURN = r"""
checks:
  description: Each has a C(name), a C(status) and a C(detail), as in C(validation.json).
  type: list
  elements: dict
  returned: success
notes: {description: Why a daemon that may seem installed has no checks., type: list, elements: str, returned: success}
"""

import signal
from pathlib import Path
from typing import Any

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.isobench.testbed.plugins.module_utils import isobench_model  # noqa: F401
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_node.daemons import checks
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_runner.errors import Refused
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_runner.host import nodelock


def check(names: list[str], required: bool, skip_runtimes: list[str], agent: str, prefix: str) -> dict[str, Any]:
    # The lock keeps containers from disturbing a campaign, and one check from removing those of another.
    with nodelock.acquire(patience=5):
        found = [
            {"platform": "", "name": f"{name} {each.subject}", "status": each.status, "detail": each.detail}
            for name in names
            for each in checks.check(name, required, skip_runtimes, Path(agent, "tree/agent"), Path(prefix))
        ]
    return {"checks": found, "notes": checks.notes() if "docker" in names else []}


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "names": {"type": "list", "elements": "str", "choices": ["docker", "containerd"], "required": True},
            "required": {"type": "bool", "default": False},
            "skip_runtimes": {"type": "list", "elements": "str", "default": []},
            "agent": {"type": "path", "required": True},
            "prefix": {"type": "path", "required": True},
        }
    )
    for ending in (signal.SIGHUP, signal.SIGTERM):  # so that it still removes what it has made
        signal.signal(ending, signal.default_int_handler)
    try:
        found = check(**module.params)
    except (Refused, OSError) as error:
        module.fail_json(msg=f"The node's own daemons were not checked. {error}")
    module.exit_json(**found)


if __name__ == "__main__":
    main()
