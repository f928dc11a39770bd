#!/usr/bin/python
from __future__ import annotations

DOCUMENTATION = r"""
module: isobench_install
short_description: Verify a release file or an image and unpack it into the node's store
description:
  - Takes a tar archive, a Debian package or a bare program, and consumes it.
  - The entry appears whole or not at all, beside any other version.
author: The isobench maintainers
options:
  prefix:
    description: The folder that holds isobench's files on the node.
    type: path
    required: true
  src:
    description: The file, on the node.
    type: path
    required: true
  manifest:
    description: What to record of it; at least its C(name) and its C(sha256).
    type: dict
    required: true
  programs:
    description: Programs that it must hold. A bare program gets the first of these names.
    type: list
    elements: str
    default: []
"""

EXAMPLES = r"""
- name: Install Firecracker
  isobench.testbed.isobench_install:
    prefix: /var/lib/isobench
    src: /var/lib/isobench/incoming/firecracker.tgz
    manifest: {name: firecracker, sha256: "{{ firecracker_sha256 }}"}
    programs: [firecracker]
"""

RETURN = r"""
path: {description: The entry in the store., type: str, returned: success}
"""

import os
from pathlib import Path

from ansible.module_utils.basic import AnsibleModule
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_node import store
from ansible_collections.isobench.testbed.plugins.module_utils.isobench_node.programs import NodeError


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "prefix": {"type": "path", "required": True},
            "src": {"type": "path", "required": True},
            "manifest": {"type": "dict", "required": True},
            "programs": {"type": "list", "elements": "str", "default": []},
        }
    )
    os.umask(0o022)
    prefix, source, manifest = Path(module.params["prefix"]), Path(module.params["src"]), module.params["manifest"]
    try:
        store.install(prefix, source, manifest, module.params["programs"])
    except (NodeError, OSError, EOFError) as error:
        module.fail_json(msg=f"Cannot install {manifest['name']}. {error}")
    finally:
        source.unlink(missing_ok=True)
    module.exit_json(changed=True, path=str(store.entry_path(prefix, manifest)))


if __name__ == "__main__":
    main()
