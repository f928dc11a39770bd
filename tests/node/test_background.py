"""A command that leaves work running fails its trial, a sound one does not, and the sandbox ends either way."""

import re
import subprocess
from pathlib import Path

import pytest
from support.playbooks import workload_files

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
DAEMON = "env -i setsid --fork sleep 9999 <&- >&- 2>&-"
# It forks only once the command has begun: a worker of its own, and a daemon.
SERVICE = "until [ -e go ]; do sleep 0.05; done; env -i sleep 9999 & setsid --fork sleep 9999; touch up; wait"
TIDY = "(true &); touch go; until [ -e up ]; do sleep 0.05; done; sleep 9999 & kill $!"
LISTENER = "$s = IO::Socket::INET->new(LocalPort => 7000, Listen => 9); fork; sleep"
WORKLOADS = {
    "job": {"command": ["sh", "-c", "sleep 1 &"]},
    "daemon": {"command": ["sh", "-c", DAEMON]},
    "sound": {"setup": ["sh", "-c", f"({SERVICE}) &"], "command": ["sh", "-c", TIDY]},
    "client": {
        "server": ["perl", "-MIO::Socket::INET", "-e", LISTENER],
        "ports": 7000,
        "command": ["sh", "-c", DAEMON],
    },
}
FAILING = {"job": "the command", "daemon": "the command", "client": "the client"}


@pytest.mark.parametrize(
    ("limit", "observers"),
    [
        ("native,lxc,gvisor,podman", []),
        pytest.param("docker,runc,qemu", [], marks=pytest.mark.long),
        pytest.param("podman,gvisor", ["profile"], marks=pytest.mark.long),
    ],
)
def test_only_what_the_command_left_fails_a_trial(measure, tmp_path, limit, observers):
    files = workload_files(tmp_path, {name: each | {"packages": "fio"} for name, each in WORKLOADS.items()})
    settings = {"all_benchmarks": files, "campaign_reset": "none", "campaign_observers": observers}
    campaign = measure("playbooks/all.yml", "-l", limit, **settings)
    assert campaign.status != 0
    assert len(campaign.trials) == len(WORKLOADS) * len(limit.split(","))
    for trial in campaign.trials:
        if who := FAILING.get(trial["benchmark"]):
            assert re.match(f"{who} .*sleep.* background", trial["reason"])
            assert "`wait`" in trial["reason"]
        else:
            assert trial["reason"] is None
    assert {row["benchmark"] for row in campaign.rows()} == {"sound"}


@pytest.fixture
def bystander():
    """A PID namespace whose process 1 keeps starting programs, and says so if one is killed."""
    script = "echo up; while :; do sleep 0.2 || echo killed; done"
    words = ["unshare", "--pid", "--fork", "--kill-child", "sh", "-c", script]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "up\n"
        yield process
        process.kill()


def test_a_sandbox_that_shares_a_pid_namespace_ends_only_its_own_processes(measure, tmp_path, bystander):
    namespace = f"/proc/{bystander.pid}/ns/pid_for_children"
    lines = {"sound": "readlink /proc/self/ns/pid; sleep 1", "daemon": DAEMON}
    workloads = {name: {"command": ["sh", "-c", line], "packages": "fio"} for name, line in lines.items()}
    settings = {
        "all_benchmarks": workload_files(tmp_path, workloads),
        "platform_lxc_joined": {"config": {"lxc.namespace.share.pid": namespace}},
        "platform_podman_joined": {"flags": [f"--pid=ns:{namespace}"]},
    }
    campaign = measure("playbooks/all.yml", "-l", "lxc_joined,podman_joined", campaign_reset="none", **settings)
    shared = Path(namespace).readlink()
    bystander.kill()
    assert (bystander.stdout.read(), len(campaign.trials)) == ("", 4)
    for trial in campaign.trials:
        if trial["benchmark"] == "sound":
            assert (trial["reason"], campaign.raw(trial, "stdout")) == (None, f"{shared}\n")
        else:
            assert re.match("the command .*sleep.* background", trial["reason"])
