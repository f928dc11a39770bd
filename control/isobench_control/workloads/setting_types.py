"""The types that a workload's settings can have: how each is read, and how it shows in a case's name."""

import contextlib
import hashlib
import math
import re
import shlex
from functools import partial
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, WithJsonSchema

from isobench.interface.models import InvalidValue, Model
from isobench_control.config import values
from isobench_control.config.sandboxes import swept
from isobench_control.config.variables import Json, checked
from isobench_control.errors import Refusal
from isobench_control.workloads import shell_syntax
from isobench_control.workloads.declared_values import Integer, Items, Switch, Text, Verbatim, lower_keys
from isobench_model.spelling import spelling

AUTO = "auto"


class Setting(Model):
    description: Text | None = None
    """What the setting means, as a plain sentence."""
    default: Any = None
    """The value if the user gives none. A list makes a case of each value."""
    each: Text | None = None
    """The field that holds one value of the list, as `pattern` does for a setting named `patterns`."""
    auto: Verbatim | None = None
    """An expression that gives the number when the setting is `auto`."""
    optional: Switch = False
    """Whether 0 turns it off. Any other value is added to the case's name, swept or not."""
    former: Any = None
    """The value that holds for campaigns from before the setting existed."""
    matters: Verbatim = "true"
    """An expression that is true for the cases in which a value other than `former` changes what is measured."""

    def read(self, value: object) -> Any:
        """One value. Raises ValueError with what was expected."""
        raise NotImplementedError

    def read_stored(self, value: object) -> Any:
        """One value as a plan holds it."""
        return self.read(value)

    def sweep(self, name: str, given: object) -> list[Any]:
        """The values that the variable `name` gives, one for each case."""
        if self.each is None and isinstance(given, str) and not re.search(r"\d\s+\d", given):
            with contextlib.suppress(ValueError):
                return [self.read(given)]  # spaces and all, as in `1h 30m`
        return swept(name, given, lambda each: AUTO if self.is_auto(str(each).lower()) else self.read(each))

    def is_auto(self, value: object) -> bool:
        return self.auto is not None and value == AUTO

    def label(self, value: Any) -> str:
        """The value in a case's name."""
        return str(value)


class _Labelled(Setting):
    labels: dict[str, Text] | Items | None = None
    """Words for the values in a case's name: those for off and on, or one by each choice."""

    def label(self, value: Any) -> str:
        if self.labels is None:
            return str(value)
        try:
            return self.labels[value]
        except (LookupError, TypeError):
            raise Refusal(f"The labels {self.labels} have no word for the value {value}. Add one.") from None


class IntegerSetting(_Labelled):
    """A whole number."""

    type: Literal["integer"]
    """The type of its values."""
    least: Integer = 1
    """The lowest value that is allowed."""
    most: Integer | None = None
    """The highest value that is allowed."""

    def read(self, value: object) -> int:
        return values.integer(value, self.least, math.inf if self.most is None else self.most)


class SecondsSetting(Setting):
    """Seconds, or a duration such as 5m."""

    type: Literal["seconds"]
    """The type of its values."""

    def read(self, value: object) -> float:
        return values.seconds(value)


class AtLeast(int):
    """A size that was written with a plus."""


class SizeSetting(Setting):
    """Bytes, or a size such as 512MiB."""

    type: Literal["size"]
    """The type of its values."""
    multiple: Annotated[Integer, Field(gt=0)] = 1
    """The number of bytes that each size must be a multiple of."""
    zero: Text = ""
    """A word that stands for no size."""
    enough: Verbatim | None = None
    """An expression that gives the least size that will do on a node. A size such as 512MiB+ grows to that."""

    def read(self, value: object) -> int:
        if self.zero and str(value).lower() == self.zero:
            return 0
        may_grow = self.enough is not None and str(value).endswith("+")
        if (amount := values.size(str(value)[:-1] if may_grow else value)) % self.multiple:
            raise ValueError(f"a multiple of {self.multiple} bytes")
        return AtLeast(amount) if may_grow else amount

    def read_stored(self, value: object) -> int:
        # What `auto` gave need not be a multiple.
        return 0 if self.zero and value in (0, self.zero) else values.size(value)

    def label(self, value: int) -> str:
        return values.size_label(value) if value else self.zero


