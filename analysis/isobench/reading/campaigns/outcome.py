"""The readings of one trial, from its raw outputs and its line in the journal."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import Reading, headline_metrics, parse_file
from isobench.parsers.tool_output import ToolOutput
from isobench.reading.campaigns import declared_output, lifecycle
from isobench.reading.campaigns.trial import Trial
from isobench_model.plan import Case

ELAPSED = "elapsed"
_MARKER, _EXIT = "time_to_marker", "time_to_exit"
_OVERHEAD = "memory_overhead"


@dataclass
class Outcome:
    readings: list[Reading] = field(default_factory=list)
    by_instance: list[list[Reading]] = field(default_factory=list)
    stdouts: list[Path] = field(default_factory=list)
    """Those that a parser read."""
    facts: dict[str, str] = field(default_factory=dict)

    @property
    def values_by_instance(self) -> list[dict[str, float]]:
        return [{reading.metric: reading.value for reading in readings} for readings in self.by_instance]


def headline(case: Case) -> set[str]:
    named = set(case.headline)
    named = named or declared_output.headline(case) | (headline_metrics(case.parser) if case.parser else set())
    named |= {"latency_p99"} if case.rate and not case.headline else set()  # its throughput is given
    own = {ELAPSED, _MARKER, _EXIT, _OVERHEAD, *lifecycle.HEADLINE}
    return named | {f"total_{name}" for name in named} or own


def read_outcome(trial: Trial) -> Outcome:
    outcome, case, evidence = Outcome(), trial.case, trial.evidence
    for number in range(1, 2 + len(evidence.more_instances)):
        try:
            _add_instance(outcome, case, trial.output, f".{number}" if number > 1 else "")
        except InputError as error:
            raise InputError(f"instance {number}: {error}" if number > 1 else str(error)) from error
    outcome.readings = list(_combined(outcome.by_instance))
    if case.starts:
        outcome.readings += _starts(trial)
    if case.density:
        outcome.readings += lifecycle.of_idle_sandboxes(trial)
        outcome.facts |= lifecycle.what_stopped_them(trial)
    if case.snapshot is not None:
        outcome.readings += lifecycle.of_a_snapshot(trial)
    if not outcome.readings:
        outcome.readings = [trial.recorded(ELAPSED, trial.line.elapsed, "s")]
    if case.starts or case.weighed:
        outcome.readings += _memory(trial)
    if case.per_byte:
        outcome.readings += _costs_per_byte(trial, outcome)
    if trial.line.sandbox_of is not None:
        outcome.facts["chroot"] = "kept between trials"
    if evidence.path:
        outcome.facts["network_path"] = evidence.path
    if evidence.firewall_modules is not None:
        outcome.facts["firewall_modules"] = " ".join(evidence.firewall_modules) or "none"
    return outcome


def _add_instance(outcome: Outcome, case: Case, output: Callable[[str], Path], suffix: str) -> None:
    readings: list[Reading] = []
    # Checking a path costs more than all else that a timed trial needs, so outputs are opened only if asked for.
    if case.metrics or case.expect or case.fails_on or case.record:
        printed = _printed(output, suffix, "stdout", "stderr")
        declared_output.check(case, printed)
        readings += declared_output.readings(case, printed)
        if case.record:
            everything = _printed(output, suffix, "stdout", "stderr", "server-stdout", "server-stderr")
            outcome.facts |= declared_output.facts(case, everything)
    if parser := case.parser:
        if not (stdout := output(f"stdout{suffix}")).exists():
            raise InputError(f"{parser} printed nothing, or its output was not fetched")
        try:
            parsed = parse_file(parser, stdout, strict=False)  # Little's law is checked with the case's own settings
        except InputError as error:
            raise InputError(str(error).replace(f"{stdout}: ", "stdout: ")) from error
        readings += [each for each in parsed if not (case.omit and case.omit in each.case)]
        outcome.stdouts.append(stdout)
    outcome.by_instance.append(readings)


def _printed(output: Callable[[str], Path], suffix: str, *names: str) -> ToolOutput:
    paths = (output(name + suffix) for name in names)
    return ToolOutput.of_output("\n".join(read_text(path, errors="replace") for path in paths if path.exists()))


def _combined(by_instance: list[list[Reading]]) -> Iterator[Reading]:
    """Instances of one trial are no repetitions. Each metric is their mean or extreme, and a rate has a total too."""
    if len(by_instance) == 1:
        yield from by_instance[0]
        return
    alike: dict[tuple[Reading, int], list[float]] = defaultdict(list)
    for readings in by_instance:
        seen: Counter[Reading] = Counter()
        for reading in readings:
            seen[kind := replace(reading, value=0)] += 1
            alike[kind, seen[kind]].append(reading.value)
    for (kind, _), values in alike.items():
        extreme = {"max": max(values), "min": min(values)}.get(kind.metric.rpartition("_")[2])
        yield replace(kind, value=statistics.fmean(values) if extreme is None else extreme)
        if kind.unit.endswith("/s"):
            yield replace(kind, metric=f"total_{kind.metric}", value=math.fsum(values))


def _starts(trial: Trial) -> Iterator[Reading]:
    if not trial.line.starts:
        raise trial.lacks("starts")
    for start in trial.line.starts:
        yield trial.recorded(_MARKER, start.marker, "s")
        yield trial.recorded(_EXIT, start.exit, "s")
    # A median over only some of the starts would not belong with the others.
    parts = [
        (each.kernel, each.init - each.kernel, each.marker - each.init)
        for each in trial.line.starts
        if each.init and each.kernel
    ]
    for seconds in parts if len(parts) == len(trial.line.starts) else []:
        for metric, value in zip(lifecycle.PARTS_OF_A_START, seconds, strict=True):
            yield trial.recorded(metric, round(value, 6), "s")


def _memory(trial: Trial) -> Iterator[Reading]:
    if not trial.line.memory:
        raise trial.lacks("memory")
    for footprint in trial.line.memory:
        yield (total := trial.recorded(_OVERHEAD, footprint.total, "B"))
        if footprint.guest_ram is not None:
            yield replace(total, metric="vmm_memory", value=total.value - footprint.guest_ram)


def _costs_per_byte(trial: Trial, outcome: Outcome) -> Iterator[Reading]:
    rates = (each.value for readings in outcome.by_instance for each in readings if each.metric == "throughput")
    if not (moved := math.fsum(rates) / 8 * trial.case.duration):
        raise InputError("the output has no throughput, so the host's cost per byte cannot be worked out")
    host = trial.evidence.host
    for metric, spent, unit in (
        ("host_cpu_per_byte", host.host_cpu_seconds, "s"),
        ("host_cycles_per_byte", host.cycles, "count"),
    ):
        if spent:
            yield trial.recorded(metric, spent / moved, unit)
