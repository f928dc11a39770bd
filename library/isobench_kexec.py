#!/usr/bin/python
from __future__ import annotations

DOCUMENTATION = r"""
module: isobench_kexec
short_description: Load isobench's gcov kernel for the next kexec
description:
  - Does nothing if that kernel is running. Refuses one that lacks a driver for the root disk or the default route.
author: The isobench maintainers
options:
  image:
    description: The kernel's folder in the node's store.
    type: path
    required: true
"""

EXAMPLES = r"""
- name: Load the kernel
  isobench.testbed.isobench_kexec:
    image: "{{ provision_result.state.images.gcov_kernel }}"
"""

RETURN = r"""
release: {description: "The kernel's release, as uname gives it.", type: str, returned: success}
"""

import os
from pathlib import Path

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_node import kexec
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_node.programs import NodeError


def main() -> None:
    module = AnsibleModule(argument_spec={"image": {"type": "path", "required": True}})
    tree = Path(module.params["image"], "tree")
    try:
        release = (tree / "boot/kernel.release").read_text().strip()
        if changed := release != os.uname().release:
            kexec.load(tree)
    except (NodeError, OSError) as error:
        module.fail_json(msg=str(error))
    module.exit_json(changed=changed, release=release)


if __name__ == "__main__":
    main()
