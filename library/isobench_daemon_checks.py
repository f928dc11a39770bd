DOCUMENTATION = r"""
module: isobench_daemon_checks
short_description: Check the node's own Docker and containerd, as the validation's settings ask
description: Stores the outcomes of M(isobench.testbed.isobench_daemons) in the campaign's folder, for
  M(isobench.testbed.isobench_verdict).
options:
  folder:
    description: The campaign's folder on the controller.
    type: str
    required: true
  agent:
    description: The folder of isobench's agent in the node's store.
    type: str
    required: true
attributes:
  check_mode: {support: none}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
seealso:
  - module: isobench.testbed.isobench_validation
    description: It decides which daemons are checked.
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Check the node's own Docker and containerd
  isobench.testbed.isobench_daemon_checks:
    folder: "{{ opened.campaign.folder }}"
    agent: "{{ provision_result.state.images.agent }}"
"""
