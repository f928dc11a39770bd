DOCUMENTATION = r"""
module: isobench_stop
short_description: End the campaign that runs on a node, and fetch its finished trials
description: Results that have arrived whole are then removed from the node.
attributes:
  check_mode: {support: none}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: End the campaign that runs on a node, and fetch its finished trials
  isobench.testbed.isobench_stop:
"""
