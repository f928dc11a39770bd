"""The writable address space that a VMM maps beyond its guest's RAM. This is Agache's memory overhead."""

import re

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import Reading
from isobench.parsers.pmap import mapped
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers.observer import Observation, Observer

_OUTPUT = "observer-mappings.txt"
_MAPPING = re.compile(r"^([0-9a-f]+)-([0-9a-f]+) (\S{4}) ", re.MULTILINE)


def read(trial: Trial, outcome: Outcome) -> Observation:
    if not trial.observed("mappings").get("has_vmm", bool):
        return Observation(facts={"mappings": "left out where there is no VMM"})
    listed = _MAPPING.findall(read_text(trial.output(_OUTPUT), errors="replace"))
    writable = mapped(((int(end, 16) - int(start, 16), access) for start, end, access in listed), "rw")
    if writable < trial.sandbox.guest_memory:
        raise InputError(f"{_OUTPUT}: it does not hold the guest's RAM, so it is not the VMM's")
    overhead = Reading("", "vmm_mapped", writable - trial.sandbox.guest_memory, "B", "lower")
    return Observation([overhead], frozenset({overhead.metric}))


OBSERVER = Observer(read=read, metrics=("vmm_mapped",))
