DOCUMENTATION = r"""
module: isobench_isolation
short_description: Declare the noisy-neighbour scenarios
description: Reads the C(isolation_) settings. In each case, two tenants contend for one resource.
options:
  files:
    description: The text of each file that the tenants' image is built from, by name.
    type: dict
    required: true
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Declare the noisy-neighbour scenarios
  isobench.testbed.isobench_isolation:
    files:
      tenant: "{{ lookup('isobench.testbed.role_file', 'workload/tenant') }}"
"""

RETURN = r"""
cases:
  description: The drafts of the cases, for the variable C(workload_cases).
  type: list
  returned: success
"""
