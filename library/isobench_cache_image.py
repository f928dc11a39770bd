DOCUMENTATION = r"""
module: isobench_cache_image
short_description: Build an image into the controller's cache, unless it is there
description: Delegate it to the machine that builds, where it runs M(isobench.testbed.isobench_image).
options:
  want:
    description: The image, as the survey or P(isobench.testbed.image_want#filter) describes it.
    type: dict
    required: true
  mirror:
    description: A Debian mirror. Empty is mmdebstrap's default.
    type: str
    default: ''
  snapshot:
    description: A service laid out like Debian's snapshot archive, for rebuilding a locked image.
    type: str
    default: ''
attributes:
  check_mode: {support: none}
  connection: {support: full}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Build an image into the controller's cache, unless it is there
  isobench.testbed.isobench_cache_image:
    want: "{{ provision_survey.state.wants.rootfs | first }}"
"""
