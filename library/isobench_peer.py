DOCUMENTATION = r"""
module: isobench_peer
short_description: Have a second machine generate a node's load, or release it
description: Delegate it to the node's peer. It installs the clients' images there and starts the service that runs
  them.
options:
  campaign:
    description: The RV(isobench.testbed.isobench_open#module:campaign) that was opened.
    type: dict
    required: true
  state:
    description: The RV(isobench.testbed.isobench_first_sandbox#module:state) of the node, once it is provisioned.
    type: dict
    required: true
  release:
    description: Whether to end that service for this node.
    type: bool
    default: false
attributes:
  check_mode: {support: none}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Have a second machine generate a node's load, or release it
  isobench.testbed.isobench_peer:
    campaign: "{{ opened.campaign }}"
    state: "{{ provision_result.state }}"
"""
