"""What a parser is, and what it returns."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from isobench.parsers.tool_output import ToolOutput

Better = Literal["higher", "lower", ""]


@dataclass(frozen=True)
class Reading:
    case: str
    metric: str
    value: float
    unit: str
    better: Better


class IoTotals(NamedTuple):
    """What a tool asked of the disk."""

    read_bytes: int
    read_requests: int
    write_bytes: int
    write_requests: int


@dataclass(frozen=True)
class Parser:
    """A module of this package that names one `PARSER` is a parser. The tool's name is the module's, with - for _."""

    signature: str
    """A pattern that this tool's output has and other tools' lacks."""
    failure: str | None
    """A pattern for lines after which no number in the output can be trusted."""
    read: Callable[[ToolOutput], Iterable[Reading]]
    metrics: tuple[str, ...]
    """All that it can give, so that a claim about any other is refused. They may hold wildcards."""
    headline: frozenset[str]
    check: Callable[[ToolOutput], None] | None = None
    """Refuses a run whose figures contradict each other."""
    in_flight: Callable[[ToolOutput, float | None], float | None] | None = None
    """The mean number of requests in flight, given the seconds that the tool was asked to run."""
    io_totals: Callable[[ToolOutput], IoTotals] | None = None
    """For a tool that counts its own I/O, which is then compared with what the device served."""
    is_buffered: Callable[[ToolOutput], bool] | None = None
    """Whether the output shows that the tool asked for no direct I/O."""
    includes: tuple[str, ...] = ()
    """For a suite: the tools whose output is a part of its own."""
    parts: Mapping[str, "Parser"] = field(default_factory=dict)
    """For a suite: by name, parsers that each read one of its benchmarks."""


def case_name(*words: str, **settings: object) -> str:
    """Names a configuration, so that runs which differ in it are never pooled: `GET clients=50`."""
    known = [f"{name}={value}" for name, value in settings.items() if value is not None]
    return " ".join(filter(None, [*words, *known]))


def latency_metrics(*prefixes: str) -> tuple[str, ...]:
    return tuple(f"{prefix}latency_{kind}" for prefix in prefixes for kind in ("mean", "min", "max", "p[0-9]*"))
