"""Whole records, as a run stores them. A test states only the values that it is about."""

from isobench.reading.campaigns.journal import JournalEntry
from isobench.reading.campaigns.trial import Trial
from isobench_model.migrations import read_line, read_plan

GIB = 1 << 30
SANDBOX = {"vcpus": 1, "cpus": [1], "memory": GIB, "guest_memory": GIB}
INSIDE = {"kernel": "6.1.0", "boot_id": None, "cpus": 1, "memory": GIB, "filesystem": "ext4", "witness": ""}
HOST = {"seconds": 1.0, "steal_seconds": 0, "sandbox_cpu_seconds": 1.0, "other_user_seconds": 0, "other_cpu_seconds": 0}
CLIENT = {"command": ["client"], "load": [], "ports": [80], "cpus": [0], "threads": 1}
PEER = {"host": "peer1", "interface": "eth1", "lane": 0, "lanes": 1, "seat": 0}
_PLATFORM = {"options": {}, "programs": {}, "versions": {}, "unsupported": {}, "emulated": False}
_CASE = {"benchmark": "command", "name": "sleep", "image": "userland", "target": "root", "network": False}
_CASE |= {"command": ["true"], "files": {}, "prepare": [], "duration": 0, "time_limit": 60}
_PLAN = {"campaign": "trial-run", "id": "1", "seed": 7, "node": "node1", "profile": "default", "reset": "caches"}
_PLAN |= {"repetitions": 1, "prefix": "/var/lib/isobench", "disk_dir": "/scratch", "images": {}, "left_out": {}}
_LINE = {"position": 1, "repetition": 1, "platform": "native", "benchmark": "command", "case": "sleep"}
_LINE |= {"folder": "trials/000001", "status": "ok", "reason": None, "elapsed": 1.0}
_LINE |= {"started": "2024-01-01T00:00:00.000+00:00", "duration": 2.0}


def plan(platforms, cases, sandbox=(), **others):
    return (_PLAN | others) | {
        "sandbox": SANDBOX | dict(sandbox),
        "platforms": {name: _PLATFORM | {"driver": name} | each for name, each in platforms.items()},
        "cases": [_CASE | each for each in cases],
    }


def evidence(inside=(), host=(), **others):
    return {"proof": "it ran", "inside": INSIDE | dict(inside), "host": HOST | dict(host)} | others


def line(**values):
    return _LINE | {"evidence": evidence()} | values


def trial(folder, case, platform=(), sandbox=(), **of_the_line):
    """Its raw outputs are in `folder`."""
    planned = read_plan(plan({"native": dict(platform)}, [case], sandbox))
    return Trial.of(planned, planned.cases[0], JournalEntry(read_line(line(**of_the_line)), "line 1"), folder.joinpath)
