DOCUMENTATION = r"""
module: isobench_verdict
short_description: Judge a validation
description: Writes the verdict's files and the report, and fails unless every node passed. Run it with C(run_once).
options:
  folder:
    description: The campaign's folder on the controller.
    type: str
    required: true
attributes:
  check_mode: {support: none}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Judge a validation
  isobench.testbed.isobench_verdict:
    folder: "{{ opened.campaign.folder }}"
"""

RETURN = r"""
table:
  description: The text that was printed.
  type: str
  returned: success
folder:
  description: The campaign's folder, which holds C(report.html).
  type: str
  returned: success
"""
