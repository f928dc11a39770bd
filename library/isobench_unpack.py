DOCUMENTATION = r"""
module: isobench_unpack
short_description: Verify the pack in replay_of, and show what it would run
description:
  - It fails unless C(replay_trust) is set. With that, the pack's images and release files go into the artifact cache.
  - Run it with C(run_once).
attributes:
  check_mode: {support: full}
  connection: {support: none}
extends_documentation_fragment: isobench.testbed.action
author: The isobench maintainers
"""

EXAMPLES = r"""
- name: Verify the pack
  isobench.testbed.isobench_unpack:
  register: isobench_unpacked
"""

RETURN = r"""
campaign:
  description: The packed campaign's folder, which lasts until the playbook ends.
  type: str
  returned: success
"""
