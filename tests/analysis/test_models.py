from typing import Literal

import pytest
from pydantic import Field, field_validator

from isobench import InputError
from isobench.interface.models import Model, validated


class Metric(Model):
    pattern: str
    better: Literal["higher", "lower"] = "higher"

    @field_validator("pattern")
    @classmethod
    def has_a_group(cls, pattern):
        if "(" not in pattern:
            raise ValueError("the pattern needs a group")
        return pattern


class Workload(Model):
    command: str | list[str]
    metrics: dict[str, str | Metric] = Field(default={})
    threads: int = Field(default=1, ge=1)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "expected a mapping of names to values, not a list"),
        ({}, "'command' is missing"),
        ({"comand": "x"}, "comand: there is no key 'comand'. Did you mean command?"),
        ({"command": 3}, "command: expected text or a list, not 3"),
        ({"command": ["x", None]}, "command[1]: expected text, not an empty value"),
        ({"command": "x", "threads": 0}, "threads: expected at least 1, not 0"),
        ({"command": "x", "threads": "many"}, "threads: expected a whole number, not 'many'"),
        ({"command": "x", "metrics": {"rate": {}}}, "metrics.rate: 'pattern' is missing"),
        ({"command": "x", "metrics": {"rate": {"pattern": "x"}}}, "metrics.rate.pattern: the pattern needs a group"),
        (
            {"command": "x", "metrics": {"rate": {"pattern": "(x)", "better": "lowr"}}},
            "metrics.rate.better: 'lowr' is not allowed here. Did you mean lower?",
        ),
    ],
)
def test_an_error_names_the_file_the_place_and_the_cause(data, message):
    with pytest.raises(InputError) as refusal:
        validated(Workload, data, "mine.yml")
    assert str(refusal.value) == f"mine.yml: {message}"
