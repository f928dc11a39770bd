"""Settings as people type them. Each reader raises ValueError with what it expected."""

import math
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path, PurePosixPath

from ansible.module_utils.parsing.convert_bool import boolean

from isobench_model.sizes import PREFIXES
from isobench_model.sizes import size as size
from isobench_model.sizes import size_label as size_label
from isobench_model.spelling import nearest

_SECONDS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
_NUMBER = r"\d+(?:\.\d+)?"


def integer(value: object, least: int = 1, most: float = math.inf) -> int:
    if not re.fullmatch(r"-?\d+", str(value).strip()) or not least <= int(str(value)) <= most:
        raise ValueError(f"a whole number from {least}" + (f" to {most}" if most < math.inf else ""))
    return int(str(value))


def seconds(value: object) -> float:
    text = str(value).lower().replace(" ", "").replace("min", "m")
    text += "s" if re.fullmatch(_NUMBER, text) else ""
    total = sum(float(amount) * _SECONDS[unit] for amount, unit in re.findall(rf"({_NUMBER})([dhms])", text))
    if not re.fullmatch(rf"({_NUMBER}[dhms])+", text) or total < 0.001:
        raise ValueError("seconds, or a duration such as 90s, 5m or 1h30m")
    return total


def moment(value: object, now: float) -> float:
    """As a Unix time. A time without a zone is the controller's."""
    try:
        return now + seconds(value)
    except ValueError:
        pass
    try:
        when = datetime.fromisoformat(str(value).strip().upper()).timestamp()
    except ValueError:
        raise ValueError("a duration such as 14h, or an ISO 8601 time such as 2030-01-31T18:00Z") from None
    if when <= now:
        raise ValueError("a time in the future")
    return when


def switch(value: object) -> bool:
    try:
        return bool(boolean(value))
    except TypeError:
        raise ValueError("true or false") from None


def choice(value: object, choices: Sequence[str]) -> str:
    known = {choice.lower(): choice for choice in choices}
    if (word := str(value).strip().lower()) not in known:
        match = known.get(nearest(word, known) or "")
        raise ValueError(f"one of {', '.join(choices)}" + (f" (did you mean {match}?)" if match else ""))
    return known[word]


def items(value: object) -> list[object]:
    """`-e name=[a,b]` arrives as text, so brackets and quotes around the items are dropped."""
    if isinstance(value, list):
        return value
    return re.findall(r"[^\s,;\[\]'\"]+", value) if isinstance(value, str) else [value]


def sweep(value: object) -> list[object]:
    """The values of a setting that may be a list. A unit may stand apart from its number."""
    unit_apart = rf"(?<=\d) (?=(?:[{PREFIXES}]i?b?|[bdhs]|min)\b)"
    return items(re.sub(unit_apart, "", value, flags=re.IGNORECASE) if isinstance(value, str) else value)


def local_file(value: object) -> Path:
    if not (path := Path(str(value)).expanduser().absolute()).is_file():
        raise ValueError(f"a file on the controller, and {path} is none")
    return path


def node_folder(value: object) -> str:
    # Mount options and runtimes' flags give commas, colons and quotes a meaning of their own.
    path = PurePosixPath(str(value))
    if not re.fullmatch(r"(/[\w.+@-]+)+", str(path)) or ".." in path.parts:
        raise ValueError("an absolute path of letters, digits and . _ + @ -")
    return str(path)
