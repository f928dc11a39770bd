"""Each tenant's use of the resource that they contend for, measured on the host with eBPF ten times a second."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager

from isobench_model.codec import Json

from ..errors import TrialFailed
from ..host import block_devices, cycles, quotas
from ..sandbox.network import tenant_port
from .base import Observer
from .observation import Observation

_CYCLES_A_SAMPLE = 1_000_000
# The timer catches a task that is not switched out.
_CPU = """tracepoint:sched:sched_switch, profile:hz:199 {{
    {which} $now = nsecs;
    if (@since[cpu]) {{ @use[$sandbox] = sum($now - @since[cpu]); }}
    @since[cpu] = $now;
}}"""
_CYCLES = "hardware:cpu-cycles:{period} {{ {which} @use[$sandbox + 2] = sum($sandbox ? {period} : 0); }}"
# A throttled write is sent on by a kernel thread, so it is known by its own cgroup.
_DISK = """rawtracepoint:block_bio_queue {{
    $bio = (struct bio *)arg0;
    if ($bio->bi_blkg != 0 && $bio->bi_iter.bi_size > 0 && ($bio->bi_opf & 1) && {on_the_disk}) {{
        {which} @use[$sandbox] = sum(1);
    }}
}}"""
_NETWORK = """rawtracepoint:net_dev_start_xmit /((struct net_device *)arg1)->name == "{port}"/ {{
    @use[{number}] = sum(8 * ((struct sk_buff *)arg0)->len);
}}"""
_COUNTS = """BEGIN { @use[1] = sum(0); @use[2] = sum(0); @use[3] = sum(0); @use[4] = sum(0); }
interval:ms:100 {
    print((nsecs(monotonic), (int64)@use[1], (int64)@use[2], (int64)@use[3], (int64)@use[4]));
}"""
# Members 1 and 3 are anonymous and shared pages. Another task, such as kswapd, may be what changes them.
_MEMORY = """tracepoint:kmem:rss_stat /args.member == 1 || args.member == 3/ {{
    if (args.curr) {{
        {which}
        if ($sandbox) {{ @owner[args.mm_id] = $sandbox; }}
        else if (@owner[args.mm_id]) {{ delete(@owner, args.mm_id); }}
    }}
    if (@owner[args.mm_id]) {{ @held[args.mm_id, args.member] = args.size; }}
}}
interval:ms:100 {{
    $steady = (int64)0; $disruptive = (int64)0;
    for ($each : @held) {{
        if (@owner[$each.0.0] == 1) {{ $steady += $each.1; }}
        if (@owner[$each.0.0] == 2) {{ $disruptive += $each.1; }}
    }}
    print((nsecs(monotonic), $steady, $disruptive));
}}"""


@contextmanager
def _metered(observation: Observation) -> Iterator[Json]:
    """Gives the moment at which the loads begin, on the clock of the samples."""
    with observation.running("bpftrace", observation.bpftrace(_program(observation), "observer-tenants.json")):
        yield {"began": time.monotonic()}


def _program(observation: Observation) -> str:
    assert observation.case.tenants
    resource, which = observation.case.tenants.resource, observation.which_sandbox()
    if resource == "memory":
        return _MEMORY.format(which=which)
    if resource == "network":
        ports = ((number, tenant_port(observation.space.cgroup.name, number)) for number in (1, 2))
        return "\n".join([*(_NETWORK.format(number=number, port=port) for number, port in ports), _COUNTS])
    if resource == "disk":
        return "\n".join([_disk(observation), _COUNTS])
    with cycles.counting() as counter:
        counted = [_CYCLES.format(which=which, period=_CYCLES_A_SAMPLE)] if counter else []
    return "\n".join([_CPU.format(which=which), *counted, _COUNTS])


def _disk(observation: Observation) -> str:
    if not (device := block_devices.under_folder(observation.space.scratch)):
        raise TrialFailed("the test disk is on no block device, so its use cannot be measured")
    for instance in observation.group.instances:
        quotas.controlled(instance.cgroup, "blkio", keep_below=True)
    # A stacked device queues each write again on those below it.
    major, minor = map(int, (device / "dev").read_text().split(":"))
    which = observation.which_sandbox("blkio", "(struct cgroup_subsys_state *)$bio->bi_blkg->blkcg")
    return _DISK.format(which=which, on_the_disk=f"$bio->bi_bdev->bd_dev == {major << 20 | minor}")


OBSERVER = Observer(watch=_metered, order=50)
