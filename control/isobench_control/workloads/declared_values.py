"""The kinds of value in a declaration: how each is read, and which forms of it an editor accepts."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationInfo, WithJsonSchema

from isobench_control.config import values
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.workloads import shell_syntax

_SCALAR = {"type": ["string", "number", "boolean"]}
_ONE_OR_LIST = {"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}
_SWITCH = {"anyOf": [{"type": "boolean"}, {"enum": [0, 1, "true", "false", "yes", "no", "on", "off"]}]}


def read_by(reader: Callable[[Any], Any]) -> BeforeValidator:
    """A validator from one of the readers of settings, which raise ValueError with what they expected."""
    return BeforeValidator(lambda value: _read(value, reader))


def _read(value: object, reader: Callable[[Any], Any]) -> Any:
    try:
        return reader(value)
    except ValueError as expected:
        raise ValueError(f"it is {'not set' if value is None else repr(value)}; it must be {expected}.") from None


def lower_keys(mapping: object) -> Json:
    if not isinstance(mapping, dict):
        raise ValueError("it must be a mapping of names to values.")
    lowered = {str(key).strip().lower(): value for key, value in mapping.items()}
    if len(lowered) < len(mapping):
        raise ValueError(f"two of the keys {', '.join(mapping)} differ only in their letter case. Remove one.")
    return lowered


def _text(value: object) -> str:
    if isinstance(value, dict | list):
        raise ValueError("it must be text. Put it in quotes if it starts with a brace or a bracket.")
    return str(value)


def _items(value: object) -> list[str]:
    if isinstance(value, dict):
        raise ValueError("it must be text or a list. Put it in quotes if it starts with a brace.")
    return [str(each) for each in values.items(value)]


def _sentences(value: object) -> list[str]:
    return [value] if isinstance(value, str) else _items(value)


def _pattern(value: object, captures: bool) -> str:
    try:
        groups = re.compile(str(value)).groups
    except re.error as error:
        raise ValueError(f"a regular expression ({error})") from None
    if captures and groups != 1:
        raise ValueError("a regular expression with one group, in parentheses, around the value")
    return str(value)


def _command(value: object, field: ValidationInfo) -> list[str]:
    """A line that a shell would read differently is refused. The words of a list are taken as they are."""
    if not value:
        return []
    if isinstance(value, dict):
        raise ValueError("it must be a line or a list of words. Put it in quotes if it starts with a brace.")
    words: list[str] = _read(value, shell_syntax.words)
    if isinstance(value, str):
        if "\N{NO-BREAK SPACE}" in value:
            raise Refusal(f"{field.field_name} has a no-break space. Type an ordinary space, or give a list of words.")
        shell_syntax.refuse_unquoted(str(field.field_name), value, has_fields=True)
    return words


def or_field(schema: Json) -> WithJsonSchema:
    """For a key that is read only once each `{field}` in it has been filled in."""
    return WithJsonSchema({"anyOf": [schema, {"type": "string", "pattern": r"\{.+\}"}]})


Text = Annotated[str, BeforeValidator(_text), WithJsonSchema(_SCALAR)]
Verbatim = Annotated[str, BeforeValidator(lambda value: str(value)), WithJsonSchema({})]
"""Any value, as text. YAML reads the expression `[1, 2]` as a list, and its text is that expression again."""
Items = Annotated[list[str], BeforeValidator(_items), WithJsonSchema(_ONE_OR_LIST)]
"""A list, or text that commas or spaces divide."""
Sentences = Annotated[list[str], BeforeValidator(_sentences), WithJsonSchema(_ONE_OR_LIST)]
"""A list, or one text that stays whole."""
Command = Annotated[list[str], BeforeValidator(_command), WithJsonSchema(_ONE_OR_LIST)]
Pattern = Annotated[str, read_by(partial(_pattern, captures=False)), BeforeValidator(_text), WithJsonSchema(_SCALAR)]
CapturingPattern = Annotated[
    str, read_by(partial(_pattern, captures=True)), WithJsonSchema({"type": "string", "pattern": r"\("})
]
Switch = Annotated[bool, read_by(values.switch), WithJsonSchema(_SWITCH)]
Integer = Annotated[
    int,
    read_by(partial(values.integer, least=-(2**63))),
    WithJsonSchema({"type": ["integer", "string"], "pattern": r"^-?\d+$"}),
]

SwitchOrField = Annotated[Text, or_field(_SWITCH)]
CountOrField = Annotated[Text, or_field({"type": ["integer", "string"], "pattern": r"^\d+$"})]
AmountOrField = Annotated[Text, or_field({"type": ["number", "string"], "pattern": r"^\d"})]
"""A size, a time or a share, with or without its unit."""
