"""Validation through a node's own Docker and containerd, which are real and run on a host in namespaces."""

import json
import os
import tarfile
import tempfile
from pathlib import Path

import pytest
from support import daemons, images, machine, playbooks
from support.daemons import CONFIG_TOML, DAEMON_JSON

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
CRI = 'plugins."io.containerd.grpc.v1.cri".containerd'
WITH_CONTAINERD = "--containerd=/run/containerd/containerd.sock"
ELSEWHERE = {"DOCKER_HOST": "unix:///run/none.sock", "CONTAINERD_ADDRESS": "/run/none.sock"}  # for clients
THEIRS = "docker.io/library/theirs:latest"


def handler(name, options="", kind="io.containerd.runc.v2"):
    return f'[{CRI}.runtimes.{name}]\nruntime_type = "{kind}"\n[{CRI}.runtimes.{name}.options]\n{options}\n'


@pytest.fixture(scope="module")
def agent(node):
    if os.geteuid():
        pytest.skip("making the host needs root itself")
    assert playbooks.play("playbooks/provision.yml", "-l", "docker", **node).returncode == 0
    return max(machine.PREFIX.glob("store/agent-*"), key=os.path.getmtime)


@pytest.fixture(scope="module")
def packaged(agent):
    """The trees of the distribution's packages. Debian 12 has Docker 20.10 and containerd 1.6."""
    with tempfile.TemporaryDirectory(dir="/var/tmp") as name:
        (folder := Path(name)).chmod(0o755)  # as installed programs are open to every user
        wanted = {"docker.io": "docker*", "containerd": "ctr", "runc": "runc", "busybox-static": "busybox"}
        for package, program in wanted.items():
            images.debian_program(folder, package, program)
        yield {package: folder / package for package in wanted}


@pytest.fixture
def programs(request, packaged):
    """Debian 13's Docker 26 and containerd 1.7, unless a test asks for the packaged. Its runc needs its own libc."""
    own = daemons.programs_in(*packaged.values())
    newer = daemons.programs_in(max(machine.PREFIX.glob("store/runtimes-*/tree"), key=os.path.getmtime))
    return newer | (own if getattr(request, "param", "") == "packaged" else {"runc": own["runc"]})


@pytest.fixture
def host(programs):
    with daemons.host() as made:
        made.install(programs)
        yield made
    assert machine.leftovers() == []


@pytest.fixture
def check(host, agent, tmp_path):
    """By name, each check's status and detail, straight from the module."""

    def check(*names, **options):
        options |= {"names": names or ["docker", "containerd"], "agent": str(agent), "prefix": str(tmp_path)}
        tasks = [
            {"isobench.testbed.isobench_daemons": options, "register": "found", "environment": ELSEWHERE},
            {"ansible.builtin.copy": {"content": "{{ found | to_json }}", "dest": str(tmp_path / "found.json")}},
        ]
        (tmp_path / "check.yml").write_text(json.dumps([{"hosts": "node1", "gather_facts": False, "tasks": tasks}]))
        assert playbooks.play(tmp_path / "check.yml", "-i", host.inventory).returncode == 0
        print(found := json.loads((tmp_path / "found.json").read_text()))
        return Checks(found)

    return check


class Checks:
    def __init__(self, found):
        self.notes, self.details = found["notes"], {each["name"]: each["detail"] for each in found["checks"]}
        self.others = {each["name"]: each["status"] for each in found["checks"] if each["status"] != "pass"}


