"""Ansible ignores a variable that nothing reads, so under a wrong name the run would go ahead with the default."""

import contextlib
from collections.abc import Collection
from functools import cached_property

from isobench_control.config import catalogue, values
from isobench_control.config.collection import roles_folder
from isobench_control.config.known_names import known_names
from isobench_control.config.variables import Variables, mentioned
from isobench_control.errors import Refusal
from isobench_control.workloads.declarations import from_file, is_file_name
from isobench_model.spelling import nearest

_CLOSE = 0.86


def refuse_unknown(variables: Variables) -> None:
    """Any name of -e that has one of isobench's prefixes must be a setting. An inventory holds other roles' too."""
    _refuse_cut_value(variables)
    names, typed = _Names(variables), variables.invocation.extra_variables
    complaints = []
    for name in variables.names:
        if names.is_ours(name):
            continue
        plain = name.lower().replace("-", "_")
        is_wrong = (
            plain in names.known.meant
            or plain in names.known.fixed
            or _near(name, names.settings if name in typed else names.known.shared)
            or (name in typed and names.prefix_of(plain))
        )
        if is_wrong and not names.is_the_users(name):
            complaints.append(f"There is no setting {name}. {names.advice(plain)}")
    if complaints:
        raise Refusal("\n".join(complaints))


def refuse_near(settings: Collection[str], variables: Variables) -> None:
    """A slip in a benchmark's settings, wherever it was made. It matters only if the benchmark runs."""
    _refuse_cut_value(variables)
    for name in variables.names:
        if name not in settings and (match := _near(name, settings)):
            names = _Names(variables)
            if not names.is_ours(name) and not names.is_the_users(name, beside=match):
                raise Refusal(f"There is no setting {name}. Did you mean {match}?")


def _refuse_cut_value(variables: Variables) -> None:
    if "_raw_params" in variables.names:
        raise Refusal(
            f"A value in -e was cut at a space, and {variables.raw('_raw_params')!r} belongs to no setting."
            " Quote the value too: -e 'command_line=\"sleep 1\"'"
        )


def _near(name: str, settings: Collection[str]) -> str | None:
    # This is done for every variable of every node, and a slip leaves one end of a name whole.
    start, end = name[:3].lower(), name[-4:].lower()
    alike = [each for each in settings if each.startswith(start) or each.endswith(end)]
    return nearest(name, alike, cutoff=_CLOSE) if alike else None


class _Names:
    def __init__(self, variables: Variables) -> None:
        self._variables = variables
        self.known = known_names()
        lists = (name for name in self.known.shared if name.endswith("_benchmarks"))
        self._listed = [str(word) for name in lists for word in values.items(variables.raw(name) or [])]
        self._files: dict[str, list[str]] = {}
        for word in filter(is_file_name, self._listed):
            with contextlib.suppress(Refusal):  # it is told if the file is to run
                workload = from_file(word)
                self._files[f"{workload['name']}_"] = list(workload["settings"])
        self.settings = [*self.known.settings, *(prefix + key for prefix, keys in self._files.items() for key in keys)]

    def is_ours(self, name: str) -> bool:
        is_variant = name.startswith("platform_") and name.removeprefix("platform_") in self._platforms
        return bool(is_variant) or name in self.settings or name in self.known.unrelated

    def is_the_users(self, name: str, beside: str = "") -> bool:
        """Whether a setting's template reads it, or it belongs to a role of theirs other than that of `beside`."""
        own = (prefix for prefix in self._role_prefixes if not beside.startswith(prefix))
        return name.startswith(tuple(own)) or name in self._in_templates

    def prefix_of(self, name: str) -> str:
        return max(filter(name.startswith, (*self.known.prefixes, *self._files)), key=len, default="")

    def advice(self, name: str) -> str:
        prefix = self.prefix_of(name)
        keys = [each.removeprefix(prefix) for each in self.settings if prefix and each.startswith(prefix)]
        choices = f"Choose from {', '.join(prefix + key for key in keys)}." if keys else "Leave it out."
        if name in self.known.fixed:
            return f"That option cannot be set; a workload file can run any command. {choices}"
        if prefix == "platform_":
            return "A variant's name starts with its platform's, as in platform_qemu_mine. Any other needs a driver."
        alike = nearest(name.removeprefix(prefix), keys)
        match = self.known.meant.get(name) or _near(name, self.settings) or (alike and prefix + alike)
        return f"Did you mean {match}?" if match else choices

    @cached_property
    def _platforms(self) -> set[str]:
        return set(catalogue.names(self._variables))

    @cached_property
    def _role_prefixes(self) -> set[str]:
        roles = [*self._listed, *(self._variables.raw("ansible_role_names") or [])]
        prefixes = {f"{role.rpartition('/')[2].rpartition('.')[2]}_" for role in roles if not is_file_name(role)}
        shipped = {f"{path.name}_" for path in roles_folder().iterdir()}
        return prefixes - shipped - self.known.prefixes - set(self._files)

    @cached_property
    def _in_templates(self) -> set[str]:
        given = self._variables.names
        return mentioned(given, [name for name in given if self.is_ours(name) or name.startswith("ansible_")])
