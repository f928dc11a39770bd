"""Goes through the tasks that read a node's settings, in this process and ahead of their turn.

It only looks for a refusal. The tasks still run for each node, so whatever it cannot follow is left to them.
"""

import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ansible.errors import AnsibleError

from isobench_control.config.collection import qualified
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal
from isobench_control.execution.action import Action
from isobench_control.planning import cases, tuning
from isobench_control.planning.request import Request

_DECLARING = (
    *("isobench_benchmarks", "isobench_calibration", "isobench_isolation", "isobench_limits"),
    *("isobench_study", "isobench_validation", "isobench_workload"),
)
_PASSED_OVER = ("isobench_open", "isobench_preflight", "meta")


def _check_request(variables: Variables) -> None:
    request = Request(variables)
    for draft in (*request.cases, *request.set_aside):
        cases.check_without_node(draft)


_LAST: dict[str, Callable[[Variables], object]] = {
    "isobench_survey": _check_request,
    "isobench_pins": Request,
    "isobench_stop": Settings.read,
    "isobench_tuning": lambda variables: (Settings.read(variables), tuning.Wishes(variables)),
}


def tasks_after(preflight: Action) -> list[Any]:
    """None are known if it was included while the play ran."""
    tasks = _flattened(preflight, preflight._task.get_play().compile())
    return list(itertools.dropwhile(lambda task: task._uuid != preflight._task._uuid, tasks))


def _short_name(task: Any) -> str:
    return str(task.action).removeprefix("ansible.builtin.").removeprefix(qualified(""))


def _flattened(preflight: Action, blocks: Iterable[Any]) -> Iterator[Any]:
    for block in blocks:
        yield from block.filter_tagged_tasks(preflight._task_vars).get_tasks()


class Rehearsal:
    def __init__(self, preflight: Action, tasks: list[Any], node: str, facts: Json) -> None:
        self._preflight, self._node, self._facts = preflight, node, dict(facts)
        self._play = preflight._task.get_play()
        self._manager = preflight._task.get_variable_manager()
        self._refusal: str | None = None
        self._last: Any = None
        """The first task that is no declaration."""
        try:
            with contextlib.suppress(AnsibleError):
                self._last = self._follow(tasks)
        except Refusal as refusal:
            self._refusal = str(refusal)

    def variables(self, node: str) -> Variables:
        """As they are after the declarations, which hold for any node with the same benchmarks' settings."""
        return self._preflight.variables_from(self._task_vars(self._last or self._preflight._task, node))

    def check(self, variables: Variables) -> None:
        if self._refusal:
            raise Refusal(self._refusal)
        if self._last and _short_name(self._last) in _LAST:
            _LAST[_short_name(self._last)](variables)

    def _follow(self, tasks: Iterable[Any]) -> Any:
        for task in tasks:
            kind = _short_name(task)
            if kind in _PASSED_OVER:
                continue
            task_vars = self._task_vars(task, self._node)
            templar = self._preflight._templar.copy_with_new_env(available_variables=task_vars)
            if not all(map(templar.evaluate_conditional, task.when)):
                continue
            if kind == "include_role" and not task.loop_with:
                for item in templar.template(task.loop) if task.loop else [None]:
                    if last := self._follow(self._included(task, item, templar)):
                        return last
            elif task.loop:
                return task
            elif kind == "set_fact":
                self._facts |= templar.template(task.args)
            elif kind in _DECLARING:
                # In ansible-core 2.22 it is a mapping.
                names = [task.register] if isinstance(task.register, str) else task.register
                self._facts |= dict.fromkeys(names, self._act(task, task_vars, templar))
            else:
                return task
        return None

    def _act(self, task: Any, task_vars: Json, templar: Any) -> Json:
        own, preflight = task.copy(), self._preflight
        own.args = templar.template(task.args)
        plugins = preflight._shared_loader_obj
        action = plugins.action_loader.get(
            task.action, own, preflight._connection, preflight._play_context, preflight._loader, templar, plugins
        )
        action.say = lambda text: None
        result: Json = action.run(task_vars=task_vars)
        if result.get("failed"):
            raise Refusal(result["msg"])
        return result

    def _included(self, task: Any, item: object, templar: Any) -> Iterator[Any]:
        include, looped = task.copy(), {task.loop_control.loop_var: item} if task.loop else {}
        include.vars = include.vars | looped
        named = templar.copy_with_new_env(available_variables=templar.available_variables | looped)
        include._role_name = named.template(task.args["name"])
        return _flattened(
            self._preflight, include.get_block_list(self._play, self._manager, self._preflight._loader)[0]
        )

    def _task_vars(self, task: Any, node: str) -> Json:
        host = self._manager._inventory.get_host(node)
        return dict(self._manager.get_vars(play=self._play, host=host, task=task)) | self._facts
