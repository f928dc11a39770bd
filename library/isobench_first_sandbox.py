DOCUMENTATION = r"""
module: isobench_first_sandbox
short_description: Start one sandbox on each installed platform
description: Leaves out a platform whose sandbox fails, or fails if that platform was named. A platform that has passed
  with the same programs and options is not tried again.
options:
  state:
    description: The RV(isobench.testbed.isobench_survey#module:state) from after everything was installed.
    type: dict
    required: true
attributes:
  check_mode: {support: full}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Start one sandbox on each installed platform
  isobench.testbed.isobench_first_sandbox:
    state: "{{ provision_survey.state }}"
"""

RETURN = r"""
state:
  description: The same, without the platforms that failed.
  type: dict
  returned: success
"""
