"""Each flag's rule, on evidence either side of it. tests/node raises them with real sandboxes."""

import pytest

from isobench.reading.campaigns.flags import trial_flags
from isobench.reading.campaigns.trials import Outcome

GIB = 1 << 30
READS = 10_000


@pytest.fixture
def flags(tmp_path, campaign):
    def flags(inside=None, host=None, memory=GIB, **settings):
        (tmp_path / "stdout").write_text(campaign.fio_output(("job", READS)))
        plan = {"sandbox": {"vcpus": 2, "memory": memory}, "platforms": {"qemu": {"emulated": False}}}
        case = {
            "parser": "fio",
            "files": {"f": 2 * GIB},
            "settings": {"direct": True, "pattern": "randread"} | settings,
        }
        quiet = {"seconds": 10, "steal_seconds": 0, "other_user_seconds": 0.1, "other_cpu_seconds": 1}
        quiet |= {"device": "sda", "resident_bytes": 0, "device_write_bytes": 0}
        quiet |= {"device_read_requests": READS, "device_read_bytes": READS * 4096}
        evidence = {"inside": {"cpus": 2, "memory": GIB} | (inside or {}), "host": quiet | (host or {})}
        outcome = Outcome(by_instance=[[]], stdouts=[tmp_path / "stdout"])
        return list(trial_flags(plan, case, {"platform": "qemu", "evidence": evidence}, outcome))

    return flags


@pytest.mark.parametrize(
    ("evidence", "expected"),
    [
        ({}, []),
        ({"host": {"resident_bytes": READS * 4096}}, ["cached"]),
        ({"host": {"resident_bytes": READS * 450}}, ["cached"]),
        ({"host": {"resident_bytes": READS * 4096}, "direct": False}, []),
        ({"host": {"device_read_requests": 0.85 * READS}}, ["cached"]),
        ({"host": {"device_read_requests": 0.95 * READS}}, []),
        ({"host": {"device_read_requests": 0.1 * READS}, "pattern": "read"}, []),
        ({"host": {"device_read_bytes": READS * 2048}, "direct": False}, []),
        ({"host": {"device": None}, "direct": False}, []),
        ({"host": {"device_read_bytes": READS * 2048}, "pattern": "read"}, ["cached"]),
        ({"host": {"device": None}}, ["cached"]),
        ({"inside": {"cpus": 3}}, ["missized"]),
        ({"inside": {"memory": GIB // 2}}, ["missized"]),
        ({"inside": {"memory": 2 * GIB}}, ["missized"]),
        ({"inside": {"memory": 0.93 * GIB}}, []),
        ({"inside": {"memory": 64 * GIB}, "memory": None}, []),
        ({"host": {"steal_seconds": 2}}, ["noisy"]),
        ({"host": {"other_user_seconds": 5}}, ["noisy"]),
        ({"host": {"other_cpu_seconds": 18}}, ["noisy"]),
        ({"host": {"seconds": 0.002, "other_user_seconds": 0.01, "other_cpu_seconds": 0.01}}, []),
    ],
)
def test_flag(flags, evidence, expected):
    assert flags(**evidence) == expected


@pytest.mark.parametrize(
    ("resident", "direct_io", "sentence"),
    [
        (0, {"forced": ["ibdata1"]}, None),
        (64 << 20, {"forced": ["ibdata1"]}, "direct I/O left 64.0 MiB of its files in the host's page cache"),
        (0, {"forced": [], "reason": "it is old"}, "direct I/O went to the host's page cache, since it is old"),
    ],
)
def test_a_servers_direct_files(resident, direct_io, sentence):
    plan = {"sandbox": {"vcpus": 1, "memory": GIB}, "platforms": {"gvisor": {"emulated": False}}}
    host = {"seconds": 1, "steal_seconds": 0, "other_user_seconds": 0, "other_cpu_seconds": 0}
    evidence = {
        "inside": {"cpus": 1, "memory": GIB},
        "host": host | {"resident_bytes": resident},
        "direct_io": direct_io,
    }
    case = {"parser": "sysbench", "settings": {}, "direct_files": ["ibdata*"]}
    found = trial_flags(plan, case, {"platform": "gvisor", "evidence": evidence}, Outcome(by_instance=[[]]))
    assert found.get("cached") == sentence


@pytest.mark.parametrize(
    ("driver", "resident", "cached"),
    [("gvisor", 0, True), ("firecracker", GIB, True), ("qemu", 0, False), ("podman", GIB, False)],
)
def test_a_stored_database_is_flagged_as_a_new_one_would_be(driver, resident, cached):
    plan = {"sandbox": {"vcpus": 1, "memory": GIB}, "platforms": {"p": {"emulated": False, "driver": driver}}}
    host = {"seconds": 1, "steal_seconds": 0, "other_user_seconds": 0, "other_cpu_seconds": 0}
    evidence = {"inside": {"cpus": 1, "memory": GIB}, "host": host | {"resident_bytes": resident}}
    case = {"benchmark": "mysql", "parser": "sysbench", "settings": {}}
    assert ("cached" in trial_flags(plan, case, {"platform": "p", "evidence": evidence}, Outcome())) == cached
