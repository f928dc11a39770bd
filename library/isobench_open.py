DOCUMENTATION = r"""
module: isobench_open
short_description: Make a campaign's folder, or find the one that is being resumed
description: Run it with C(run_once), so that all nodes share one campaign.
attributes:
  check_mode: {support: none}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Make a campaign's folder, or find the one that is being resumed
  isobench.testbed.isobench_open:
"""

RETURN = r"""
campaign:
  description: Its C(name), C(id), C(seed) and C(folder).
  type: dict
  returned: success
deadline:
  description: C(campaign_deadline) as a Unix time, if it is set.
  type: float
  returned: success
"""
