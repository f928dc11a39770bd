DOCUMENTATION = r"""
module: isobench_send_artifact
short_description: Take a release file or an image from the controller's cache to a node
description: Copies the file, and has M(isobench.testbed.isobench_install) verify and unpack it.
options:
  want:
    description: The file or image, as the survey describes it.
    type: dict
    required: true
  prefix:
    description: isobench's folder on the node.
    type: str
    required: true
attributes:
  check_mode: {support: full}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Take a release file or an image from the controller's cache to a node
  isobench.testbed.isobench_send_artifact:
    want: "{{ provision_survey.state.wants.rootfs | first }}"
    prefix: "{{ testbed_prefix }}"
"""
