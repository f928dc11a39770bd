DOCUMENTATION = r"""
module: isobench_limits
short_description: Check that the declared cases measure what each limit names
description: Refuses a limit of C(validate_limits) that matches no platform, case or metric, or whose unit is of
  another kind than its metric's.
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
seealso:
  - module: isobench.testbed.isobench_validation
    description: It reads the limits, and adds the benchmarks that they need.
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Check that the declared cases measure what each limit names
  isobench.testbed.isobench_limits:
"""
