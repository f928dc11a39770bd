DOCUMENTATION = r"""
module: isobench_report
short_description: Analyse a campaign, write its report and print its table
description: It fails if any trial or node failed. Run it with C(run_once).
options:
  folder:
    description: The campaign's folder on the controller.
    type: str
    required: true
  first_part:
    description: The folder of a study's first campaign, if this is its second. The two are then also reported together.
    type: str
attributes:
  check_mode: {support: none}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Analyse a campaign, write its report and print its table
  isobench.testbed.isobench_report:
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
