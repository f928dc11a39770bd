"""The plans, locks and image recipes under the default profile. This shows only that they have not changed."""

import pytest
import yaml
from support import nodes
from support.playbooks import ROOT

from golden import records
from golden.plans import plan_all

BENCHMARKS = [
    *("ffmpeg", "file_io", "fio", "iperf3", "linpack", "llc_probe", "memcached", "mmap", "mysql", "netperf", "nuttcp"),
    *("ping", "randomaccess", "redis", "startup", "stream", "sysbench_cpu", "sysbench_fileio", "sysbench_memory"),
    *("tinymembench", "compile", "http", "syscall", "density", "snapshot"),
]
STUDIES = ["agache2020", "anjali2020", "felter2014", "lee2023", "vanrijn2021", "volpert2024"]
VARIANTS = {
    "cloud_hypervisor": "cached single_queue",
    "crun": "",
    "docker": "host layered",
    "firecracker": "async cached cached_unsafe_mmio jailer mmio unsafe",
    "gvisor": "cached docker host kvm nooverlay ptrace",
    "kata": "9p cloud_hypervisor dax firecracker",
    "lxc": "systemd zfs",
    "native": "",
    "osv": "firecracker microvm plain",
    "podman": "runc",
    "qemu": "directsync hugepages microvm pinned plain qboot qcow2 unsafe vhost writeback writethrough",
    "runc": "",
    "runsc": "",
}
PLATFORMS = [name for base, own in VARIANTS.items() for name in (base, *(f"{base}_{each}" for each in own.split()))]
BOTH = ["node", "server"]
SWEEP = {"fio_patterns": "randread", "fio_depths": [1, 32], "sandbox_vcpus": "1,2", "sandbox_instances": [1, 2]}
OBSERVED = {"campaign_observers": ["cpu", "profile"], "sandbox_numa": "local", "tuning_advised": True}
CAMPAIGNS = {name: (name, {}, BOTH) for name in (*BENCHMARKS, "isolation", "calibrate", "syscalls", "hap", "coverage")}
CAMPAIGNS |= {
    "command": ("command", {"command_line": "sleep 1"}, BOTH),
    "observed": ("sysbench_cpu", OBSERVED, BOTH),
    "sweep": ("fio", SWEEP, BOTH),
    "peer": ("iperf3", {"testbed_peer": "peer"}, BOTH),
}
IDLE = {"command_line": "true"}
PINNED = {name: ("command", IDLE | {"pin_set": name}, ["server"]) for name in ("packaged", "portable", "upstream")}
PINNED |= {name: ("command", IDLE | {"pin_set": name, "image_kernel_source": "debian"}, ["old"]) for name in STUDIES}


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    node, server, old = nodes.node(), *(nodes.server(tmp_path_factory.mktemp("sysfs"), "epyc") for _ in range(2))
    node["missing"] = {"kvm": {"cause": "There is no KVM.", "remedy": "Turn it on."}}
    old["provenance"]["system"]["cgroups"], old["provenance"]["test_disk"]["filesystem"] = "v1", "zfs"
    return {"node": node, "server": server, "old": old}


@pytest.fixture(scope="module")
def pinned(tmp_path_factory, described):
    return plan_all(tmp_path_factory.mktemp("pinned"), PINNED, described, PLATFORMS)


@pytest.fixture(scope="module")
def benchmarks(tmp_path_factory, described):
    return plan_all(tmp_path_factory.mktemp("benchmarks"), CAMPAIGNS, described, PLATFORMS)


@pytest.fixture(scope="module")
def studies(tmp_path_factory, described):
    return plan_all(tmp_path_factory.mktemp("studies"), {name: (name, {}, BOTH) for name in STUDIES}, described)


def platforms(planned):
    """Without the cases that each cannot run."""
    return {name: each | {"unsupported": {}} for name, each in sorted(planned["plan"]["platforms"].items())}


def components(planned):
    return dict(sorted(planned["lock"]["components"].items()))


def summary(planned, usual):
    """Reasons are left out, since their wording is free. So is what platforms.yml and locks.yml have."""
    plan = ordered(planned["plan"])
    del plan["cores"]  # as the node was described
    plan["releases"] = " ".join(each["component"] for each in plan.get("releases", []) if "newer" in each)
    cases = {f"{case.pop('benchmark')} {case.pop('name')}": case for case in plan.pop("cases")}
    not_run = {
        name: [number for number, case in enumerate(cases, 1) if case in platform["unsupported"]]
        for name, platform in plan.pop("platforms").items()
    }
    if "study" in plan:
        plan["study"]["left_out"] = dict.fromkeys(plan["study"]["left_out"], "left out")
    differing = {name: records.changes(platforms(usual).get(name), each) for name, each in platforms(planned).items()}
    return plan | {
        "left_out": " ".join(plan["left_out"]),
        "platforms": " ".join(differing),
        "unlike platforms.yml": grouped(differing),
        "unlike locks.yml": {
            name: each for name, each in components(planned).items() if each != components(usual).get(name)
        },
        "recipes": {name: each["recipe"] for name, each in sorted(planned["lock"]["images"].items())},
        "cases not run": grouped(not_run),
        "cases": cases,
    }


def grouped(values):
    """Each value that is not empty, with the names that have it."""
    alike = {repr(value): [name for name in values if values[name] == value] for value in values.values() if value}
    return [f"{' '.join(names)} -> {value}".replace("'", "") for value, names in alike.items()]


def ordered(value):
    if isinstance(value, dict):
        return {key: ordered(each) for key, each in sorted(value.items())}
    return [ordered(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("name", [*CAMPAIGNS, *STUDIES])
def test_the_plan_is_as_recorded(check, request, pinned, name):
    planned = request.getfixturevalue("studies" if name in STUDIES else "benchmarks")
    usual = ordered(pinned["portable"]["server"])
    server, node = (summary(ordered(planned[name][each]), usual) for each in ("server", "node"))
    differences = records.changes(server, node)
    for each in (server, differences):
        each["cases"] = records.each_from_the_last(each.get("cases", {}))
    check(f"plans/{name}.yml", records.as_yaml({"two-socket server": server, "small node without KVM": differences}))


@pytest.mark.parametrize("part", [platforms, components])
def test_what_each_pin_set_gives_is_as_recorded(check, pinned, part):
    found = {name: ordered(part(*pinned[name].values())) for name in PINNED}
    seen, new = [], {}
    for name, entries in found.items():
        new[name] = {key: each for key, each in entries.items() if (key, each) not in seen}
        seen += entries.items()
    check("platforms.yml" if part is platforms else "locks.yml", records.as_yaml(new))


def test_every_shipped_platform_is_recorded():
    shipped = {key for path in ROOT.glob("roles/*/meta/catalogue.yml") for key in yaml.safe_load(path.read_text())}
    recorded = {f"platform_{name}" for entries in records.platforms().values() for name in entries}
    assert recorded == {key for key in shipped if key.startswith("platform_")}
