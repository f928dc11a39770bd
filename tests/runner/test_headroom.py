"""When no further sandbox may start."""

import pytest

from isobench_runner.host import disk_space
from isobench_runner.host.cgroups import Cgroup, Hierarchies
from isobench_runner.host.headroom import Headroom

GIB = 1 << 30


@pytest.fixture
def headroom(tmp_path, monkeypatch):
    def headroom(total=100 * GIB, available=50 * GIB, tasks=100, limit=None, held=0, disk=10 * GIB):
        files = {
            "meminfo": f"MemTotal: {total >> 10} kB\nMemFree: 1 kB\nMemAvailable: {available >> 10} kB",
            "loadavg": f"0.00 0.00 0.00 1/{tasks} 99",
            "sys/kernel/pid_max": 32768,
            "sys/kernel/threads-max": 500000,
            "memory.max": limit or "max",
            "memory.stat": f"anon {held}\nfile {GIB}\nshmem 0\nkernel 0",
        }
        (tmp_path / "sys/kernel").mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (tmp_path / name).write_text(f"{text}\n")
        monkeypatch.setattr(disk_space, "free", lambda _: disk)
        return Headroom(Cgroup(Hierarchies({}, tmp_path, [tmp_path]), ""), tmp_path, tmp_path)

    return headroom


@pytest.mark.parametrize(
    ("node", "lacking"),
    [
        ({"available": 11 * GIB}, ""),
        ({"available": 11 * GIB - 1024}, "the node's memory"),
        ({"total": 2 * GIB, "available": 3 * GIB // 2 - 1024}, "the node's memory"),
        ({"limit": 10 * GIB, "held": 8 * GIB}, ""),
        ({"limit": 10 * GIB, "held": 8 * GIB + 1}, "the node's memory"),
        ({"tasks": 30000}, "the node's limit on threads"),
        ({"disk": GIB // 4}, "the test disk's space"),
    ],
)
def test_a_sandbox_of_one_gib_must_leave_a_reserve(headroom, node, lacking):
    assert headroom(**node).lacks(GIB) == lacking