class ChoiceSetting(_Labelled):
    """One of a list of words."""

    type: Literal["choice"]
    """The type of its values."""
    choices: Annotated[Items, Field(min_length=1)]
    """The words that are allowed."""

    def read(self, value: object) -> str:
        return values.choice(value, self.choices)


class SwitchSetting(_Labelled):
    """True or false."""

    type: Literal["switch"]
    """The type of its values."""

    def read(self, value: object) -> bool:
        return values.switch(value)


class FileSetting(Setting):
    """A file on the controller. It goes into the image, and its field is its path there."""

    type: Literal["file"]
    """The type of its values."""
    sha256: Annotated[Literal[False] | Text | None, WithJsonSchema({"type": ["string", "null"]})] = False
    """The digest that the file must have."""

    def read(self, value: object) -> Json:
        with (path := values.local_file(value)).open("rb") as file:
            found = hashlib.file_digest(file, "sha256").hexdigest()
        if self.sha256 in (None, ""):
            raise Refusal(
                f"{path} has sha256 {found}, and has no pin. Check that digest against the one that its maker"
                " publishes, then give it as the sha256."
            )
        if self.sha256 and self.sha256.lower() != found:
            raise Refusal(f"{path} has sha256 {found}, and is pinned to {self.sha256}. Check the file and the pin.")
        return {"file": str(path), "sha256": found}

    def sweep(self, name: str, given: object) -> list[Json]:
        return [checked(name, each, self.read) for each in (given if isinstance(given, list) else [given])]

    def label(self, value: Json) -> str:
        return str(value["sha256"][:8])


class _ListSetting(Setting):
    """One value is itself a list, so a sweep is a list of lists."""

    def sweep(self, name: str, given: object) -> list[list[str]]:
        is_nested = isinstance(given, list) and given and all(isinstance(each, list) for each in given)
        return swept(name, given if is_nested or self.each is not None else [given], partial(self._read_typed, name))

    def _read_typed(self, name: str, value: object) -> Any:
        return self.read(value)


class WordsSetting(_ListSetting):
    """A command or a part of one, as a line or a list of words."""

    type: Literal["words"]
    """The type of its values."""

    def read(self, value: object) -> list[str]:
        return shell_syntax.words(value)

    def _read_typed(self, name: str, value: object) -> list[str]:
        words = self.read(value)
        if isinstance(value, str):
            shell_syntax.refuse_unquoted(name, value)
        return words

    def label(self, value: list[str]) -> str:
        return shlex.join(value)


class PackagesSetting(_ListSetting):
    """A list of Debian packages."""

    type: Literal["packages"]
    """The type of its values."""

    def read(self, value: object) -> list[str]:
        return package_names(value)


def package_names(value: object) -> list[str]:
    names = [str(name).lower() for name in values.items(value)]
    if not all(re.fullmatch(r"[a-z0-9][a-z0-9+.-]+", name) for name in names):
        raise ValueError("a list of Debian packages")
    return names


_AnyType = (
    ChoiceSetting
    | FileSetting
    | IntegerSetting
    | PackagesSetting
    | SecondsSetting
    | SizeSetting
    | SwitchSetting
    | WordsSetting
)
_BY_TYPE = {get_args(model.model_fields["type"].annotation)[0]: model for model in get_args(_AnyType)}
_KEYS = list(dict.fromkeys(key for model in _BY_TYPE.values() for key in model.model_fields))


def _of_its_type(given: object) -> Json:
    """Letter case is free, and a limit that belongs to another type has no effect."""
    spec = lower_keys(given)
    for key in spec:
        if key not in _KEYS:
            raise InvalidValue(f"there is no key {key!r}. {spelling(key, _KEYS)}", key)
    try:
        kind = values.choice(spec.get("type"), list(_BY_TYPE))
    except ValueError as expected:
        found = repr(spec["type"]) if "type" in spec else "not set"
        raise ValueError(f"its type is {found}; it must be {expected}.") from None
    return {key: value for key, value in spec.items() if key in _BY_TYPE[kind].model_fields} | {"type": kind}


AnySetting = Annotated[_AnyType, Field(discriminator="type"), BeforeValidator(_of_its_type)]
