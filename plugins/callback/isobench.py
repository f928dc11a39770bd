from __future__ import annotations

DOCUMENTATION = r"""
name: isobench
type: stdout
short_description: Ansible's default output, with less between the user and the numbers
description:
  - Includes are not announced, and a failure is its message, once. With C(-v) it is the default output.
author: The isobench maintainers
extends_documentation_fragment: [default_callback, result_format_callback]
"""

from typing import Any

from ansible import constants
from ansible.playbook.task_include import TaskInclude
from ansible.plugins.callback import default


class CallbackModule(default.CallbackModule):
    CALLBACK_NAME = "isobench"

    def v2_playbook_on_include(self, included_file: Any) -> None:
        if self._display.verbosity:
            super().v2_playbook_on_include(included_file)

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        if self._display.verbosity:
            super().v2_playbook_on_no_hosts_remaining()

    def v2_runner_on_ok(self, result: Any) -> None:
        if self._display.verbosity or not isinstance(result.task, TaskInclude):
            super().v2_runner_on_ok(result)

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        if ignore_errors or not self._told_briefly(result):
            super().v2_runner_on_failed(result, ignore_errors)

    def v2_runner_item_on_failed(self, result: Any) -> None:
        if not self._told_briefly(result):
            super().v2_runner_item_on_failed(result)

    def _told_briefly(self, result: Any) -> bool:
        """A program's output, or a whole result on request, is left to the default."""
        if self._display.verbosity or "msg" not in result.result or "stderr" in result.result:
            return False
        if "results" not in result.result:  # a loop's items have been told already
            self._display.display(f"\n{result.host.name}: FAILED: {result.result['msg']}", color=constants.COLOR_ERROR)
        return True
