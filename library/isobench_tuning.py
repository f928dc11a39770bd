DOCUMENTATION = r"""
module: isobench_tuning
short_description: Show a node's tuning
description: Prints each knob as it is, as advised, and as a campaign with these settings would set it. It changes
  nothing.
attributes:
  check_mode: {support: full}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Show a node's tuning
  isobench.testbed.isobench_tuning:
"""

RETURN = r"""
knobs:
  description: The value and the choices of each knob that the node has.
  type: dict
  returned: success
"""
