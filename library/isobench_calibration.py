DOCUMENTATION = r"""
module: isobench_calibration
short_description: Turn the declared benchmarks into the cases of a calibration
description: Puts each case in C(workload_cases) under a limit whose effect is known, such as a throttled device.
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Turn the declared benchmarks into the cases of a calibration
  isobench.testbed.isobench_calibration:
"""

RETURN = r"""
cases:
  description: The drafts of the cases, for the variable C(workload_cases).
  type: list
  returned: success
"""
