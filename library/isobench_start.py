DOCUMENTATION = r"""
module: isobench_start
short_description: Store a node's plan and start its trials
description: The trials run detached on the node, and carry on if the controller goes away. A campaign that was begun
  with other settings, pins or hardware is refused.
options:
  campaign:
    description: The RV(isobench.testbed.isobench_open#module:campaign) that was opened.
    type: dict
    required: true
  deadline:
    description: The Unix time after which no block may end. Without it there is no deadline.
    type: float
  state:
    description: The RV(isobench.testbed.isobench_first_sandbox#module:state) of the node, once it is provisioned.
    type: dict
    required: true
attributes:
  check_mode: {support: none}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Store a node's plan and start its trials
  isobench.testbed.isobench_start:
    campaign: "{{ opened.campaign }}"
    state: "{{ provision_result.state }}"
"""

RETURN = r"""
runner:
  description: Where the runner works on the node. It is empty if no trial is left to run.
  type: dict
  returned: success
"""
