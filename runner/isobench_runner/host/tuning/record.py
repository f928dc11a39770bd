"""Setting knobs, after recording what they held. The record outlives a runner that is killed."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from isobench_model.codec import Json
from isobench_model.knobs import KNOBS

from ...errors import Refused
from ..files import read_json, write_json
from .knobs import KINDS, Knob, Places

_RECORD = "tuning.json"


class Tuner:
    def __init__(self, prefix: Path, sandbox_cpus: Collection[int] = (), root: Path = Path("/")) -> None:
        self._record, self._boot_id = prefix / _RECORD, root / "proc/sys/kernel/random/boot_id"
        kinds = {kind.name: kind for kind in KINDS}
        self._knobs = {name: kinds[name](root, sandbox_cpus) for name in KNOBS}

    def audit(self) -> Json:
        """The `value` and `choices` of each knob that the node has."""
        return {
            name: {"value": knob.show(places), "choices": knob.choices(places)}
            for name, knob in self._knobs.items()
            if (places := knob.read())
        }

    def apply(self, wanted: dict[str, str]) -> None:
        saved: dict[str, list[tuple[str, str]]] = {}
        for name, knob in self._knobs.items():
            if name not in wanted:
                continue
            if not (places := knob.read()):
                raise Refused(f"The node has no {name} to tune.")
            saved[name] = list(places.items())
            write_json(self._record, {"boot_id": self._boot_id.read_text(), "saved": saved})
            if problems := _write(knob, knob.target(wanted[name], places)):
                raise Refused(f"tuning_{name} cannot be set to {wanted[name]}: {problems[0]}")
        if astray := self.astray(wanted):
            raise Refused(f"The node did not take its tuning: {astray}.")

    def astray(self, wanted: dict[str, str]) -> str:
        """Which knobs are not as wanted, if any."""
        found = []
        for name, value in wanted.items():
            knob = self._knobs[name]
            places = knob.read()
            # A value may have two names, as the deepest C-state and `all` do.
            if (now := knob.show(places)) != value and not knob.target(value, places).items() <= places.items():
                found.append(f"{name} is {now}, not {value}")
        return "; ".join(found)

    def restore(self) -> list[str]:
        """Returns what could not be put back. A reboot has put back everything."""
        record, problems = read_json(self._record), []
        if record and record["boot_id"] == self._boot_id.read_text():
            for name, knob in reversed(self._knobs.items()):
                problems += _write(knob, dict(record["saved"].get(name, [])))
        self._record.unlink(missing_ok=True)
        return problems


def _write(knob: Knob, places: Places) -> list[str]:
    problems = []
    for place, text in places.items():
        try:
            if knob.get(place) not in (text, None):
                knob.put(place, text)
        except OSError as error:
            problems.append(f"{place} did not take {text} ({error.strerror or error})")
    return problems
