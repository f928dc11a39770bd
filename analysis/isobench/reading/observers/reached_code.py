"""A set of the kernel's functions or lines, small enough to keep for every case on every platform."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class ReachedCode:
    bits: dict[str, int] = field(default_factory=dict)
    """By file, a bit for each line; or by function, 1."""

    def __len__(self) -> int:
        return sum(each.bit_count() for each in self.bits.values())

    def __or__(self, other: "ReachedCode") -> "ReachedCode":
        return ReachedCode(self.bits | {name: each | self.bits.get(name, 0) for name, each in other.bits.items()})

    def __and__(self, other: "ReachedCode") -> "ReachedCode":
        return ReachedCode({name: each & other.bits[name] for name, each in self.bits.items() if name in other.bits})

    def directories(self) -> list[str]:
        return sorted({name.partition("/")[0] for name in self.bits})

    def within(self, directory: str) -> "ReachedCode":
        prefix = f"{directory.strip('/')}/"
        return ReachedCode({name: each for name, each in self.bits.items() if f"{name}/".startswith(prefix)})
