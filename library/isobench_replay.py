DOCUMENTATION = r"""
module: isobench_replay
short_description: Choose the packed node that a node repeats
description: That is its namesake, or else the first. Register the result as C(isobench_replay).
options:
  campaign:
    description: The packed campaign's folder.
    type: str
    required: true
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Choose the packed node
  isobench.testbed.isobench_replay:
    campaign: "{{ isobench_unpacked.campaign }}"
  register: isobench_replay
"""

RETURN = r"""
folder:
  description: The packed node's folder.
  type: str
  returned: success
settings:
  description: By name, the values that hold for the rest of the play, unless they were given with C(-e).
  type: dict
  returned: success
"""
