"""A stretch of a tool's output that knows its line numbers, so that every refusal can name its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from isobench.errors import InputError

_EXCERPT_LENGTH = 160
_TERMINAL_CODE = r"\x1b\[[\d;?]*[A-Za-z]"  # such as the colours that tools print under `docker run -t`


@dataclass(frozen=True)
class ToolOutput:
    """In all patterns, `^` and `$` match at each line."""

    text: str
    first_line: int = 1

    @staticmethod
    @lru_cache(maxsize=1)  # a trial's readings, its flags and its checks all ask for the same output in turn
    def of_output(text: str) -> "ToolOutput":
        text = re.sub(_TERMINAL_CODE, "", text.replace("\ufeff", ""))  # joined files have a byte-order mark each
        # A lone carriage return starts a progress update, and a serial console doubles those ahead of a line feed.
        text = re.sub(r"\r\r?\n?", "\n", text)
        if " \n" in text or "\t\n" in text:  # lines copied from a terminal are padded
            text = re.sub(r"(?<![ \t])[ \t]+\n", "\n", text)
        return ToolOutput(text)

    def find(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.text, re.MULTILINE)

    def find_all(self, pattern: str) -> Iterator[re.Match[str]]:
        return re.finditer(pattern, self.text, re.MULTILINE)

    def value(self, pattern: str) -> str | None:
        """The pattern's first group, if the text has it."""
        match = self.find(pattern)
        return match[1] if match else None

    def require(self, pattern: str, what: str) -> re.Match[str]:
        if match := self.find(pattern):
            return match
        raise self.lacks(what)

    def refuse(self, pattern: str, cause: str) -> None:
        if match := self.find(pattern):
            raise self.error(f"{cause}: {self.excerpt(match.start())}", match.start())

    def sections(self, opening: str) -> list["ToolOutput"]:
        """One piece from each match to the next. What comes before the first is left out."""
        return self._cut([match.start() for match in self.find_all(opening)])

    def runs(self, opening: str, result: str) -> list["ToolOutput"]:
        """Like `sections`, but also finds runs that were saved without their opening lines."""
        starts: list[int] = []
        awaiting_result = False
        for match in self.find_all(f"(?P<opening>{opening})|{result}"):
            opens = match["opening"] is not None
            if opens or not awaiting_result:
                starts.append(match.start() if opens or starts else 0)
            awaiting_result = opens
        return self._cut(starts)

    def lines(self) -> Iterator["ToolOutput"]:
        """Each with its line feed, whose absence shows that a last number may be cut short."""
        for number, line in enumerate(re.findall(r".*\n|.+", self.text), self.first_line):
            yield ToolOutput(line, number)

    def excerpt(self, offset: int = 0) -> str:
        start = self.text.rfind("\n", 0, offset) + 1
        return repr(self.text[start:].lstrip()[:_EXCERPT_LENGTH].partition("\n")[0].rstrip())

    def error(self, cause: str, offset: int = 0) -> InputError:
        line = self.first_line + self.text.count("\n", 0, offset)
        return InputError(f"line {line}: {cause}")

    def error_at_end(self, cause: str) -> InputError:
        return self.error(cause, len(self.text.rstrip()))

    def lacks(self, what: str) -> InputError:
        return self.error_at_end(f"the run from line {self.first_line} ends without {what}; it failed or was cut off")

    def _cut(self, starts: list[int]) -> list["ToolOutput"]:
        outputs = []
        line, counted_to = self.first_line, 0
        for start, end in pairwise([*starts, len(self.text)]):
            line += self.text.count("\n", counted_to, start)
            counted_to = start
            outputs.append(ToolOutput(self.text[start:end], line))
        return outputs
