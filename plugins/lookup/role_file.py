from __future__ import annotations

DOCUMENTATION = r"""
name: role_file
short_description: Read a file that one of isobench's roles holds
description:
  - Gives the text of C(roles/ROLE/files/NAME) in this collection, without the white space at its end.
  - P(ansible.builtin.file#lookup) searches the role that is running, and a recipe is read while another role runs.
author: The isobench maintainers
options:
  _terms:
    description: Each file, as C(ROLE/NAME).
    type: list
    elements: str
    required: true
"""

EXAMPLES = r"""
- name: Show the guest kernel's configuration
  ansible.builtin.debug:
    msg: "{{ lookup('isobench.testbed.role_file', 'guest_kernel/config') }}"
"""

RETURN = r"""
_raw:
  description: The text of each file.
  type: list
  elements: str
"""

from typing import Any

from ansible.errors import AnsibleLookupError
from ansible.plugins.lookup import LookupBase

from isobench_control.config.collection import roles_folder


class LookupModule(LookupBase):
    def run(self, terms: list[str], variables: Any = None, **options: Any) -> list[str]:
        if options:
            raise AnsibleLookupError(f"role_file takes no options, and was given {', '.join(options)}.")
        return [_text(str(term)) for term in terms]


def _text(term: str) -> str:
    role, _, name = term.partition("/")
    if not (path := roles_folder() / role / "files" / name).is_file():
        raise AnsibleLookupError(f"The role {role} of isobench has no file {name!r}.")
    return path.read_text(encoding="utf-8").rstrip()
