"""What a parser is, and what it returns."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from isobench.parsers.tool_output import ToolOutput

Better = Literal["higher", "lower", ""]


@dataclass(frozen=True)
class Reading:
    case: str
    metric: str
    value: float
    unit: str
    better: Better


@dataclass(frozen=True)
class Parser:
    signature: str
    """A pattern that this tool's output has and other tools' lacks."""
    failure: str | None
    """A pattern for lines after which no number in the output can be trusted."""
    read: Callable[[ToolOutput], Iterable[Reading]]
    headline: frozenset[str]
    check: Callable[[ToolOutput], None] | None = None
    """Refuses a run whose figures contradict each other."""
    in_flight: Callable[[ToolOutput, float | None], float | None] | None = None
    """The mean number of requests in flight, given the seconds that the tool was asked to run."""


def case_name(*words: str, **settings: object) -> str:
    """Names a configuration, so that runs which differ in it are never pooled: `GET clients=50`."""
    known = [f"{name}={value}" for name, value in settings.items() if value is not None]
    return " ".join(filter(None, [*words, *known]))