@pytest.fixture
def bystanders(host, packaged):
    """Starts the daemons, with things of a user's in each. Returns a function that lists all that they hold."""

    def inventory():
        lines = [host.docker(each) for each in ("ps -a --format '{{.ID}} {{.State}}'", "images -aq", "network ls -q")]
        lines += [host.run(f"ctr -n k8s.io {each} ls") for each in ("namespaces", "images", "tasks", "snapshots")]
        kept = f"{host.folder}/docker {host.folder}/containerd /run/containerd /run/docker /sys/fs/cgroup"
        return [*lines, host.run(f"find {kept} -maxdepth 4 -name '*isobench-check*'"), host.pids]

    def start():
        host.start("containerd")
        host.start("dockerd", WITH_CONTAINERD)
        with tarfile.open(host.folder / "theirs.tar", "w") as archive:
            archive.add(next(packaged["busybox-static"].glob("**/bin/busybox")), "busybox")
        host.docker(f"import {host.folder}/theirs.tar theirs")
        host.docker("network create --internal theirs")
        host.docker("run --detach --name theirs --stop-signal KILL theirs /busybox sleep 600")
        host.docker("save theirs | ctr -n k8s.io images import -")
        started.append(True)
        host.run(f"ctr -n k8s.io run -d --null-io --cgroup /{daemons.CGROUP}/k8s {THEIRS} theirs /busybox sleep 600")
        before = inventory()
        assert "running" in before[0] and "RUNNING" in before[5]
        return lambda: inventory() == before

    started = []
    yield start
    if started:
        host.run("ctr -n k8s.io tasks delete --force theirs")


@pytest.mark.parametrize("programs", ["portable", "packaged"], indirect=True)
def test_each_runtime_runs_or_fails_and_what_is_the_users_stays(host, bystanders, check):
    logged = host.script("logged", f'echo "$@" >> {host.folder}/calls; exec runc "$@"')
    broken = host.script("broken", "echo no hypervisor >&2; exit 1")
    runtimes = {"logged": {"path": logged, "runtimeArgs": ["--debug"]}, "gone": {"path": "/usr/bin/gone"}}
    runtimes |= {"broken": {"path": broken}, "wasm": {"path": broken}}
    handlers = handler("runc") + handler("logged", f'BinaryName = "{logged}"\nNoNewKeyring = true\nRoot = "/run/own"')
    handlers += handler("gone", 'BinaryName = "gone"') + handler("shimless", kind="io.containerd.gone.v2")
    host.configure({"runtimes": runtimes, "log-driver": "none"}, handlers)
    is_as_before = bystanders()

    found = check(skip_runtimes=["wa*"])
    failed = ["docker runtime gone", "docker runtime broken", "containerd runtime gone", "containerd runtime shimless"]
    assert found.others == dict.fromkeys(failed, "fail") | {"docker runtime wasm": "skipped"}
    assert {f"{each} runtime {name}" for each in ("docker", "containerd") for name in ("runc", "logged")} < {
        *found.details
    }
    assert "containerd-shim-gone-v2" in found.details["containerd runtime shimless"]
    created = [line for line in (host.folder / "calls").read_text().splitlines() if " create " in line]
    assert ["--debug" in created[0], "--no-new-keyring" in created[1], "--root /run/own/" in created[1]] == [True] * 3
    assert is_as_before()

    # The daemons run on with what they read at their start.
    host.path(DAEMON_JSON).write_text('{"log-driver": "none",}')
    host.path(CONFIG_TOML).write_text("version = 2\n[plugins\n")
    assert check().others == {"docker configuration": "fail", "containerd configuration": "fail"}
    host.configure({"log-drivr": "none"}, handler("crun"))
    found = check()
    assert found.others == {"docker configuration": "fail", "containerd configuration": "fail"}
    assert "log-drivr" in found.details["docker configuration"]
    assert "default runtime is runc" in found.details["containerd configuration"]
    host.configure({"runtimes": {"logged": {"path": "/usr/bin/gone"}}}, handler("runc", 'BinaryName = "gone"'))
    assert check().others == {
        **dict.fromkeys(["docker configuration", "containerd configuration"], "inconclusive"),
        **dict.fromkeys(["docker runtime logged", "containerd runtime runc"], "fail"),
    }
    assert is_as_before()


