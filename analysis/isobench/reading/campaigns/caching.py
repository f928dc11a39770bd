"""Whether a cache served I/O that the device was meant to serve, from a trial's evidence."""

import math

from isobench import parsers
from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import IoTotals
from isobench.reading import method_one
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial

_MIB = 1 << 20
_SERVED = 0.9  # the share of the workload's I/O that must reach the device
_RESIDENT = 0.1  # the share of what could be cached that direct I/O may leave in the host's page cache
_STRAY = 1 * _MIB  # and what it may leave where nothing says how much it moved
_UNSPLIT_REQUEST = 64 << 10  # no layer splits a request this small, so requests can be counted


def sign_of_a_cache(trial: Trial, outcome: Outcome) -> str:
    """A sentence, or nothing."""
    case, direct_io = trial.case, trial.evidence.direct_io
    if case.buffered:
        return ""
    if direct_io and direct_io.reason:
        return f"direct I/O went to the host's page cache, since {direct_io.reason}"
    if asked := _asked(trial, outcome):
        resident = _left_in_the_cache(trial, _allowed_resident(trial, outcome, asked)) if case.is_direct else ""
        return resident or _not_served(trial, asked)
    if method_one.is_database(case):
        return _cached_database(trial)
    may_stay = _STRAY * len(outcome.by_instance)
    return _left_in_the_cache(trial, may_stay) if case.direct_files and trial.evidence.host.resident_bytes else ""


def _asked(trial: Trial, outcome: Outcome) -> IoTotals | None:
    """The I/O that the device was meant to serve."""
    case = trial.case
    if case.parser and case.files and parsers.counts_io(case.parser):
        outputs = [read_text(stdout) for stdout in outcome.stdouts]
        if not case.uncached and all(parsers.is_buffered(case.parser, output) for output in outputs):
            return None
        return IoTotals(*map(sum, zip(*(parsers.io_totals(case.parser, output) for output in outputs), strict=True)))
    if not case.uncached:
        return None
    instances = outcome.values_by_instance
    if not all("total_time" in each for each in instances):
        raise InputError("the workload is `uncached` but gives no total_time, so its I/O cannot be checked")
    read, written = (
        round(sum(each.get(f"{direction}_bandwidth", 0) * each["total_time"] for each in instances))
        for direction in ("read", "write")
    )
    return IoTotals(read, 0, written, 0)


def _allowed_resident(trial: Trial, outcome: Outcome, asked: IoTotals) -> float:
    case = trial.case
    cacheable = min(sum(case.files.values()) + case.space, trial.sandbox.memory or math.inf) * len(outcome.by_instance)
    other_files = _MIB if case.target == "root" else 0
    return _RESIDENT * min(cacheable, asked.read_bytes + asked.write_bytes) + other_files


def _left_in_the_cache(trial: Trial, allowed: float) -> str:
    if (resident := trial.evidence.host.resident_bytes) is None:
        raise trial.lacks("evidence.host.resident_bytes")
    return f"direct I/O left {resident / _MIB:.1f} MiB of its files in the host's page cache" * (resident > allowed)


def _not_served(trial: Trial, asked: IoTotals) -> str:
    host = trial.evidence.host
    if host.resident_bytes is None and not host.device:
        raise trial.lacks("evidence.host.device")
    if not host.device:
        return "the test disk is on no block device, so nothing shows that a device served the I/O"
    if trial.case.random_reads and asked.read_bytes <= asked.read_requests * _UNSPLIT_REQUEST:
        if (requests := host.device_read_requests) is None:
            raise trial.lacks("evidence.host.device_read_requests")
        if requests < _SERVED * asked.read_requests:
            return f"the device saw {requests} reads for {trial.case.parser}'s {asked.read_requests}"
    for direction, moved, served in (
        ("read", asked.read_bytes, host.device_read_bytes),
        ("write", asked.write_bytes, host.device_write_bytes),
    ):
        if served is None:
            raise trial.lacks(f"evidence.host.device_{direction}_bytes")
        if served < _SERVED * moved:
            return f"the device served {served / moved:.0%} of the bytes that it was asked to {direction}"
    return ""


def _cached_database(trial: Trial) -> str:
    if trial.platform.driver == method_one.DRIVER_WITHOUT_DIRECT_IO:
        return "direct I/O went to the host's page cache, since gVisor ran as its makers ship it"
    return _left_in_the_cache(trial, _STRAY) if trial.platform.driver in method_one.DRIVERS_WITH_A_DISK_IMAGE else ""
