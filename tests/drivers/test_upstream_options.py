"""Each driver's command line and configuration, against what the pinned version's source accepts."""

import json
import re

import pytest
import tomllib

from drivers.launches import ENTRIES, after, each, written
from drivers.tables import check, keys, options, upstream

DEBIANS_GVISOR = "20240729.0"
# As the studies define it for their papers' gVisor.
GOFER = {"overlay": "none", "directfs": False}


def without_nulls(pairs):
    """Firecracker takes null for an absent field."""
    return {key: value for key, value in pairs if value is not None}


@each("firecracker", "osv_on_firecracker")
def test_firecracker_and_its_jailer(launches, entry):
    accepted = upstream("firecracker", entry["versions"]["firecracker"])
    for launch in launches(entry):
        words = launch.command[1:]
        if entry["options"]["jailer"]:
            check(options(words[: words.index("--")]), accepted["jailer"])
            words = words[words.index("--") + 1 :]
        check(options(words), accepted["arguments"])
        assert "config-file" in options(words), "--no-api requires it"
        [config] = written("firecracker.json", launch)
        check(json.loads(config, object_pairs_hook=without_nulls), accepted["config"])


@each("cloud_hypervisor")
@pytest.mark.parametrize("cpus", [[1], [1, 2, 3, 4]], ids=["1 vCPU", "4 vCPUs"])
def test_cloud_hypervisor(prepare, entry, cpus):
    given = options(after("cloud-hypervisor", prepare(entry, network=True, disk=True, cpus=cpus)))
    given |= {name: keys(given[name]) for name in ("cpus", "memory")}
    given |= {"disk": [keys(disk) for disk in given["disk"]], "net": [keys(given["net"])]}
    check(given, upstream("cloud_hypervisor", entry["versions"]["cloud_hypervisor"])["arguments"])
    # The rules of DiskConfig::validate and NetConfig::validate, in vmm/src/config.rs.
    assert max(disk["num_queues"] for disk in given["disk"]) <= given["cpus"]["boot"]
    assert 1 <= given["net"][0]["num_queues"] // 2 <= given["cpus"]["boot"]


def kata_config(launch):
    """Which of the release's files it was made from, as their stand-ins say in a comment; and its tables."""
    [text] = written("kata.toml", launch)
    return re.match(r"# (\S+)", text)[1], tomllib.loads(text)


@each("kata", "kata_on_firecracker")
def test_kata(launches, entry):
    accepted = upstream("kata", entry["versions"]["kata"])
    for launch in launches(entry):
        file, config = kata_config(launch)
        hypervisor = config["hypervisor"][accepted["files"][file]]
        assert hypervisor["default_vcpus"] == 2, "the size went into a table that this file does not have"
        check(hypervisor, accepted["hypervisor"])
        read = {key: value for key, value in config["runtime"].items() if key not in accepted.get("ignored", [])}
        check(read, accepted["runtime"])
        volumes = written("mountInfo.json", launch)
        assert bool(volumes) == (file == "fc")
        for volume in volumes:
            check(json.loads(volume), accepted["volume"])


@each("kata")
def test_katas_virtiofsd(prepare, entry):
    accepted, (file, config) = upstream("kata", entry["versions"]["kata"]), kata_config(prepare(entry))
    words = config["hypervisor"][accepted["files"][file]]["virtio_fs_extra_args"]
    if "virtiofsd" in accepted:
        check(options(words), accepted["virtiofsd"])
    elif entry["options"]["shared_fs"] == "virtio-fs":
        assert set(accepted["virtiofsd_lacks"]).isdisjoint(words)


@each("osv_on_qemu", "osv_on_firecracker")
def test_osvs_loader(launches, entry):
    for launch in launches(entry):
        if entry["driver"] == "osv_on_qemu":
            line = launch.command[launch.command.index("-append") + 1]
        else:
            line = json.loads(*written("firecracker.json", launch))["boot-source"]["boot_args"]
        *words, program = line.split()
        assert program.startswith("/"), "the loader takes its options only ahead of the program"
        check(options(words), upstream("osv", entry["versions"]["osv"])["arguments"])


def check_runsc(launches, entry):
    accepted = upstream("gvisor", entry["versions"].get("gvisor", DEBIANS_GVISOR))
    for launch in launches(entry):
        words = after("runsc", launch)
        check(options(words[: words.index("run")]), accepted["arguments"])
        check(options(words[words.index("run") + 1 : -1]), {"bundle!": "string"})


@each("gvisor")
def test_gvisor(launches, entry):
    check_runsc(launches, entry)


@pytest.mark.parametrize("version", ["20200127.0", "20201208.0"])
def test_the_papers_gvisor_on_kvm(launches, version):
    entry = ENTRIES["gvisor_kvm-packaged"]
    check_runsc(launches, entry | {"options": entry["options"] | GOFER, "versions": {"gvisor": version}})
