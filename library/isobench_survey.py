DOCUMENTATION = r"""
module: isobench_survey
short_description: Decide which platforms run on a node, and what must be installed first
description: Asks M(isobench.testbed.isobench_node_info) about the node, and completes the cases for it. It fails
  if a platform that was named cannot run there. It changes nothing.
options:
  announce:
    description: Whether to print what will be installed, and advice on tuning.
    type: bool
    default: false
attributes:
  check_mode: {support: full}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Decide which platforms run on a node, and what must be installed first
  isobench.testbed.isobench_survey:
    announce: true
"""

RETURN = r"""
state:
  description: The platforms, the cases and the lock, and under C(wants), what each role has to install.
  type: dict
  returned: success
"""
