"""The `metrics` of a workload file, as a user writes them."""

import re
from typing import Annotated, Any, Literal, Self

import jmespath
from pydantic import BeforeValidator, ConfigDict, Field, WithJsonSchema, field_validator, model_validator

from isobench.models import InvalidValue, Model
from isobench_model.units import unprefixed

_SWITCH = {"anyOf": [{"type": "boolean"}, {"enum": [0, 1, "true", "false", "yes", "no", "on", "off"]}]}


class Metric(Model):
    """A number that is read from the command's output."""

    model_config = ConfigDict(
        serialize_by_alias=True,
        json_schema_extra={
            "oneOf": [{"required": ["pattern"]}, {"required": ["json"]}],
            "anyOf": [
                {"required": ["unit"]},
                {"required": ["pattern"], "properties": {"pattern": {"pattern": r"\(.*\("}}},
            ],
        },
    )

    pattern: Annotated[str, WithJsonSchema({"type": "string", "pattern": r"\("})] = ""
    """A regular expression that matches once, with a group around the whole number. That group or a second may take
    its unit too."""
    path: str = Field("", alias="json")
    """In place of a pattern, the number's path in JSON output, such as results[0].mean. The language is JMESPath."""
    unit: str = ""
    """s, B, B/s, bit/s, op/s, FLOP/s, %, count or ratio. A prefix is converted, as in ms, MB/s or MiB/s."""
    headline: Annotated[bool, WithJsonSchema(_SWITCH)] = True
    """Whether the metric leads the report and counts in the gate."""
    better: Annotated[Literal["higher", "lower"], BeforeValidator(lambda word: str(word).strip().lower())] | None = None
    """Which direction is an improvement, if the unit does not tell."""

    @field_validator("pattern", mode="before")
    @classmethod
    def _check_pattern(cls, pattern: object) -> str:
        try:
            groups = re.compile(str(pattern)).groups
        except re.error as error:
            raise ValueError(f"it is {pattern!r}; it must be a regular expression ({error}).") from None
        if groups not in (1, 2):
            raise ValueError(
                f"it is {pattern!r}; it must be a regular expression with one group, in parentheses, around the value,"
                " and at most one more, around its unit."
            )
        return str(pattern)

    @field_validator("path", mode="before")
    @classmethod
    def _check_path(cls, given: object) -> str:
        path = re.sub(r"^\$?\.?", "", str(given).strip())  # as JSONPath and jq start theirs
        try:
            jmespath.compile(path)
        except ValueError:
            raise ValueError(
                f'it is {given!r}; it must be a path such as jobs[0].mean. A key such as "99.9" needs its quotes.'
            ) from None
        return path

    @field_validator("unit", mode="before")
    @classmethod
    def _check_unit(cls, unit: object) -> str:
        try:
            unprefixed(str(unit))
        except ValueError as expected:
            raise ValueError(f"it is {unit!r}; it must be {expected}.") from None
        return str(unit)

    @model_validator(mode="after")
    def _check_parts(self) -> Self:
        if bool(self.pattern) == bool(self.path):
            raise InvalidValue("give either 'pattern' or 'json'")
        if not self.unit and re.compile(self.pattern).groups != 2:
            raise InvalidValue("'unit' is missing")
        return self


def _lower_keys(given: Any) -> Any:
    if not isinstance(given, dict):
        return given
    if len(lowered := {str(key).strip().lower(): value for key, value in given.items()}) < len(given):
        raise ValueError(f"two of the keys {', '.join(given)} differ only in their letter case. Remove one.")
    return lowered


Metrics = dict[str, Annotated[Metric, BeforeValidator(_lower_keys)]]
