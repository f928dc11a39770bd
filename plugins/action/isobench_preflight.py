"""Checks every node's settings in one task. Ansible would start a process for each node and each benchmark."""

import contextlib
from collections import defaultdict
from collections.abc import Hashable

from isobench_control.config.known_names import known_names
from isobench_control.config.node_lists import node_list
from isobench_control.config.play_state import PREFLIGHT
from isobench_control.config.settings import interface
from isobench_control.config.variables import Json, mentioned
from isobench_control.errors import Refusal
from isobench_control.execution.action import Action
from isobench_control.execution.rehearsal import Rehearsal, tasks_after
from isobench_control.workloads import setting_names

_OF_THE_MACHINE = ("testbed_", "tuning_")  # no declaration reads them
_WITHOUT_RUN_ONCE = ("free", "host_pinned")


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        done = {"play": self._task.get_play()._uuid}
        if (self.variables.raw(PREFLIGHT) or {}).get("play") == done["play"]:
            return done
        has_several_nodes = len(self.variables.raw("ansible_play_batch")) > 1
        if has_several_nodes and (strategy := self._task.get_play().strategy).endswith(_WITHOUT_RUN_ONCE):
            raise Refusal(
                f"Under the strategy {strategy}, the nodes cannot share one campaign. Give the play `strategy: linear`."
            )
        # A single node gains nothing from a rehearsal, as its tasks follow at once.
        tasks = tasks_after(self) if has_several_nodes else []
        refused: dict[str, list[str]] = defaultdict(list)
        rehearsals: dict[Hashable, Rehearsal] = {}
        for (declared, _), nodes in self._alike().items():
            if declared not in rehearsals:
                rehearsals[declared] = Rehearsal(self, tasks, nodes[0], {PREFLIGHT: done})
            variables = rehearsals[declared].variables(nodes[0])
            try:
                setting_names.refuse_unknown(variables)
                rehearsals[declared].check(variables)
            except (Refusal, OSError) as refusal:
                refused[str(refusal)] += nodes
        if not refused:
            return done
        lines = (f"{node_list(nodes)}: FAILED: {message}" for message, nodes in refused.items())
        return {"failed": True, "msg": "\n".join(lines), "names_its_nodes": True}

    def _alike(self) -> dict[tuple[Hashable, Hashable], list[str]]:
        """The nodes, by what their declarations depend on and by their other settings."""
        prefixes = tuple(known_names().prefixes)
        alike: dict[tuple[Hashable, Hashable], list[str]] = defaultdict(list)
        for node in self.variables.raw("ansible_play_batch"):
            given = self.untemplated_variables_of(node)
            with contextlib.suppress(ValueError):  # each node has its own, and one that is well formed is like another
                given["testbed_interface"] = interface(given.get("testbed_interface")).lower() != "none"
            of_machine = [name for name in given if name.startswith(_OF_THE_MACHINE)]
            others = [name for name in given if name.startswith(prefixes) and name not in of_machine]
            alike[(frozenset(given), _values(given, others)), _values(given, of_machine)].append(node)
        return alike


def _values(given: Json, names: list[str]) -> Hashable:
    return frozenset((name, repr(given[name])) for name in {*names, *mentioned(given, names)})
