"""Amounts as people type them in a limit, such as 20k, 300 ms or 9Gbit/s."""

import re
from decimal import Decimal

Amount = dict[str, float]
"""Its value in each unit of a metric for which it can stand."""

EXAMPLES = {
    **{"s": "300ms", "B": "64MiB", "B/s": "500MB/s", "bit/s": "9Gbit/s", "op/s": "20k", "FLOP/s": "50GFLOP/s"},
    **{"%": "1%", "count": "100", "ratio": "0.9"},
}
NUMBER = r"(?:(?:\d{1,3}(?:[ _]\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,2})?"
# A time or a size without its unit is never taken as seconds or bytes: `< 300`, meant as ms, would pass anything.
_PLAIN = ("op/s", "count", "ratio")
_WITH_A_PREFIX_ALONE = ("op/s", "count", "bit/s", "FLOP/s")
_SECONDS = {
    r"ns|nsecs?|nanoseconds?": "1e-9",
    r"[uμ](?:s|secs?)|microseconds?": "1e-6",  # casefold turns the micro sign into this mu
    r"ms|msecs?|milliseconds?": "1e-3",
    r"s|secs?|seconds?": "1",
    r"mins?|minutes?": "60",
    r"h|hours?": "3600",
}
_POWERS = {"": 0, "k": 1, "m": 2, "g": 3, "t": 4}
_A_SECOND = r"/(?:s|sec|second)"
_OPERATIONS = rf"(?:ops?|req|reqs|requests|events|transactions|queries|)(?:{_A_SECOND})|iops|ops|rps|qps|tps|fps"


def amount(text: str) -> Amount:
    """Raises ValueError with the cause."""
    if re.search(r"\d,\d", text):
        raise ValueError("a comma in a number may part thousands or decimals. Write 20000, 20k or 1.5")
    if not (found := re.fullmatch(rf"({NUMBER})([^\d.]*)", text.strip())):
        raise ValueError(f"{text.strip()!r} is no number from 0 up with a unit, such as 20k or 300ms")
    number, unit = Decimal(re.sub("[ _]", "", found[1])), found[2].replace(" ", "")
    factors = dict.fromkeys(EXAMPLES, Decimal(1)) if not number and not unit else _factors(unit)
    return {name: float(number * factor) for name, factor in factors.items()}


def _factors(unit: str) -> dict[str, Decimal]:
    folded = unit.casefold()
    if not unit:
        return dict.fromkeys(_PLAIN, Decimal(1))
    if folded in ("%", "percent"):
        return {"%": Decimal(1), "ratio": Decimal("0.01")}
    if seconds := next((each for spellings, each in _SECONDS.items() if re.fullmatch(spellings, folded)), None):
        return {"s": Decimal(seconds)}
    if found := re.fullmatch(rf"([kmgt]?)({_OPERATIONS}|)", folded):
        if unit.startswith("m"):
            raise ValueError("m may be milli, minutes or a million. Write ms, min or M")
        return dict.fromkeys(["op/s"] if found[2] else _WITH_A_PREFIX_ALONE, Decimal(1000) ** _POWERS[found[1]])
    if found := re.fullmatch(rf"([kmgt]?)(?:flops|flops?{_A_SECOND})", folded):
        return {"FLOP/s": Decimal(1000) ** _POWERS[found[1]]}
    if data := re.fullmatch(rf"(?:([kmgt])(i?))?(b|bytes?|bits?)({_A_SECOND}|ps|)", unit, re.IGNORECASE | re.ASCII):
        return _of_data(unit, data[1] or "", bool(data[2]), data[3], data[4])
    raise ValueError(
        f"{unit!r} is no unit that isobench knows. It takes ns, us, ms, s, min, k, M, G, IOPS, op/s, MB, MiB, MB/s,"
        " MiB/s, Gbit/s, GFLOP/s, % and their like"
    )


def _of_data(unit: str, prefix: str, is_binary: bool, word: str, per: str) -> dict[str, Decimal]:
    factor = Decimal(1024 if is_binary else 1000) ** _POWERS[prefix.lower()]
    is_bits = word.lower().startswith("bit") or (word, per) == ("b", "ps")
    if not per:
        return {"B": factor / 8 if is_bits else factor}
    if is_bits:
        return {"bit/s": factor, "B/s": factor / 8}
    if word == "b" and prefix.isupper() and not is_binary:
        return {"bit/s": factor}  # as networks are rated; of a disk, people write it for bytes
    if (word == "b" and not (is_binary and prefix.islower())) or (word, per) == ("B", "PS"):
        prefix = prefix.upper() + "i" * is_binary
        raise ValueError(f"{unit} may be bits or bytes. Write {prefix}bit/s or {prefix}B/s")
    return {"B/s": factor, "bit/s": factor * 8}
