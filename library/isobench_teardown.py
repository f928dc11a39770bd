#!/usr/bin/python
from __future__ import annotations

DOCUMENTATION = r"""
module: isobench_teardown
short_description: Remove what isobench put on a node
description:
  - Removes isobench's own files by name, and nothing else in their folder. Refuses while a campaign runs.
author: The isobench maintainers
options:
  prefix:
    description: The folder that holds isobench's files on the node.
    type: path
    required: true
  packages:
    description: Also purge the packages that isobench installed. Those that were there before always stay.
    type: bool
    default: true
"""

EXAMPLES = r"""
- name: Remove isobench
  isobench.testbed.isobench_teardown:
    prefix: /var/lib/isobench
"""

RETURN = r"""
purged: {description: The packages that were removed., type: list, elements: str, returned: success}
"""

from pathlib import Path

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.isobench.testbed.plugins.module_utils import isobench_model  # noqa: F401
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_node import removal
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_node.programs import NodeError
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_runner.errors import Refused
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_runner.host import nodelock


def main() -> None:
    module = AnsibleModule(
        argument_spec={"prefix": {"type": "path", "required": True}, "packages": {"type": "bool", "default": True}}
    )
    prefix = Path(module.params["prefix"])
    try:
        with nodelock.acquire() as lock:
            purged, kept = removal.remove_packages(prefix) if module.params["packages"] else ([], [])
            removed = removal.remove_files(prefix)
            Path(lock.name).unlink()
    except (NodeError, Refused, OSError) as error:
        module.fail_json(msg=str(error))
    if kept:
        module.warn(f"Kept, because other packages now need them: {', '.join(kept)}")
    module.exit_json(changed=removed or bool(purged), purged=purged)


if __name__ == "__main__":
    main()
