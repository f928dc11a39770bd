"""How the user wants figures and tables: which platforms, in what order, under what names, and how wide."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from isobench.errors import InputError
from isobench.reading import platforms

_PER_INCH = {"in": 1, "cm": 2.54, "mm": 25.4, "pt": 72.27}  # TeX's point, in which it prints \columnwidth
_NARROWEST, _WIDEST = 2, 20


@dataclass(frozen=True)
class Presentation:
    chosen: tuple[str, ...] = ()
    """With none, all platforms are shown in their usual order."""
    names: Mapping[str, str] = field(default_factory=dict)
    width: float | None = None
    """In inches."""

    @classmethod
    def of(
        cls, chosen: str | Sequence[str] | None, names: Mapping[str, str] | None, width: str | float | None
    ) -> "Presentation":
        words = chosen.split(",") if isinstance(chosen, str) else chosen or ()
        if chosen is not None and not any(map(str.strip, words)):
            raise InputError("the list of platforms is empty; name some, or leave it out to show all")
        return cls(tuple(filter(None, map(str.strip, words))), names or {}, None if width is None else inches(width))

    def among(self, known: Collection[str]) -> "Presentation":
        """With its platforms spelled as the `known` ones are."""
        spelled = {typed: platforms.spelled_as_in(known, typed) for typed in (*self.chosen, *self.names)}
        for typed, name in spelled.items():
            if name not in known:
                raise InputError(f"the platform {typed!r} has no measurements; choose from {', '.join(sorted(known))}")
        own = replace(
            self,
            chosen=tuple(dict.fromkeys(spelled[typed] for typed in self.chosen)),
            names={spelled[typed]: name.strip() for typed, name in self.names.items()},
        )
        for name, count in Counter(map(own.label, own.chosen or known)).items():
            if count > 1 or not name:
                raise InputError(f"the name {name!r} would not tell its platform from the others; give each its own")
        return own

    def label(self, platform: str) -> str:
        return self.names.get(platform, platform)

    def ordered(self, present: Collection[str], baseline: str | None) -> list[str]:
        if self.chosen:
            return [name for name in self.chosen if name in present]
        return sorted(present, key=lambda name: platforms.rank(name, baseline))


def inches(width: str | float) -> float:
    """A number, as Python's callers may give, is in inches."""
    if isinstance(width, str):
        if not (found := re.fullmatch(r"(\d*[.,]?\d+) ?(in|cm|mm|pt)", width.strip().lower(), re.ASCII)):
            raise InputError(f"the width is {width[:40]!r}; give it with its unit, as in 3.33in, 8.5cm, 85mm or 241pt")
        width = float(found[1].replace(",", ".")) / _PER_INCH[found[2]]
    if not _NARROWEST <= width <= _WIDEST:
        raise InputError(f"the width is {width:.3g} in; it must be from {_NARROWEST} to {_WIDEST} in")
    return width
