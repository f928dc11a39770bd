"""Whether a cache served I/O that the device was meant to serve, from a trial's evidence."""

from typing import Any

from isobench.input_files import read_text
from isobench.parsers import IoTotals, io_totals, is_buffered
from isobench.reading.campaigns.trials import Outcome

Json = dict[str, Any]

_MIB = 1 << 20
_SERVED = 0.9  # the share of the workload's I/O that must reach the device
_RESIDENT = 0.1  # the share of what could be cached that direct I/O may leave in the host's page cache
_STRAY = 1 * _MIB  # and what it may leave where nothing says how much it moved
_UNSPLIT_REQUEST = 64 << 10  # no layer splits a request this small, so requests can be counted


def sign_of_a_cache(case: Json, platform: Json, sandbox: Json, evidence: Json, outcome: Outcome) -> str:
    """A sentence, or nothing."""
    return _cached(case, sandbox, evidence, outcome) or _cached_tables(case, platform, evidence["host"])


def _asked(case: Json, outcome: Outcome) -> IoTotals | None:
    """The I/O that the device was meant to serve."""
    if case["parser"] == "fio" and case.get("files"):
        outputs = [read_text(stdout) for stdout in outcome.stdouts]
        if "direct" not in case["settings"] and all(is_buffered("fio", each) for each in outputs):
            return None
        return IoTotals(*map(sum, zip(*(io_totals("fio", output) for output in outputs), strict=True)))
    if not case.get("uncached"):
        return None
    instances = [{reading.metric: reading.value for reading in readings} for readings in outcome.by_instance]
    read, written = (
        round(sum(each.get(f"{direction}_bandwidth", 0) * each["total_time"] for each in instances))
        for direction in ("read", "write")
    )
    return IoTotals(read, 0, written, 0)


def _cached(case: Json, sandbox: Json, evidence: Json, outcome: Outcome) -> str:
    settings, host = case["settings"], evidence["host"]
    if settings.get("direct") is False:  # a buffered case uses the cache by design
        return ""
    if reason := evidence.get("direct_io", {}).get("reason"):
        return f"direct I/O went to the host's page cache, since {reason}"
    if not (asked := _asked(case, outcome)):
        stray = case.get("direct_files") and host.get("resident_bytes", 0) > _STRAY * len(outcome.by_instance)
        return _left_in_the_cache(host) if stray else ""
    if settings.get("direct") or case.get("direct_files"):
        room = min(sum(case["files"].values()) + case.get("space", 0), sandbox["memory"] or float("inf"))
        room *= len(outcome.by_instance)
        other_files = _MIB if case.get("target") == "root" else 0
        if host["resident_bytes"] > _RESIDENT * min(room, asked.read_bytes + asked.write_bytes) + other_files:
            return _left_in_the_cache(host)
    if not host["device"]:
        return "the test disk is on no block device, so nothing shows that a device served the I/O"
    countable = settings.get("direct") and settings.get("pattern", "").startswith("rand")
    countable = countable and asked.read_bytes <= asked.read_requests * _UNSPLIT_REQUEST
    if countable and host["device_read_requests"] < _SERVED * asked.read_requests:
        return f"the device saw {host['device_read_requests']:.0f} reads for fio's {asked.read_requests}"
    for direction, moved in (("read", asked.read_bytes), ("write", asked.write_bytes)):
        if (served := host[f"device_{direction}_bytes"]) < _SERVED * moved:
            return f"the device served {served / moved:.0%} of the bytes that it was asked to {direction}"
    return ""


def _cached_tables(case: Json, platform: Json, host: Json) -> str:
    """Method 1's mysql named no direct files. Its buffered log counts among a folder's resident bytes."""
    if case.get("benchmark") != "mysql" or "direct_files" in case:
        return ""
    if platform["driver"] == "gvisor":
        return "direct I/O went to the host's page cache, since gVisor ran as its makers ship it"
    has_an_image = platform["driver"] in ("cloud_hypervisor", "firecracker", "kata_on_firecracker", "qemu")
    return _left_in_the_cache(host) if has_an_image and host["resident_bytes"] > _STRAY else ""


def _left_in_the_cache(host: Json) -> str:
    return f"direct I/O left {host['resident_bytes'] / _MIB:.1f} MiB of its files in the host's page cache"
