"""The profile: perf samples the stacks of the sandbox's processes, and of all that they start."""

from __future__ import annotations

import gzip
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext

from isobench_model.codec import Json

from ..errors import TrialFailed
from ..host import cycles, procfs
from . import go_symbols
from .base import Observer
from .observation import WAIT, Observation

_FREQUENCY = 499  # in step with no timer
_ATTEMPTS = 30
_PRINT = (
    "perf script --input=/tmp/perf.data --fields=comm,period,ip,sym,dso --no-inline --show-lost-events"
    " | gzip --no-name > /results/observer-profile.txt.gz"
)
# When the host takes an interrupt while a guest runs, KVM says where the guest was. That needs no cycle counter.
_GUEST_INTERRUPTED = "(isa == 1 && exit_reason <= 1) || (isa == 2 && (exit_reason == 96 || exit_reason == 97))"
_PRINT_GUEST = "perf script --input=/tmp/guest.data --fields=trace --show-lost-events | gzip --no-name > /results/{}"
_UNNAMED = re.compile(r"\s+([0-9a-f]+) \[unknown\] \(.*/(.*)\)$")
_GUEST = "observer-guest.txt.gz"


@contextmanager
def _recorded(observation: Observation) -> Iterator[Json]:
    with cycles.counting() as counter:
        event = "cycles" if counter else "cpu-clock"
    # With build ids, a file of the tools' image cannot lend its symbols to a sandbox's file of the same name.
    host = [f"--event={event}", f"--freq={_FREQUENCY}", "--call-graph=fp", "--buildid-mmap", "--output=/tmp/perf.data"]
    guest = ["--event=kvm:kvm_exit", f"--filter={_GUEST_INTERRUPTED}", "--output=/tmp/guest.data"]
    first = observation.group.instances[0]
    in_kvm = any(procfs.holds(pid, procfs.VIRTUAL_MACHINE) for pid in first.cgroup.processes())
    # Each guest has its kernel at another address, so only a single one's places can be named.
    of_guest = (
        in_kvm and first.sandbox.runs_linux and len(observation.group.instances) == 1 and not observation.case.starts
    )
    with _attached(observation, guest) if of_guest else nullcontext(), _attached(observation, host):
        yield {"event": event, "frequency": _FREQUENCY}
    observation.run("perf", _PRINT)  # now, while the sandbox's files can still be read
    _name_go_frames(observation)
    if of_guest:
        observation.run("perf", _PRINT_GUEST.format(_GUEST))


@contextmanager
def _attached(observation: Observation, options: list[str]) -> Iterator[None]:
    """perf gives up if a process that it was given has ended, as a service's short-lived child may have."""
    with ExitStack() as stack:
        for attempts_left in reversed(range(_ATTEMPTS)):
            pids = observation.processes()
            command = ["perf", "record", *options, "--no-bpf-event", f"--pid={','.join(map(str, pids))}", "--", *WAIT]
            try:
                stack.enter_context(observation.running("perf", command))
                break
            except TrialFailed:
                if not attempts_left or set(pids) <= set(observation.processes()):
                    raise
        yield


def _name_go_frames(observation: Observation) -> None:
    """perf finds no symbols in a stripped program, such as Debian's runsc."""
    with gzip.open(observation.results / "observer-profile.txt.gz", "rt", errors="replace") as samples:
        frames = {(found[2], int(found[1], 16)) for found in map(_UNNAMED.match, samples) if found}
    if named := go_symbols.names(observation.processes(), frames):
        lines = "".join(f"{address:x}\t{file}\t{name}\n" for (file, address), name in sorted(named.items()))
        (observation.results / "observer-profile-symbols.txt.gz").write_bytes(gzip.compress(lines.encode(), mtime=0))


def _keep_guest_symbols(observation: Observation, _: dict[str, Json]) -> None:
    if (observation.results / _GUEST).exists():
        symbols = observation.group.instances[0].kernel_symbols()
        (observation.results / "observer-guest-symbols.txt.gz").write_bytes(gzip.compress(symbols.encode(), mtime=0))


OBSERVER = Observer(
    watch=_recorded,
    order=40,
    afterwards=_keep_guest_symbols,
    follows_a_start=True,
    slow_to_stop=True,
    needs_guest_symbols=True,
)
