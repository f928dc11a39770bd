DOCUMENTATION = r"""
module: isobench_study
short_description: Read a study's claims and choose its platforms
description: Reads the file that C(study_claims) names, and refuses a tag that no experiment has. Register the result
  as C(isobench_study), where later actions look for it.
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Read a study's claims and choose its platforms
  isobench.testbed.isobench_study:
"""

RETURN = r"""
name:
  description: The study's name.
  type: str
  returned: success
file:
  description: The path of its claims file.
  type: str
  returned: success
experiments:
  description: By name, the platforms on which each experiment runs.
  type: dict
  returned: success
"""
