"""The tables in upstream/, which say by version what a program accepts, and the command lines to hold against them.

A key lists names, and `!` marks one that is required. Its value is a JSON type, `flag`, `LEAST..MOST`, `/PATTERN/`,
a list of choices, a further table, or a list that holds the table of its items. No other name is accepted.
"""

import re
from pathlib import Path

import jsonschema
import pytest
import yaml


def upstream(program, version):
    versions = yaml.safe_load(Path(__file__).with_name("upstream").joinpath(f"{program}.yml").read_text())
    if version not in versions:
        pytest.fail(f"tests/drivers/upstream/{program}.yml lacks {version}. Read that version's source, and add it.")
    return versions[version]


def check(document, table):
    """Also shows that the table would have caught a slip in any of the document's names."""
    validator = jsonschema.Draft202012Validator(_schema(table))
    assert [f"{error.json_path}: {error.message}" for error in validator.iter_errors(document)] == []
    slips = list(_misspelt(document))
    assert slips
    assert [slip for slip in slips if validator.is_valid(slip)] == []


def options(words):
    """By name: True for a flag, the value of `--NAME VALUE` or `--NAME=VALUE`, and a list where there are several."""
    found = {}
    for word in words:
        if word.startswith("--"):
            name, equals, value = word[2:].partition("=")
            values = found.setdefault(name, [])
            values += [value] if equals else []
        else:
            assert found, f"{word} belongs to no option"
            values.append(word)
    return {name: values if values[1:] else _typed(values[0]) if values else True for name, values in found.items()}


def keys(text):
    """Of `KEY=VALUE,KEY=VALUE`."""
    return {key: _typed(value) for key, value in (pair.split("=", 1) for pair in text.split(","))}


def _typed(text):
    return int(text) if text.isdecimal() else text


def _schema(table):
    match table:
        case dict():
            fields = {name: _schema(kind) for names, kind in table.items() for name in names.split()}
            return {
                "type": "object",
                "properties": {name.rstrip("!"): schema for name, schema in fields.items()},
                "required": [name[:-1] for name in fields if name.endswith("!")],
                "additionalProperties": False,
            }
        case [dict() as item]:
            return {"type": "array", "items": _schema(item)}
        case list():
            return {"enum": table}
        case "flag":
            return {"const": True}
    if bounds := re.fullmatch(r"(\d+)\.\.(\d+)", table):
        return {"type": "integer", "minimum": int(bounds[1]), "maximum": int(bounds[2])}
    if pattern := re.fullmatch(r"/(\(\?i\))?(.*)/", table):
        return {"type": "string", "pattern": f"{pattern[1] or ''}^(?:{pattern[2]})$"}
    return {"type": table}


def _misspelt(document):
    """Copies of it, each with one name wrong."""
    if isinstance(document, dict):
        for name, value in document.items():
            yield {f"{key}x" if key == name else key: each for key, each in document.items()}
            yield from (document | {name: slip} for slip in _misspelt(value))
    elif isinstance(document, list) and document:
        yield from ([*document[:-1], slip] for slip in _misspelt(document[-1]))
