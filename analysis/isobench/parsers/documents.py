"""JSON inside a tool's output: after warnings and progress lines, and once for each appended run."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from isobench.errors import InputError
from isobench.parsers.tool_output import ToolOutput

# The second form is a document that was cut off right after its brace.
OPENING = r'\{(?=\s*"|\s*\Z)'


@dataclass(frozen=True)
class Node:
    """A place in a document. Asking it for something that is absent or of another type is an input error."""

    content: Any
    line: int
    path: str = ""

    def __contains__(self, key: str) -> bool:
        return isinstance(self.content, dict) and key in self.content

    def __getitem__(self, key: str) -> "Node":
        if key not in self:
            raise self.error(f"has no {key!r}")
        return Node(self.content[key], self.line, f"{self.path}.{key}".removeprefix("."))

    def get(self, *keys: str) -> Any:
        node = self
        for key in keys:
            if key not in node:
                return None
            node = node[key]
        return node.content

    def names(self) -> list[str]:
        if not isinstance(self.content, dict):
            raise self.error("is not a mapping")
        return list(self.content)

    def elements(self) -> list["Node"]:
        if not isinstance(self.content, list):
            raise self.error("is not a list")
        return [Node(element, self.line, f"{self.path}[{index}]") for index, element in enumerate(self.content)]

    def number(self, key: str) -> float:
        value = self.content[key] if key in self else None
        if not isinstance(value, int | float) or isinstance(value, bool) or not abs(value) < 1e300:
            raise self[key].error(f"is {str(value)[:40]!r}, not a finite number")
        return float(value)

    def error(self, cause: str) -> InputError:
        return InputError(f"line {self.line}: {self.path or 'the document'} {cause}")


def json_documents(output: ToolOutput) -> Iterator[Node]:
    opening, decoder = re.compile(OPENING), json.JSONDecoder()
    line, start, end = output.first_line, 0, 0
    while match := opening.search(output.text, end):
        line += output.text.count("\n", start, match.start())
        start = match.start()
        try:
            content, end = decoder.raw_decode(output.text, start)
        except json.JSONDecodeError as error:
            raise output.error(f"the JSON is cut off or damaged ({error.msg})", error.pos) from error
        except (RecursionError, ValueError) as error:
            raise output.error("the JSON is damaged: it nests too deeply or has an endless number", start) from error
        yield Node(content, line)
