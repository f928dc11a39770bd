DOCUMENTATION = r"""
module: isobench_preflight
short_description: Check the settings of every node before any is contacted
description: Refuses a wrong name or value once for all the nodes that have it. Run it with C(run_once), and register
  the result as C(isobench_preflight), so that it runs once in a play.
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Check the settings of every node before any is contacted
  isobench.testbed.isobench_preflight:
"""

RETURN = r"""
play:
  description: The identity of the play that was checked.
  type: str
  returned: success
"""
