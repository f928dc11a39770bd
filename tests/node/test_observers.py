"""Each observer on real sandboxes, against an answer that is known."""

import json

import pytest
from support import machine

pytestmark = pytest.mark.node
FIRST_TRACEABLE = """
grep -qs 1 /proc/sys/kernel/ftrace_enabled &&
unshare --mount sh -c 'mount -t tracefs none /mnt && head -1 /mnt/available_filter_functions' 2> /dev/null
"""


def values(campaign, **wanted):
    assert campaign.status == 0
    return {row["metric"]: float(row["value"]) for row in campaign.rows(**wanted)}


def skip_if_refused(campaign, cause):
    if cause in campaign.output:
        pytest.skip(f"{cause} on this machine")


@pytest.mark.noise_proof
def test_exactly_n_system_calls(command):
    # Nothing else in a sandbox calls getpgid.
    line = "perl -e 'syscall(121, 0) for 1..1234'"
    campaign = command("native,podman,gvisor", line, campaign_observers="syscalls")
    skip_if_refused(campaign, "eBPF cannot trace")
    calls = {}
    for trial in campaign.trials:
        printed = map(json.loads, filter(None, campaign.raw(trial, "observer-syscalls.json").splitlines()))
        calls[trial["platform"]] = next(each["data"]["@calls"] for each in printed if each["type"] == "map").get("121")
    assert calls == {"native": 1234, "podman": 1234, "gvisor": None}
    native, podman, gvisor = (values(campaign, platform=name) for name in ("native", "podman", "gvisor"))
    assert native["syscalls_allowed"] > podman["syscalls_allowed"] > 2 * gvisor["syscalls_allowed"] > 0
    assert {row["metric"] for row in campaign.rows() if "observed" in row["flags"]} == {"elapsed"}


def test_a_loop_in_user_space_is_the_applications(command):
    campaign = command(
        "podman", "perl -e '1 until ++$n % 99999 == 0 && (times)[0] > 2'", campaign_observers="cpu,profile"
    )
    skip_if_refused(campaign, "perf cannot sample")
    found = values(campaign)
    assert found["profile_application"] > 90
    assert found["sandbox_cpu_user"] > 0.9 * found["sandbox_cpu"]
    assert found["sandbox_cpu"] / 100 * campaign.trials[0]["observed"]["cpu"]["seconds"] == pytest.approx(2, abs=0.4)


@pytest.mark.noise_proof
def test_the_stripped_runsc_has_its_functions_named(command):
    line = "perl -e 'syscall(110) until ++$n % 999 == 0 && time - $^T > 2'"
    campaign = command("gvisor", line, campaign_observers="profile")
    skip_if_refused(campaign, "perf cannot sample")
    assert "gvisor.dev/gvisor/pkg/sentry/kernel.(*Task).run" in (campaign.folder / "report.html").read_text()


@pytest.mark.noise_proof
def test_the_attack_profile_is_refused_by_name_where_no_function_can_be_traced(measure):
    if machine.as_root(FIRST_TRACEABLE):
        pytest.skip("this machine can trace functions")
    campaign = measure("playbooks/hap.yml", "-l", "podman", hap_benchmarks="fio", fio_size="64M")
    assert (campaign.status != 0, "ftrace" in campaign.output, campaign.folder.exists()) == (True, True, False)


def test_the_attack_profile_holds_the_function_of_a_rare_system_call(measure):
    if not machine.as_root(FIRST_TRACEABLE):
        pytest.skip("this machine can trace no function; tests/node/lab measures the profile on the virtual node")
    lines = [["perl", "-e", "1"], ["perl", "-e", "syscall 27, 0, 0, 0"]]
    settings = {"hap_benchmarks": "command", "command_line": lines, "command_packages": ["fio"]}
    campaign = measure("playbooks/hap.yml", "-l", "podman", **settings)
    assert campaign.status == 0
    for trial in campaign.trials:
        stored = b"".join(path.read_bytes() for path in (campaign.node / trial["folder"]).glob("observer-hap*"))
        assert (b"sys_mincore" in stored) == ("syscall" in trial["case"])


@pytest.mark.long
def test_a_tenant_with_no_limit_scores_worse(measure):
    settings = {"isolation_resources": "cpu", "isolation_scenarios": "limited,unlimited"}
    campaign = measure("playbooks/isolation.yml", "-l", "podman", **settings)
    skip_if_refused(campaign, "eBPF cannot trace")
    limited, unlimited = (values(campaign, case=f"cpu-{name}") for name in ("limited", "unlimited"))
    # The steady tenant keeps its three quarters of the CPU, or falls to a fair half.
    assert unlimited["I_plr"] < 0.85 * limited["I_plr"]
    assert unlimited["disruptive_use_at_75"] > 1.5 * limited["disruptive_use_at_75"]


@pytest.mark.long
def test_a_tenant_that_escapes_takes_none_of_the_others_memory(measure):
    settings = {"isolation_resources": "memory", "isolation_scenarios": "escape"}
    campaign = measure("playbooks/isolation.yml", "-l", "podman", **settings)
    skip_if_refused(campaign, "eBPF cannot trace")
    assert values(campaign)["I_plr"] == pytest.approx(1, abs=0.05)
