"""How many host system calls a sandbox made, and how many its seccomp filters allow."""

from collections import Counter

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import Reading
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.documents import Document
from isobench.reading.observers import bpftrace, seccomp
from isobench.reading.observers.observer import Observation, Observer, Tally

_COUNTS, _POLICY = "observer-syscalls.json", "observer-seccomp.json"


def read(trial: Trial, outcome: Outcome) -> Observation:
    policy = Document.from_json(read_text(trial.output(_POLICY)), _POLICY)
    table = policy.child("numbers")
    names = {table.get(name, int): name for name in table.content}
    threads = [Document.of(each, _POLICY) for each in policy.get("threads", list)]
    if not names or not threads:
        raise InputError(f"{_POLICY}: it lists no system call, or no thread")
    allowed = frozenset[int]().union(*(_allowed(thread, frozenset(names)) for thread in threads))
    by_number = {str(number): name for number, name in names.items()}
    made: Counter[str] = Counter()
    for message in bpftrace.messages(trial.output(_COUNTS), "map"):
        calls = message.child("data").child("@calls")
        # A call that a tracer has taken over arrives as -1.
        made.update({by_number.get(key, f"#{key}"): calls.get(key, int) for key in calls.content if key != "-1"})
    if not made:
        raise InputError("bpftrace recorded no system call for the sandbox, so the tracing did not work")
    counts = {"syscalls_made": len(made), "syscalls_allowed": len(allowed)}
    readings = [Reading("", metric, count, "count", "lower") for metric, count in counts.items()]
    others = {"syscalls_denied": len(names) - len(allowed), "syscalls_total": made.total()}
    readings += [Reading("", metric, count, "count", "") for metric, count in others.items()]
    unfiltered = sum(not thread.get("filters", list) for thread in threads)
    facts = {
        "seccomp": "no filter" if unfiltered == len(threads) else "a thread has none" if unfiltered else "filtered"
    }
    tallies = {"made": Tally(made), "allowed": Tally(Counter(names[number] for number in allowed))}
    return Observation(readings, frozenset(counts), facts, tallies)


def _allowed(thread: Document, numbers: frozenset[int]) -> frozenset[int]:
    return numbers.intersection(*(seccomp.allowed(str(each), numbers) for each in thread.get("filters", list)))


OBSERVER = Observer(
    read=read,
    metrics=("syscalls_made", "syscalls_allowed", "syscalls_denied", "syscalls_total"),
    slows_the_trial=True,
    needs=("bpf", "ptrace"),
    needs_tools_image=True,
)
