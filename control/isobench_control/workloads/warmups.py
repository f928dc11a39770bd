"""What a declaration's `warmup` asks for: so many runs of the command, so much time of it, or another command."""

import contextlib
import re

from isobench_control.config import values
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.workloads.templates import fill_words
from isobench_model.plan import Warmup

_MOST_RUNS = 1000


def setting(value: object) -> str:
    if (warmup := read([word := str(value).replace(" ", "")])) and warmup.command:
        raise ValueError("a number of runs, or a time with its unit, such as 10s")
    return word


def read(words: list[str]) -> Warmup | None:
    amount = "".join(words).lower()
    if amount in ("", "0", "0s", "false", "no", "off"):
        return None
    if amount in ("true", "yes", "on"):
        return Warmup()
    if re.fullmatch(r"-?[\d.]+", amount):
        if not amount.isdecimal() or int(amount) > _MOST_RUNS:
            raise Refusal(
                f"The warm-up is {amount}; it must be up to {_MOST_RUNS} runs, or a time with its unit, as in 10s."
            )
        return Warmup(runs=int(amount))
    with contextlib.suppress(ValueError):
        return Warmup(seconds=values.seconds(amount))
    return Warmup(command=words)


def is_asked_for(words: list[str] | None, settings: Json) -> bool:
    try:
        return read(fill_words(words, settings)) is not None
    except Refusal:  # it has a field that only the node fills in, or a fault that is told with its case
        return True
