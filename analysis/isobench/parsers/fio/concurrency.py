"""How many requests a run had in flight, from fio's JSON."""

from isobench.parsers.documents import Node
from isobench.parsers.fio import json_output
from isobench.parsers.fio.jobs import MISTIMES_SYNCS
from isobench.parsers.fio.json_output import Entry
from isobench.parsers.load import in_flight_before_final_sync
from isobench.parsers.quantities import SECONDS
from isobench.parsers.tool_output import ToolOutput

_LIBAIO_SYNCS_TAKE_TIME_SINCE = (3, 31)  # before, their clock started when they had ended


def in_flight(output: ToolOutput, runtime: float | None) -> float | None:
    entries = json_output.own_entries(output)
    if len({(entry.node.line, str(entry.node.get("groupid"))) for entry in entries}) != 1:
        return None  # runs and groups follow each other, so they have no one figure
    elapsed = max(entry.seconds for entry in entries)
    times = [_busy_seconds(entry) for entry in entries]
    if not elapsed or None in times:
        return None
    busy = sum(filter(None, times))
    if any(map(_ends_in_sync, entries)):
        return in_flight_before_final_sync(busy, elapsed, runtime, sum(map(_slots, entries)))
    return busy / elapsed


def _busy_seconds(entry: Entry) -> float | None:
    """The sum of the latencies of all requests and syncs."""
    sides = entry.sides
    if len(sides) > 1:
        sides.pop("mixed", None)  # it repeats the others
    times = [_request_seconds(side) for side in sides.values()]
    if not all(times):
        return None  # latency was not measured
    if not entry.options.given and sides.keys() - {"read"}:
        return None  # it may have synced
    busy = sum(times)
    busy += min(_filling_seconds(entry, list(sides.values())), max(0, _slots(entry) * entry.seconds - busy))
    if not entry.options.is_on("fsync", "fdatasync", "sync_file_range"):
        return busy
    mistimed = entry.options.text("ioengine") in MISTIMES_SYNCS
    if entry.node.get("sync", "lat_ns", "N") is None or (mistimed and entry.version < _LIBAIO_SYNCS_TAKE_TIME_SINCE):
        return None
    # A sync takes one slot. The requests that wait in the others meanwhile have that time in their own latency.
    syncs = entry.node["sync"]["lat_ns"]
    syncing = syncs.number("N") * syncs.number("mean") * SECONDS["ns"]
    if mistimed:  # these figures overlap those of earlier requests
        syncing = min(syncing, max(0, _slots(entry) * entry.seconds - busy))
    return busy + syncing


def _filling_seconds(entry: Entry, sides: list[Node]) -> float:
    """For which slots stood empty as each queue filled, one submission at a time. It can be much of an emulated run."""
    depth = entry.options.count("iodepth")
    timed = [side for side in sides if "slat_ns" in side and "total_ios" in side]
    if not (requests := sum(side.number("total_ios") for side in timed)):
        return 0
    submitting = sum(side.number("total_ios") * json_output.latency(side, "slat").mean for side in timed) / requests
    jobs = _slots(entry) // depth
    filled = min(depth, requests / jobs)
    return jobs * submitting * filled * (depth - (filled + 1) / 2)


def _request_seconds(side: Node) -> float:
    return side.number("iops") * side.number("runtime") * SECONDS["ms"] * json_output.latency(side, "lat").mean


def _ends_in_sync(entry: Entry) -> bool:
    return entry.options.is_on("end_fsync", "fsync_on_close") and bool(entry.sides.keys() - {"read"})


def _slots(entry: Entry) -> int:
    return entry.options.count("iodepth") * max(entry.copies, entry.jobs_seen)
