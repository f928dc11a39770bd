"""The observers that need another kernel than this machine's."""

import pytest
from support import machine, playbooks, virtual
from support.releases import cached_pin

pytestmark = [pytest.mark.node, pytest.mark.lab]
OWN_TRACING = """
cd /sys/kernel/tracing; echo 77 > buffer_size_kb; echo 1 > events/syscalls/sys_enter_acct/enable
echo 1 > set_event_pid; echo do_mmap > set_ftrace_filter; echo mine > trace_marker
"""
TRACING = """
cd /sys/kernel/tracing; ls instances
cat buffer_size_kb current_tracer tracing_on set_event set_event_pid set_ftrace_filter trace_options trace
"""


@pytest.fixture
def on_lab(lab, tmp_path):
    def on_lab(playbook, limit, **settings):
        settings |= lab | {"campaign_repetitions": 1}
        campaign = playbooks.measure(tmp_path, playbook, "-i", "inventories/lab", "-l", limit, **settings)
        assert campaign.status == 0
        return lambda metric: {row["platform"]: float(row["value"]) for row in campaign.rows(metric=metric)}

    return on_lab


def test_the_attack_profile_leaves_the_nodes_own_tracing_alone(on_lab, lab):
    pins = cached_pin("firecracker")
    before = virtual.shell(lab, OWN_TRACING + TRACING)
    assert "tracing_mark_write: mine" in before
    found = on_lab("playbooks/hap.yml", "podman,gvisor,firecracker", pin_overrides=pins)
    assert min(found("hap_functions").values()) > 100
    assert found("hap_in_kvm")["firecracker"] > 10 * (found("hap_in_kvm")["podman"] + 1)
    assert virtual.shell(lab, TRACING) == before


def test_coverage_counts_exactly_n_calls_and_the_next_boot_is_the_nodes_own(on_lab, lab):
    own_kernel = virtual.shell(lab, "uname -r")
    workload = {"command_line": "perl -e 'syscall(27, 0, 0, 0) for 1..1234'", "command_packages": ["fio"]}
    settings = {"coverage_benchmarks": "command", "coverage_functions": "__x64_sys_mincore", "coverage_reboot": True}
    found = on_lab("playbooks/coverage.yml", "podman", **workload, **settings)
    assert found("coverage_calls___x64_sys_mincore") == {"podman": 1234}
    assert found("coverage_in_mm")["podman"] > 100
    assert virtual.shell(lab, "uname -r; systemctl reboot") != own_kernel
    machine.wait_until(lambda: virtual.shell(lab, "uname -r") == own_kernel)
