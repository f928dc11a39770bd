"""The knobs on generated trees. tests/node/lab/test_nodes.py turns real ones."""

import pytest
from support import sysfs

from isobench_node.provenance import describe
from isobench_runner.errors import Refused
from isobench_runner.host.drift import firewall_modules
from isobench_runner.host.tuning import knobs
from isobench_runner.host.tuning.record import Tuner

WANTED = {
    "governor": "performance",
    "turbo": "off",
    "cstates": "C1",
    "transparent_huge_pages": "never",
    "ksm": "off",
    "numa_balancing": "off",
    "reserved_huge_pages": "1024MiB",
    "irq_affinity": "away",
    "smt": "off",
}


@pytest.fixture(params=[("epyc", "acpi-cpufreq"), ("epyc", "amd-pstate"), ("xeon", "intel_pstate")], ids="-".join)
def root(request, tmp_path):
    return sysfs.server(tmp_path / "root", *request.param)


@pytest.fixture
def tuner(root, tmp_path):
    return lambda: Tuner(tmp_path, {1, 2}, root)


def shown(tuner):
    return {name: knob["value"] for name, knob in tuner().audit().items()}


def test_an_audit_shows_each_knob_and_changes_nothing(root, tuner):
    before, values = sysfs.contents(root), shown(tuner)
    assert values.pop("governor") in ("ondemand and schedutil", "powersave")
    assert values.pop("turbo") == ("off and on" if (root / sysfs.CPUS / "cpufreq/policy7/boost").exists() else "on")
    assert values == {
        "cstates": "all",
        "transparent_huge_pages": "madvise",
        "ksm": "on",
        "numa_balancing": "mode 2",
        "reserved_huge_pages": "0MiB and 6MiB",
        "irq_affinity": "anywhere",
        "smt": "on",
    }
    assert sysfs.contents(root) == before


def test_each_knob_is_set_and_another_process_puts_back_what_each_cpu_had(root, tuner):
    before = sysfs.contents(root)
    tuner().apply(WANTED)
    tuned = sysfs.contents(root)
    assert shown(tuner) == WANTED
    assert tuned["proc/irq/40/smp_affinity"] == "fffffff9"
    assert [tuned[f"{sysfs.CPUS}/cpu31/cpuidle/state{depth}/disable"] for depth in range(3)] == ["0", "0", "1"]
    assert (tuned.get(f"{sysfs.CPUS}/intel_pstate/no_turbo"), tuned.get(f"{sysfs.CPUS}/cpufreq/boost")) in [
        ("1", None),
        (None, "0"),
    ]
    for preference in root.rglob("energy_performance_preference"):  # as the driver does
        preference.write_text("performance")
    assert tuner().restore() == []
    assert sysfs.contents(root) == before


def test_a_knob_that_fails_leaves_a_record_of_those_before_it(root, tuner, monkeypatch):
    before = sysfs.contents(root)

    def refuse(*_):
        raise OSError(16, "Device or resource busy")

    monkeypatch.setattr(knobs.Smt, "put", refuse)
    with pytest.raises(Refused, match=r"tuning_smt cannot be set to off: .* busy"):
        tuner().apply(WANTED)
    tuner().restore()
    assert sysfs.contents(root) == before


def test_a_value_that_does_not_stick_is_refused(tuner, monkeypatch):
    monkeypatch.setattr(knobs.ReservedHugePages, "put", lambda knob, place, _: (knob.root / place).write_text("9"))
    with pytest.raises(Refused, match="reserved_huge_pages is 18MiB, not 1024MiB"):
        tuner().apply(WANTED)


def test_a_change_by_someone_else_is_seen(root, tuner):
    tuner().apply(WANTED)
    assert tuner().astray(WANTED) == ""
    (root / sysfs.CPUS / "cpufreq/policy3/scaling_governor").write_text("powersave")
    assert tuner().astray(WANTED) == "governor is performance and powersave, not performance"


def test_the_deepest_state_by_its_name_is_all(tuner):
    deepest = tuner().audit()["cstates"]["choices"][-2]
    tuner().apply({"cstates": deepest})
    assert shown(tuner)["cstates"] == "all"


def test_nothing_of_an_earlier_boot_is_written_back(root, tuner):
    tuner().apply({"ksm": "off"})
    (root / "proc/sys/kernel/random/boot_id").write_text("second")
    tuner().restore()
    assert shown(tuner)["ksm"] == "off"


def test_provenance(tmp_path):
    facts = describe(root := sysfs.server(tmp_path, "epyc"))
    assert facts["cpu"].items() >= {"model": "AMD EPYC 7252", "microcode": "0x830107a", "sockets": 2}.items()
    assert facts["caches"] == {"L2": "16 x 512KiB", "L3": "4 x 16384KiB"}
    assert [node["cores"] for node in facts["numa"].values()] == [8, 8]
    assert facts["disks"] == "2 x MZ7KH480, 480 GB, solid state, scheduler mq-deadline"
    assert {name: nic["bits_per_second"] for name, nic in facts["nics"].items()} == {"enp65s0f0": 25e9}
    assert (facts["system"]["firmware"], list(facts["mitigations"])) == ("2.14.1", ["retbleed"])
    assert firewall_modules(root) == ["br_netfilter", "nf_nat"]
