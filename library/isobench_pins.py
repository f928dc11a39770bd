DOCUMENTATION = r"""
module: isobench_pins
short_description: Show the pins of the selected platforms
description: Prints each component's version, its digest, and where that digest came from.
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Show the pins of the selected platforms
  isobench.testbed.isobench_pins:
"""

RETURN = r"""
releases:
  description: The release files that can be downloaded, and whether each is in the cache.
  type: list
  returned: success
"""
