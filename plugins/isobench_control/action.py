"""What the action plugins share: settings in, refusals out, and the node at the other end."""

import json
from pathlib import Path
from typing import Any

from ansible.errors import AnsibleConnectionFailure, AnsibleError
from ansible.plugins.action import ActionBase

from isobench_control.errors import Refusal
from isobench_control.variables import Json, Variables


class Action(ActionBase):
    def act(self) -> Json:
        raise NotImplementedError

    def run(self, tmp: None = None, task_vars: Json | None = None) -> Json:
        super().run(tmp, task_vars)
        self._task_vars = task_vars or {}
        self.node: str = self._task_vars["inventory_hostname"]
        self.variables = Variables(self._task_vars, self._evaluate)
        self.arguments: Json = _plain(self._task.args)
        try:
            return {"changed": False} | self.act()
        except (Refusal, OSError) as refusal:
            return {"failed": True, "msg": str(refusal)}
        finally:
            self._remove_tmp_path(self._connection._shell.tmpdir)

    def module(self, name: str, **arguments: Any) -> Json:
        result: Json = self._execute_module(name, arguments, task_vars=self._task_vars)
        if result.get("failed"):
            raise Refusal(f"{result.get('msg')} {result.get('module_stderr', '')}".strip())
        return dict(_plain(result))

    def say(self, text: str) -> None:
        self._display.display(f"{self.node}: {text}")

    def shell(self, command: str) -> str:
        try:
            return str(self._low_level_execute_command(command, sudoable=False)["stdout"])
        except AnsibleConnectionFailure as error:
            raise ConnectionError(str(error)) from error

    def send(self, path: Path, name: str = "artifact") -> str:
        """Where the file is on the node, until the task ends."""
        scratch = self._connection._shell.tmpdir or self._make_tmp_path()
        copy: str = self._transfer_file(str(path), f"{scratch}/{name}")
        self._fixup_perms2((scratch, copy))
        return copy

    def fetch(self, source: str, destination: Path) -> None:
        try:
            self._connection.fetch_file(source, str(destination))
        except AnsibleError as error:
            raise ConnectionError(str(error)) from error

    def _evaluate(self, name: str) -> Any:
        try:
            return _plain(self._templar.template(self._task_vars[name]))
        except AnsibleError as error:
            cause: BaseException = error
            while cause.__cause__ and not isinstance(cause, Refusal):
                cause = cause.__cause__
            raise Refusal(str(cause) if isinstance(cause, Refusal) else f"{name}: {error}") from None


def _plain(value: Any) -> Any:
    """Free of Ansible's tags, so that nothing is taken for a template a second time."""
    return json.loads(json.dumps(value, default=str))
