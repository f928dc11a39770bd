"""The `{name}` fields and the expressions of a declaration. Settings go into them as data, never as templates."""

from functools import cache
from typing import Any

from jinja2 import StrictUndefined, TemplateError, Undefined, meta
from jinja2.sandbox import SandboxedEnvironment

from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_model.spelling import spelling

_EXPRESSIONS = SandboxedEnvironment(undefined=StrictUndefined)
_BRACES = "If the brace is a part of the command, write two: {{ or }}."


def fill(text: object, fields: Json) -> str:
    try:
        return str(text).format_map(fields)
    except KeyError as error:
        raise Refusal(
            f"{text!r} has the field {error}, but there is no such setting. {spelling(error.args[0], fields)} {_BRACES}"
        ) from None
    except (ValueError, IndexError, AttributeError, TypeError) as error:
        raise Refusal(f"{text!r} cannot be filled in ({error}). {_BRACES}") from None


def fill_words(words: list[str] | None, fields: Json) -> list[str]:
    """A word that is only a field, for a list, becomes the list's words."""
    filled: list[str] = []
    for word in words or []:
        listed = fields.get(word[1:-1]) if word.startswith("{") else None
        filled += map(str, listed) if isinstance(listed, list) else [fill(word, fields)]
    return filled


def evaluate(expression: object, fields: Json) -> Any:
    try:
        value = _compiled(str(expression))(fields)
        return str(value) if isinstance(value, Undefined) else value  # which raises, with the name
    except (TemplateError, ArithmeticError, TypeError) as error:
        raise Refusal(f"The expression {expression!r} fails: {error}") from None


@cache
def fields_in(expression: str) -> set[str]:
    try:
        return meta.find_undeclared_variables(_EXPRESSIONS.parse(f"{{{{ {expression} }}}}"))
    except TemplateError as error:
        raise Refusal(f"The expression {expression!r} fails: {error}") from None


@cache
def _compiled(expression: str) -> Any:
    return _EXPRESSIONS.compile_expression(expression, undefined_to_none=False)
