"""Where a guest was whenever the host interrupted it, by the guest's own symbols."""

import bisect
import re
from collections import Counter

from isobench.errors import InputError
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers.compressed import records

_USER_SPACE, _UNNAMED = "[user space]", "[kernel, unnamed]"
_EXIT = re.compile(r"\brip (?:0x)?([0-9a-f]+)\b")
_SYMBOL = re.compile(r"([0-9a-f]{16}) [Tt] (\S+)")
_KERNEL_START, _LONGEST_FUNCTION = 1 << 63, 1 << 16


def places(trial: Trial) -> Counter[str]:
    found: Counter[str] = Counter()
    if not (exits := trial.output("observer-guest.txt.gz")).exists():
        return found
    listed = map(_SYMBOL.match, records(trial.output("observer-guest-symbols.txt.gz"), "\n"))
    symbols = sorted({0: _UNNAMED, **{int(each[1], 16): each[2] for each in listed if each}}.items())
    for line in records(exits, "\n"):
        if not (place := _EXIT.search(line)):
            raise InputError(f"{exits.name}: {line.strip()[:80]!r} is not a record of a VM exit")
        address = int(place[1], 16)
        start, name = symbols[bisect.bisect(symbols, address, key=lambda symbol: symbol[0]) - 1]
        found[
            _USER_SPACE if address < _KERNEL_START else name if address - start < _LONGEST_FUNCTION else _UNNAMED
        ] += 1
    return found
