"""Sorts a user's list of benchmarks into roles and workload files."""

import re

from isobench_control.config import values
from isobench_control.config.ansible_folders import role_folders
from isobench_control.config.collection import benchmark_roles, qualified
from isobench_control.config.policy import current_policy
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.action import Action
from isobench_control.workloads.declarations import is_file_name
from isobench_model.spelling import spelling


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        setting, known = self.arguments["setting"], benchmark_roles()
        policy, roles, files = current_policy(self.variables), [], []
        for word in map(str, values.items((policy and policy.benchmarks) or self.variables.raw(setting))):
            if is_file_name(word):
                files.append(word)
            elif word.lower() == "all":
                roles += [qualified(name) for name in known if name != "command"]  # which has no default
            elif word.lower() in known:
                roles.append(qualified(word.lower()))
            elif self._is_own_role(word):
                roles.append(word)
            else:
                raise Refusal(f"{setting} has {word}, which is no benchmark or .yml file. {spelling(word, known)}")
        if not roles and not files:
            raise Refusal(f"{setting} is empty, so there is nothing to run.")
        return {"roles": list(dict.fromkeys(roles)), "files": list(dict.fromkeys(files))}

    @staticmethod
    def _is_own_role(name: str) -> bool:
        in_a_collection = re.fullmatch(r"\w+\.\w+\.\w+", name)
        return bool(in_a_collection) or any((folder / name / "tasks").is_dir() for folder in role_folders())
