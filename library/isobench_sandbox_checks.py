DOCUMENTATION = r"""
module: isobench_sandbox_checks
short_description: Check that each platform's sandbox reaches the network and the disk, and obeys its limits
description: Stores the outcomes in the campaign's folder, for M(isobench.testbed.isobench_verdict).
options:
  folder:
    description: The campaign's folder on the controller.
    type: str
    required: true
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
- name: Check that each platform's sandbox reaches the network and the disk, and obeys its limits
  isobench.testbed.isobench_sandbox_checks:
    folder: "{{ opened.campaign.folder }}"
    state: "{{ provision_result.state }}"
"""
