import mmap
import os
import subprocess
import sys
import time

import pytest

from isobench_model.plan import Size
from isobench_runner.errors import TrialFailed
from isobench_runner.host import cycles, memory

MIB = 1 << 20


def size(**policy):
    return Size(1, [0], None, 0, **policy)


@pytest.mark.parametrize("policy", [{"huge_pages": "never"}, {"numa": "interleave", "memory_nodes": [0]}])
def test_a_policy_reaches_a_child_and_leaves_the_runner(policy):
    with memory.inherited(size(**policy)):
        child = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with child:
        memory.prove_placement(size(**policy), [child.pid])
        child.communicate(b"\n")
    with pytest.raises(TrialFailed, match="did not keep to"):
        memory.prove_placement(size(**policy), [os.getpid()])


def test_a_guests_ram_is_told_from_its_vmm():
    with mmap.mmap(-1, 8192 * MIB, mmap.MAP_SHARED | 0x4000) as ram:  # without reserving it
        ram.write(b"x" * 20 * MIB)
        held = memory.footprint([os.getpid()], 8192 * MIB)
        assert held.total > held.guest_ram >= 20 * MIB > held.guest_ram - 4 * MIB
        assert memory.footprint([os.getpid()], 4096 * MIB).guest_ram is None


def test_a_counter_covers_every_cpu():
    cpu_clock = (1, 0)  # in nanoseconds; unlike the cycle counter, every kernel has it
    began = time.monotonic()
    with cycles.counting(cpu_clock) as count:
        if count is None:
            pytest.skip("counting on every CPU needs root")
        time.sleep(0.1)
        assert 0.1 <= count() / 1e9 / len(os.sched_getaffinity(0)) <= 1.1 * (time.monotonic() - began)


def test_a_counter_that_does_not_exist_gives_nothing():
    with cycles.counting((0, 999)) as count:
        assert count is None
