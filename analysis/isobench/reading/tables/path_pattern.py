"""Patterns such as `{platform}/fio-{case}-{repetition}.json`, which say what the parts of a file's path mean."""

import re

from isobench.errors import InputError
from isobench.parsers import TOOLS

FIELDS = ("platform", "tool", "benchmark", "case", "node", "repetition")
_TOKEN = r"(\{[^{}/]*\}|\*\*/|\*)"


class PathPattern:
    def __init__(self, text: str) -> None:
        self.text = text
        parts = re.split(_TOKEN, text.removeprefix("./"))
        if any(brace in literal for literal in parts[::2] for brace in "{}"):
            raise self._error("a brace has no partner")
        self.fields = [token[1:-1].partition(":")[0] for token in parts[1::2] if token.startswith("{")]
        for field in self.fields:
            if field not in FIELDS:
                raise self._error(f"there is no field {{{field}}}; choose from {', '.join(FIELDS)}")
            if self.fields.count(field) > 1:
                raise self._error(f"{{{field}}} appears twice; write * for one of them")
        if "platform" not in self.fields:
            raise self._error("it must say which part of the path is the platform, as in '{platform}/*.json'")
        # Where taking as little and as much as possible disagree, a path has two readings.
        self._shortest = re.compile("".join(_expression(part, "?") for part in parts))
        self._longest = re.compile("".join(_expression(part, "") for part in parts))

    def match(self, path: str) -> dict[str, str] | None:
        shortest, longest = self._shortest.fullmatch(path), self._longest.fullmatch(path)
        if not shortest or not longest:
            return None
        for field in self.fields:
            if shortest[field] != longest[field]:
                raise self._error(
                    f"in {path}, the {field} could be {shortest[field]!r} or {longest[field]!r}; "
                    "spell out more of the name, or list the platforms, as in {platform:native,gvisor-kvm}"
                )
        return shortest.groupdict()

    def _error(self, cause: str) -> InputError:
        return InputError(f"pattern {self.text!r}: {cause}")


def _expression(part: str, laziness: str) -> str:
    if part == "**/":
        return f"(?:[^/]+/)*{laziness}"
    if part == "*":
        return f"[^/]*{laziness}"
    if not part.startswith("{"):
        return re.escape(part)
    field, _, listed = part[1:-1].partition(":")
    choices = re.split(", *", listed) if listed else TOOLS if field == "tool" else ()
    if choices:  # longest first, so that `gvisor` does not claim the files of `gvisor-kvm`
        return f"(?P<{field}>{'|'.join(map(re.escape, sorted(choices, key=len, reverse=True)))})"
    if field == "repetition":
        return r"(?<![0-9])(?P<repetition>[0-9]{1,9})(?![0-9])"
    return f"(?P<{field}>[^/]+{laziness})"
