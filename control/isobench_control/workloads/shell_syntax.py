"""A command is split into words and run by no shell, so a shell's syntax in it would become arguments."""

import json
import re
import shlex
from collections.abc import Sequence

from isobench_control.errors import Refusal

_QUOTED = r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\""""
_FIELD = r"\{\{|\{[^{}]*\}"
_SYNTAX = re.compile(r"[&|;<>]+|[`\n]|\$(?:[({?$!#@*]|\w+)|(?<!\S)#")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")


def _split(line: str) -> list[str]:
    """shlex would keep the line break that a backslash takes away."""
    return shlex.split(re.sub(_QUOTED, lambda found: "" if found[0] == "\\\n" else found[0], line, flags=re.DOTALL))


def words(command: object) -> list[str]:
    """Of a line or a list. Raises ValueError with what was expected."""
    try:
        found = [str(word) for word in command] if isinstance(command, list) else _split(str(command or ""))
    except ValueError as error:
        raise ValueError(f"a command ({str(error).lower()})") from None
    if not found or any("\0" in word for word in found):
        raise ValueError("a command, as in -e 'command_line=\"sleep 1\"'")
    return found


def refuse_unquoted(name: str, line: str, *, has_fields: bool = False) -> None:
    """What is in double quotes is left alone, since it is often the script of `sh -c`."""
    line, hidden = line.strip(), f"{_QUOTED}|{_FIELD}" if has_fields else _QUOTED
    bare = re.sub(hidden, lambda found: "{" if found[0] == "{{" else "-", line, flags=re.DOTALL)
    if not (found := _SYNTAX.search(bare)):
        return
    what = "line break" if found[0] == "\n" else found[0]
    listed = ["sh", "-c", line]
    typed = json.dumps(listed if has_fields else {name: listed}, ensure_ascii=False)
    raise Refusal(
        f"{name} has an unquoted {what}, and no shell runs it. If that is an argument, quote it. For a shell, write:\n"
        f"  {shlex.join(listed)}\n"
        + (f"or as a list: {typed}" if has_fields else f"or on the command line: -e {shlex.quote(typed)}")
    )


def refuse_no_program(name: str, words: Sequence[str]) -> None:
    if words and _ASSIGNMENT.match(words[0]):
        raise Refusal(
            f"{name} starts by setting a variable, and no shell runs it. Write: {shlex.join(['env', *words])}"
        )
    if words and re.match(r"[^\s/]+\s", words[0]):
        raise Refusal(
            f"{name} would run a program named {words[0]!r}. Give one line, or a list of its words."
            " Several commands are a list of such lists."
        )
