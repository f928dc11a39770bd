"""The kinds of value in a claims file: how each is read, and how the JSON Schema describes it.

Every scalar arrives as text, so that version 1.10 stays 1.10. An editor sees YAML's numbers and booleans instead.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field, GetJsonSchemaHandler, PlainValidator, WithJsonSchema
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema
from typing_extensions import TypeAliasType

from isobench.claims.yaml_lines import Scalar
from isobench_model.spelling import spelling

_Item = TypeVar("_Item")


def _text(value: object) -> Scalar:
    if not isinstance(value, Scalar) or not value:
        raise ValueError("expected some text here")
    return value


def _name(value: object) -> Scalar:
    if not re.fullmatch(r"\w+", name := _text(value).lower(), re.ASCII):
        raise ValueError(f"{value!r} must be one word, of letters, digits and underscores")
    return name


def _number(value: object) -> float:
    if not re.fullmatch(r"\d{1,20}(\.\d+)?", text := _text(value), re.ASCII):
        raise ValueError(f"{text!r} must be a plain number, with a decimal point and no unit")
    return float(text)


def _number_or_none(value: object) -> float | None:
    return None if _text(value).lower() == "none" else _number(value)


def _switch(value: object) -> bool:
    if (word := _text(value).lower()) not in ("true", "false"):
        raise ValueError(f"expected true or false, not {value!r}")
    return word == "true"


def _word(kind: str, known: Sequence[str], value: object) -> str:
    if (word := str(_text(value).lower())) not in known:
        raise ValueError(f"there is no {kind} {value!r}. {spelling(word, known)}")
    return word


class OneOf:
    """Annotates text that is one of some words, in any letter case."""

    def __init__(self, kind: str, known: Sequence[str]) -> None:
        self._kind, self._known = kind, known

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(partial(_word, self._kind, self._known))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"enum": list(self._known)}


class _OrOneItem:
    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        listed = handler(schema)
        return {"anyOf": [listed["items"], listed]}


class _OrNothing:
    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"anyOf": [handler(schema), {"type": "null"}]}


_NUMBER = {"type": "number", "minimum": 0}
Text = TypeAliasType(
    "Text", Annotated[Scalar, PlainValidator(_text), WithJsonSchema({"type": ["string", "number", "boolean"]})]
)
Name = Annotated[Scalar, PlainValidator(_name), WithJsonSchema({"type": "string", "pattern": "^[A-Za-z0-9_]+$"})]
Number = Annotated[float, PlainValidator(_number), WithJsonSchema(_NUMBER)]
NumberOrNone = Annotated[
    float | None, PlainValidator(_number_or_none), WithJsonSchema({"anyOf": [_NUMBER, {"const": "none"}]})
]
Switch = Annotated[bool, PlainValidator(_switch), WithJsonSchema({"type": "boolean"})]
Several = Annotated[
    list[_Item],
    Field(min_length=1),
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    _OrOneItem(),
]
"""A single value counts as a list of one."""
Texts = TypeAliasType("Texts", Several[Text])
MayBeEmpty = Annotated[_Item, BeforeValidator(lambda value: {} if value == "" else value), _OrNothing()]
"""A mapping, for which a key with nothing after it will do."""
