"""Checks what users write against pydantic models, and says in one plain sentence what is wrong."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from isobench.errors import InputError
from isobench_model.spelling import spelling

Location = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""
_Checked = TypeVar("_Checked", bound=BaseModel)
_KINDS = {
    "a mapping of names to values": ("dict_type", "model_type", "model_attributes_type", "mapping_type"),
    "a list": ("list_type", "tuple_type", "set_type", "frozen_set_type", "is_instance_of", "sequence_str"),
    "text": ("string_type",),
    "a whole number": ("int_type", "int_parsing", "int_from_float"),
    "a number": ("float_type", "float_parsing", "finite_number"),
    "true or false": ("bool_type", "bool_parsing"),
    "more than {gt}": ("greater_than",),
    "at least {ge}": ("greater_than_equal",),
    "less than {lt}": ("less_than",),
    "at most {le}": ("less_than_equal",),
    "text of the form {pattern}": ("string_pattern_mismatch",),
    "{expected}": ("literal_error", "enum"),
}
_EXPECTED = {error_type: kind for kind, error_types in _KINDS.items() for error_type in error_types}


class InvalidValue(ValueError):
    """For a validator to raise when the fault lies further in than the value that it checks."""

    def __init__(self, problem: str, *location: str | int) -> None:
        super().__init__(problem)
        self.location = location


class Model(BaseModel):
    """A field's docstring is its description in the JSON Schema. A validator's ValueError is shown as it is."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: object) -> object:
        if isinstance(data, Mapping) and cls.model_config["extra"] == "forbid":
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in known:
                    raise InvalidValue(f"there is no key {key!r}. {spelling(str(key), known)}", key)
        return data


def validated(model_class: type[_Checked], data: object, source: str | Callable[[Location], str]) -> _Checked:
    """`source` names the file, and the keys follow it. A function may name the place instead, such as by its line."""
    try:
        return model_class.model_validate(data)
    except ValidationError as error:
        location, problem = _first_problem(error.errors(), data)
        place = source(location) if callable(source) else ": ".join(filter(None, (source, _dotted(location))))
        raise InputError(f"{place}: {problem}") from None


def _first_problem(errors: Sequence[ErrorDetails], data: object) -> tuple[Location, str]:
    """A union gives an error for each of its forms. The form that got furthest into the value is the one meant."""
    located = [(_location(each, data), each) for each in errors]
    first = located[0][0]
    location = max((at for at, _ in located if at[: len(first)] == first), key=len)
    here = [each for at, each in located if at == location]
    if specific := [each for each in here if each["type"] not in _EXPECTED]:
        return location, _sentence(specific[0])
    kinds = dict.fromkeys(_EXPECTED[each["type"]].format_map(each.get("ctx", {})) for each in here)
    given = here[0]["input"]
    if [each["type"] for each in here] == ["literal_error"] and isinstance(given, str):
        choices = [word.strip("' ") for word in next(iter(kinds)).replace(" or ", ",").split(",")]
        return location, f"{_shown(given)} is not allowed here. {spelling(given, choices)}"
    return location, f"expected {' or '.join(kinds)}, not {_shown(given)}"


def _sentence(error: ErrorDetails) -> str:
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error" | "assertion_error":
            return str(context["error"])
        case "missing":
            return f"{error['loc'][-1]!r} is missing"
        case "too_short" | "string_too_short" if context["min_length"] == 1:
            return "it must not be empty"
        case "too_short":
            return f"it needs at least {context['min_length']} items"
        case "too_long":
            return f"it takes at most {context['max_length']} items"
    return f"{_shown(error['input'])} is not allowed here"


def _location(error: ErrorDetails, data: object) -> Location:
    cause = error.get("ctx", {}).get("error")
    steps = error["loc"][:-1] if error["type"] == "missing" else error["loc"]
    steps += cause.location if isinstance(cause, InvalidValue) else ()
    return tuple(step for step, _ in follow(data, steps))


def follow(data: object, steps: Iterable[str | int]) -> Iterator[tuple[str | int, object]]:
    """Each step as the user wrote it, and its value. Steps of pydantic's own, such as a union's form, are left out."""
    for step in steps:
        if isinstance(data, Mapping):
            exact = [key for key in data if key == step]
            for key in (exact or [key for key in data if str(key).lower() == step])[:1]:
                yield key, (data := data[key])
        elif isinstance(data, list | tuple) and isinstance(step, int) and step < len(data):
            yield step, (data := data[step])


def _dotted(location: Location) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in location).removeprefix(".")


def _shown(value: object) -> str:
    if isinstance(value, Mapping | list | tuple):
        return "a mapping" if isinstance(value, Mapping) else "a list"
    return "an empty value" if value is None else repr(value[:40] if isinstance(value, str) else value)
