"""Splits measurements into series: runs that measured the same thing, and so may be pooled."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from isobench.measurements import UNKNOWN_POSITION
from isobench.setups import SETUP
from isobench.stats import Floats

# Other flags say that something else was measured. This one is the luck of a run, and to set such runs apart
# would be to drop outliers.
POOLED_FLAG = "noisy"

Item = TypeVar("Item")
Label = TypeVar("Label", bound=Hashable)


class Key(NamedTuple):
    campaign: str
    node: str
    benchmark: str
    case: str
    metric: str
    platform: str


@dataclass(frozen=True)
class Series:
    key: Key
    unit: str
    better: str
    condition: frozenset[str]
    """The flags that every run carries, `noisy` aside."""
    headline: bool
    values: Floats
    """One for each trial, in run order."""
    noisy: tuple[bool, ...]
    repetitions: Floats
    readings: Floats
    """More than the values where trials printed the metric several times."""
    renumbered: bool
    """Whether runs share a repetition number, as they do when rows are pasted twice or a setting has no column."""
    setup: str = ""

    @property
    def flags(self) -> list[str]:
        return sorted(self.condition | {POOLED_FLAG} if any(self.noisy) else self.condition)


def split_series(measurements: pd.DataFrame) -> list[Series]:
    """Series in the order in which their first rows stand."""
    flags = {text: frozenset(filter(None, map(str.strip, text.split(";")))) for text in measurements["flags"].unique()}
    conditions = {text: ";".join(sorted(names - {POOLED_FLAG})) for text, names in flags.items()}
    labels = measurements[[*Key._fields, "unit", "better"]].assign(condition=measurements["flags"].map(conditions))
    labels[SETUP] = measurements[SETUP].fillna("") if SETUP in measurements else ""
    groups = labels.groupby(list(labels.columns), sort=False, dropna=False).ngroup().to_numpy()
    values = measurements["value"].to_numpy(dtype=float)
    positions = measurements["position"].to_numpy(dtype=float, na_value=np.nan)
    repetitions = measurements["repetition"].to_numpy(dtype=float, na_value=np.nan)
    noisy = measurements["flags"].map({text: POOLED_FLAG in names for text, names in flags.items()}).to_numpy(bool)
    headline = measurements["headline"].to_numpy(bool) if "headline" in measurements else np.ones(len(values), bool)

    order = np.lexsort((repetitions, positions, groups))
    same_trial = (np.diff(positions[order], prepend=np.nan) == 0) & (np.diff(repetitions[order], prepend=np.nan) == 0)
    repeats = np.empty(len(order), dtype=bool)
    repeats[order] = same_trial & (positions[order] != UNKNOWN_POSITION)
    starts = np.flatnonzero(np.diff(groups[order], prepend=-1))
    firsts = labels.iloc[order[starts]].to_numpy(dtype=object).tolist()
    series = []
    for (*key, unit, better, condition, setup), rows in zip(firsts, np.split(order, starts)[1:], strict=True):
        trial_values, trials = _one_value_per_trial(readings := values[rows], repeats[rows])
        first_rows = rows[trials]
        series.append(
            Series(
                key=Key(*key),
                unit=unit,
                better=better,
                condition=frozenset(filter(None, condition.split(";"))),
                headline=bool(headline[rows[0]]),
                values=trial_values,
                noisy=tuple(noisy[first_rows].tolist()),
                repetitions=repetitions[first_rows],
                readings=readings,
                renumbered=len(set(repetitions[rows].tolist())) < len(trials),
                setup=setup,
            )
        )
    return series


def _one_value_per_trial(values: Floats, repeats: NDArray[np.bool_]) -> tuple[Floats, list[int]]:
    """Readings from one sandbox are not independent, so counting each as a run would make intervals too narrow."""
    firsts = [0, *(index for index, repeat in enumerate(repeats.tolist()) if index and not repeat)]
    if len(firsts) < len(values):
        values = np.array([np.median(trial) for trial in np.split(values, firsts[1:])])
    return values, firsts


def representative(candidates: list[Series]) -> Series:
    """Of one key's series under different flags, that with the most runs, and then the fewest flags."""
    return max(candidates, key=lambda series: (len(series.values), -len(series.condition)))


def grouped(labelled: Iterable[tuple[Label, Item]]) -> dict[Label, list[Item]]:
    groups: dict[Label, list[Item]] = defaultdict(list)
    for label, item in labelled:
        groups[label].append(item)
    return dict(groups)
