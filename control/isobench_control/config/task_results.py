"""Records that come back from a task. Ansible puts keys of its own beside theirs, such as `changed`."""

from dataclasses import fields
from typing import TypeVar

from isobench_control.config.variables import Json
from isobench_model.codec import Record

_Returned = TypeVar("_Returned", bound=Record)


def returned(kind: type[_Returned], result: Json) -> _Returned:
    return kind.from_json({each.name: result[each.name] for each in fields(kind) if each.name in result})
