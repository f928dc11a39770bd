DOCUMENTATION = r"""
module: isobench_withdraw_verdict
short_description: Make sure that no earlier result can pass for this validation
description: Sets aside a verdict that is stored under this C(campaign_name), and fails if that folder holds an earlier
  run.
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Make sure that no earlier result can pass for this validation
  isobench.testbed.isobench_withdraw_verdict:
"""
