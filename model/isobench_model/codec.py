"""Writes records as JSON and reads them back, strictly, by their type hints.

A record is a frozen dataclass that derives from `Record`. A field may hold text, a number, a switch, a `Literal`,
another record, a list or a mapping of those, or None; or one of several records, which their keys tell apart. `Any`
is not checked. A field that has its default is left out of the JSON, unless its metadata says otherwise.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable
from dataclasses import MISSING, Field, fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

Json = dict[str, Any]
_Reader = Callable[[Any], Any]
_R = TypeVar("_R", bound="Record")
WRITTEN_WITH = "written_with"  # in a field's metadata: it is written whenever the field that this names is
ALWAYS_WRITTEN = {WRITTEN_WITH: ""}
_SCALARS = {str: "text", int: "a whole number", bool: "true or false"}


class RecordError(ValueError):
    """Its text names the place, as in `cases[3].sandbox.vcpus is "two"; it must be a whole number`."""

    def __init__(self, problem: str, place: str = "") -> None:
        super().__init__(problem, place)
        self.problem, self.place = problem, place

    def __str__(self) -> str:
        return f"{self.place.removeprefix('.') or 'it'} {self.problem}"


class Record:
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @classmethod
    def from_json(cls: type[_R], value: object) -> _R:
        """Takes today's shape only, and raises RecordError. What was stored goes through `migrations`."""
        kind: type = cls
        record: _R = _reader(kind)(value)
        return record

    def to_json(self) -> Json:
        kind: type = type(self)
        values, defaults, written = vars(self), _defaults(kind), {}
        for name, each in self.__dataclass_fields__.items():
            deciding = each.metadata.get(WRITTEN_WITH, name)
            if deciding not in defaults or values[deciding] != defaults[deciding]:
                written[name] = _plain(values[name])
        return written


@cache
def _defaults(kind: Any) -> Json:
    return {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(kind)
        if not _is_required(each)
    }


def _is_required(each: Field[Any]) -> bool:
    return each.default is MISSING and each.default_factory is MISSING


def _plain(value: object) -> object:
    if isinstance(value, Record):
        return value.to_json()
    if isinstance(value, list):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return value


@cache
def _reader(hint: Any) -> _Reader:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is Any:
        return lambda value: value
    if hint is float:
        return _number
    if hint in _SCALARS:
        return _scalar_reader(hint)
    if origin is Literal:
        return _choice_reader(arguments)
    if origin is list:
        return _list_reader(_reader(arguments[0]))
    if origin is dict:
        return _mapping_reader(_whole_key if arguments[0] is int else _text_key, _reader(arguments[1]))
    if origin in (Union, UnionType):
        kinds = [kind for kind in arguments if kind is not NoneType]
        read = _reader(kinds[0]) if len(kinds) == 1 else _variant_reader(kinds)
        return (lambda value: None if value is None else read(value)) if NoneType in arguments else read
    return _record_reader(hint)


def _wrong(value: object, expected: str) -> RecordError:
    shown = json.dumps(value, default=str, ensure_ascii=False, skipkeys=True)
    return RecordError(f"is {shown if len(shown) <= 60 else shown[:57] + '...'}; it must be {expected}")


def _within(step: str, error: RecordError) -> RecordError:
    return RecordError(error.problem, step + error.place)


def _number(value: object) -> object:
    """A whole number stays one, so that it is written as it was read."""
    if (isinstance(value, float) and math.isfinite(value)) or (isinstance(value, int) and type(value) is not bool):
        return value
    raise _wrong(value, "a number")


def _scalar_reader(kind: type) -> _Reader:
    def read(value: object) -> object:
        # Ansible hands over subclasses of str and int. To Python, bool is one too.
        if type(value) is kind or (isinstance(value, kind) and type(value) is not bool):
            return value
        raise _wrong(value, _SCALARS[kind])

    return read


def _choice_reader(choices: tuple[str, ...]) -> _Reader:
    def read(value: object) -> object:
        if value in choices:
            return value
        raise _wrong(value, f"one of {', '.join(choices)}")

    return read


def _list_reader(read_item: _Reader) -> _Reader:
    def read(value: object) -> list[object]:
        if not isinstance(value, list):
            raise _wrong(value, "a list")
        items = []
        try:
            for item in value:
                items.append(read_item(item))
        except RecordError as error:
            raise _within(f"[{len(items)}]", error) from None
        return items

    return read


def _text_key(key: object) -> str:
    if isinstance(key, str):
        return key
    raise RecordError("is a name that must be text; put it in quotes")


def _whole_key(key: object) -> int:
    if isinstance(key, str) and key.isdecimal() and len(key) < 19:
        return int(key)
    raise RecordError("is a name that must be a whole number")


def _mapping_reader(read_key: _Reader, read_item: _Reader) -> _Reader:
    def read(value: object) -> dict[object, object]:
        if not isinstance(value, dict):
            raise _wrong(value, "a mapping")
        items = {}
        try:
            for key, item in value.items():
                items[read_key(key)] = read_item(item)
        except RecordError as error:
            raise _within(f".{key}", error) from None
        return items

    return read


def _variant_reader(kinds: list[Any]) -> _Reader:
    def read(value: object) -> object:
        if not isinstance(value, dict):
            raise _wrong(value, "a mapping")
        return _reader(max(kinds, key=lambda kind: len(kind.__dataclass_fields__.keys() & value.keys())))(value)

    return read


def _record_reader(kind: type[Record]) -> _Reader:
    hints = get_type_hints(kind)
    readers = {each.name: _reader(hints[each.name]) for each in fields(kind)}
    plain = {name: hint for name, hint in hints.items() if hint in _SCALARS}  # most values; this saves each a call
    required = {each.name for each in fields(kind) if _is_required(each)}

    def read(value: object) -> Record:
        if not isinstance(value, dict):
            raise _wrong(value, "a mapping")
        values = {}
        try:
            for key, item in value.items():
                values[key] = item if type(item) is plain.get(key) else readers[key](item)
        except KeyError:
            raise _unknown(key, readers) from None
        except RecordError as error:
            raise _within(f".{key}", error) from None
        if not required <= values.keys():
            raise RecordError("is missing", f".{min(required - values.keys())}")
        return kind(**values)

    return read


def _unknown(key: object, known: Iterable[str]) -> RecordError:
    from .spelling import nearest  # difflib would add to every runner's memory

    match = nearest(str(key), known, cutoff=0.8)
    hint = f"did you mean {match}?" if match else "a newer isobench may have written it"
    return RecordError(f"is a key that this isobench does not know ({hint})", f".{key}")
