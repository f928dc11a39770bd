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
from isobench.reading.campaigns import declared
from isobench.reading.documents import Record

ELAPSED = "elapsed"
_STARTS = {"marker": "time_to_marker", "exit": "time_to_exit"}
_OVERHEAD = "memory_overhead"
_DECLARED = ("metrics", "expect", "fails_on", "record")


@dataclass
class Outcome:
    readings: list[Reading] = field(default_factory=list)
    by_instance: list[list[Reading]] = field(default_factory=list)
    stdouts: list[Path] = field(default_factory=list)
    """Those that a parser read."""
    facts: dict[str, str] = field(default_factory=dict)


def headline(case: Record) -> set[str]:
    parser = case.get("parser", str, "")
    named = set(map(str, case.get("headline", list, [])))
    named = named or declared.headline(case) | (headline_metrics(parser) if parser else set())
    return named | {f"total_{name}" for name in named} or {ELAPSED, *_STARTS.values(), _OVERHEAD}


def read_trial(case: Record, trial: Record, output: Callable[[str], Path]) -> Outcome:
    """`output` gives the path of a raw output by its name."""
    if trial.get("status", str) != "ok":
        raise InputError(trial.get("reason", str, "") or "the journal gives no reason")
    outcome, evidence = Outcome(), trial.child("evidence")
    for number in range(1, 2 + len(evidence.get("more_instances", list, []))):
        try:
            _add_instance(outcome, case, output, f".{number}" if number > 1 else "")
        except InputError as error:
            raise InputError(f"instance {number}: {error}" if number > 1 else str(error)) from error
    outcome.readings = list(_combined(outcome.by_instance))
    if "starts" in case.content:
        outcome.readings += _starts(trial)
    if not outcome.readings:
        outcome.readings = [_recorded(trial, ELAPSED, ELAPSED, "s")]
    if "starts" in case.content or "weighed" in case.content:
        outcome.readings += _memory(trial)
    if case.get("per_byte", bool, False):
        outcome.readings += _costs_per_byte(case, evidence.child("host"), outcome)
    if "sandbox_of" in trial.content:
        outcome.facts["chroot"] = "kept between trials"
    if path := evidence.get("path", str, ""):
        outcome.facts["network_path"] = path
    if "firewall_modules" in evidence.content:
        outcome.facts["firewall_modules"] = " ".join(map(str, evidence.get("firewall_modules", list))) or "none"
    return outcome


def _add_instance(outcome: Outcome, case: Record, output: Callable[[str], Path], suffix: str) -> None:
    readings: list[Reading] = []
    # Checking a path costs more than all else that a timed trial needs, so outputs are opened only if asked for.
    if any(key in case.content for key in _DECLARED):
        printed = _printed(output, suffix, "stdout", "stderr")
        declared.check(case, printed)
        readings += declared.readings(case, printed)
        if "record" in case.content:
            everything = _printed(output, suffix, "stdout", "stderr", "server-stdout", "server-stderr")
            outcome.facts |= declared.facts(case, everything)
    if parser := case.get("parser", str, ""):
        if not (stdout := output(f"stdout{suffix}")).exists():
            raise InputError(f"{parser} printed nothing, or its output was not fetched")
        try:
            parsed = parse_file(parser, stdout, strict=False)  # Little's law is checked with the case's own settings
        except InputError as error:
            raise InputError(str(error).replace(f"{stdout}: ", "stdout: ")) from error
        unreal = case.get("omit", str, "")
        readings += [each for each in parsed if not (unreal and unreal in each.case)]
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


def _starts(trial: Record) -> Iterator[Reading]:
    for start in (Record.of(each, f"{trial.place}: starts") for each in trial.get("starts", list)):
        yield from (_recorded(start, key, metric, "s") for key, metric in _STARTS.items())


def _memory(trial: Record) -> Iterator[Reading]:
    for held in (Record.of(each, f"{trial.place}: memory") for each in trial.get("memory", list)):
        yield (total := _recorded(held, "total", _OVERHEAD, "B"))
        if "guest_ram" in held.content:
            yield replace(total, metric="vmm_memory", value=total.value - held.get("guest_ram", float))


def _costs_per_byte(case: Record, host: Record, outcome: Outcome) -> Iterator[Reading]:
    rates = (each.value for readings in outcome.by_instance for each in readings if each.metric == "throughput")
    if not (moved := math.fsum(rates) / 8 * case.get("duration", float)):
        raise InputError("there is no throughput to divide the host's work by")
    for key, metric, unit in (
        ("host_cpu_seconds", "host_cpu_per_byte", "s"),
        ("cycles", "host_cycles_per_byte", "count"),
    ):
        if host.get(key, float, 0.0):
            yield Reading("", metric, _recorded(host, key, metric, unit).value / moved, unit, "lower")


def _recorded(record: Record, key: str, metric: str, unit: str) -> Reading:
    if not 0 <= (value := record.get(key, float)) < math.inf:
        raise InputError(f"{record.place}: {key!r} is {value}, which is no {'duration' if unit == 's' else 'amount'}")
    return Reading("", metric, value, unit, "lower")
