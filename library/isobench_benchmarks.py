DOCUMENTATION = r"""
module: isobench_benchmarks
short_description: Sort a list of benchmarks into roles and workload files
description: Refuses a word that is no benchmark, role or file, and offers the right spelling.
options:
  setting:
    description: The name of the setting that holds the list.
    type: str
    required: true
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Sort a list of benchmarks into roles and workload files
  isobench.testbed.isobench_benchmarks:
    setting: all_benchmarks
"""

RETURN = r"""
roles:
  description: The roles to include.
  type: list
  returned: success
files:
  description: The workload files to declare.
  type: list
  returned: success
"""
