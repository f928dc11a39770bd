DOCUMENTATION = r"""
module: isobench_validation
short_description: Check a validation's settings and decide what it measures
description: Reads the C(validate_) settings and the baselines. Register the result as C(isobench_validation), where
  later actions look for it.
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Check a validation's settings and decide what it measures
  isobench.testbed.isobench_validation:
"""

RETURN = r"""
benchmarks:
  description: The benchmarks to run.
  type: list
  returned: success
required:
  description: The platforms that must work.
  type: list
  returned: success
baselines:
  description: The folder and the node of each baseline.
  type: list
  returned: success
"""