def test_a_validation_passes_on_its_limits_and_fails_once_a_file_is_broken(host, node, tmp_path):
    def validate(name, **settings):
        settings |= {"validate_benchmarks": "command", "command_line": "sleep 0.1", "campaign_name": name}
        words = "playbooks/validate.yml", "-i", host.inventory, "-l", "native"
        campaign = playbooks.measure(tmp_path, *words, **playbooks.CHEAP_COMMAND | node | settings)
        stored = json.loads((campaign.folder / "validation.json").read_text())
        assert (campaign.status == 0) == (stored["outcome"] == "pass")
        return stored["outcome"], {each["name"]: each for each in stored["checks"]}

    host.configure()
    host.start("containerd")
    host.start("dockerd", WITH_CONTAINERD)
    limits = {"validate_limits": {"native/elapsed": "100ms..1min"}, "campaign_repetitions": 6}
    outcome, checks = validate("good", **limits, validate_allow="inconclusive")
    (limit,) = (checks.pop(name) for name in list(checks) if name.startswith("limit"))
    assert limit["status"] == "pass" or "It is noisy" in limit["detail"]  # as beside other tests
    assert (outcome, {each["status"] for each in checks.values()}) == ("pass", {"pass"})
    assert {"docker runtime runc", "containerd runtime runc"} < set(checks)

    host.path(DAEMON_JSON).write_text("{")
    outcome, checks = validate("broken", validate_allow="no_baseline", campaign_repetitions=1)
    assert (outcome, [name for name, each in checks.items() if each["status"] == "fail"]) == (
        "fail",
        ["docker configuration"],
    )


@pytest.mark.parametrize("programs", ["portable", pytest.param("packaged", marks=pytest.mark.long)], indirect=True)
def test_daemons_that_are_not_running_or_lack_their_cri(host, check, tmp_path):
    (tmp_path / "packages").mkdir()
    (tmp_path / "packages/record").write_text("runc containerd\n")  # as if isobench had installed these
    host.configure(containerd=f'[{CRI}]\nsnapshotter = "absent"\n')
    found = check()
    assert found.others == {"docker daemon": "fail", "containerd daemon": "skipped"}
    assert "is installed and is not running" in found.details["docker daemon"]
    host.start("containerd")
    assert "CRI plugin did not start" in check("containerd").details["containerd daemon"]
    host.stop()

    host.configure(containerd='disabled_plugins = ["cri"]', version=1)  # as Docker's own packages have it
    host.start("containerd")
    found = check("containerd")
    assert (found.others, "CRI plugin is off" in found.details["containerd daemon"]) == ({}, True)
    assert "containerd runtime runc" in found.details
    host.configure(containerd=handler("runsc"), version=1)  # a table of version 2
    assert "ignores the runtime runsc" in check("containerd").details["containerd configuration"]


@pytest.mark.long
def test_docker_with_flags_and_a_containerd_of_its_own(host, check):
    host.configure()
    host.start("dockerd", "-H", "unix:///run/other.sock", "--add-runtime", "again=runc", "--default-runtime=again")
    found = check()
    assert found.others == {"containerd daemon": "skipped"}
    assert "the default" in found.details["docker runtime again"]
    host.configure({"hosts": ["unix:///run/docker.sock"]})
    assert "both as a flag and in the configuration file" in check("docker").details["docker configuration"]
    host.configure({"log-driver": "absent"})
    assert check("docker").others == {"docker configuration": "inconclusive", "docker runtime again": "fail"}


def test_a_docker_command_without_an_engine(host, check):
    for name in ("dockerd", "containerd"):
        host.path(f"/usr/local/sbin/{name}").unlink()
    if host.run("PATH=/usr/local/bin:/usr/sbin:/usr/bin; command -v dockerd || command -v containerd || true"):
        pytest.skip("this machine has a daemon of its own installed")
    found = check()
    assert (found.details, "is only a client" in found.notes[0]) == ({}, True)
    host.path("/usr/local/sbin/docker").unlink()
    host.script("docker", 'exec /usr/bin/podman "$@"')
    found = check("docker", required=True)
    assert (found.others, "runs Podman" in found.notes[0]) == ({"docker daemon": "fail"}, True)
