"""A node's Ansible variables, read as settings."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from isobench.spelling import nearest
from isobench_control.errors import Refusal

Json = dict[str, Any]
Value = TypeVar("Value")


class Variables:
    def __init__(self, names: Mapping[str, object], evaluate: Callable[[str], Any]) -> None:
        self.names = names
        self._evaluate = evaluate

    def raw(self, name: str) -> Any:
        return self._evaluate(name) if name in self.names else None

    @property
    def validation(self) -> Json:
        """The plan of the validation that this play is, if it is one."""
        return dict(self.raw("__validation_plan") or {}) if "__validating" in self.names else {}

    @property
    def study(self) -> Json:
        """What was read from the claims of the study that this play is, if it is one."""
        return dict(self.raw("__study_plan") or {}) if "study_claims" in self.names else {}

    def follows_profile(self, name: str) -> bool:
        """Whether it has been left to the profile, and not given a value."""
        return "campaign_profile" in str(self.names[name])

    def read(self, name: str, reader: Callable[[Any], Value]) -> Value:
        return checked(name, self.raw(name), reader)

    def optional(self, name: str, reader: Callable[[Any], Value]) -> Value | None:
        return None if str(self.raw(name)).lower() in ("", "none") else self.read(name, reader)

    def refuse_misspelt(self, known: Collection[str], others: tuple[str, ...] = ()) -> None:
        """Ansible ignores a variable that nothing reads, and the run would go ahead with the default.

        A name that starts with one of `others` is someone else's to judge.
        """
        if "_raw_params" in self.names:
            raise Refusal(
                f"-e left {self.raw('_raw_params')!r} over, so a setting was cut at a space."
                " Quote the value too: -e 'command_line=\"sleep 1\"'"
            )
        for name in self.names:
            if name in known or name.startswith(others):
                continue
            # Every task does this for every node, and a slip leaves one end of a name whole.
            start, end = name[:3].lower(), name[-4:].lower()
            alike = [each for each in known if each.startswith(start) or each.endswith(end)]
            if alike and (match := nearest(name, alike, cutoff=0.86)):
                raise Refusal(f"There is no setting {name}. Did you mean {match}?")


def checked(name: str, value: Any, reader: Callable[[Any], Value]) -> Value:
    try:
        return reader(value)
    except ValueError as expected:
        raise Refusal(f"{name} is {'not set' if value is None else repr(value)}; it must be {expected}.") from None
