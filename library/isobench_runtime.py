DOCUMENTATION = r"""
module: isobench_runtime
short_description: Find what one platform's pinned runtime lacks on a node, or where it is
description: A platform's role uses this when it runs on its own. It changes nothing.
options:
  role:
    description: The role whose catalogue holds the platform.
    type: str
    required: true
attributes:
  check_mode: {support: full}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Find what one platform's pinned runtime lacks on a node, or where it is
  isobench.testbed.isobench_runtime:
    role: gvisor
"""

RETURN = r"""
wants:
  description: What has to be installed. The other values are complete only when this is empty.
  type: list
  returned: success
programs:
  description: The path of each program, by name.
  type: dict
  returned: success
components:
  description: Each component, as a campaign's lock would have it.
  type: dict
  returned: success
to_hold:
  description: The node's lock for this pin set, if that has to change.
  type: dict
  returned: success
"""
