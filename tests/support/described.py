"""The shipped catalogue as plain values, and a description of a node, for deciding without Ansible or a node."""

import yaml

from isobench_control.config.invocation import Invocation
from isobench_control.config.variables import Variables
from support.playbooks import ROOT

LATER = Invocation(started="2030-01-01T00:00:00+00:00")
# What the templates in the catalogue and in the fio role give under the default profile.
RENDERED = {
    "campaign_profile": "default",
    "pin_set": "packaged",
    "campaign_repetitions": 10,
    "sandbox_vcpus": 2,
    "sandbox_memory": "1GiB",
    "testbed_disk_dir": "/var/lib/isobench/scratch",
    "command_line": "true",
    "coverage_directories": [],
    "fio_runtime": 10,
    "fio_size": "2GiB",
    "fio_patterns": ["randread"],
    "fio_block_sizes": ["4k"],
    **{"mysql_runtime": 30, "mysql_tests": "read_write", "mysql_threads": 8, "mysql_tables": 3, "mysql_rows": 100000},
    **{"mysql_buffer_pool": "256MiB", "mysql_warm_up": 10},
    **{"sysbench_fileio_runtime": 10, "sysbench_fileio_size": "2GiB", "sysbench_fileio_modes": "rndwr"},
    **{"sysbench_memory_runtime": 10, "sysbench_memory_operations": "read", "sysbench_memory_accesses": "seq"},
    "sysbench_memory_block_sizes": "512MiB",
}
SHIPPED = {
    name: value
    for path in (*ROOT.glob("group_vars/all/*.yml"), *ROOT.glob("roles/*/defaults/main.yml"))
    for name, value in yaml.safe_load(path.read_text()).items()
} | RENDERED
SHIPPED["image_source_kernel"]["config"] = (ROOT / "roles/guest_kernel/files/config").read_text()
SHIPPED["image_gcov_kernel"]["configs"] = {
    path.stem: path.read_text() for path in ROOT.glob("roles/gcov_kernel/files/*.config")
}


def is_template(name, value):
    return name in RENDERED and str(value).startswith("{{")


def variables(folder, limit="", **settings):
    places = {"campaign_results_dir": folder / "results", "artifact_cache_dir": folder / "cache"}
    values = SHIPPED | places | {"campaign_platforms": limit or None} | settings
    return Variables(values, lambda name: RENDERED[name] if is_template(name, values[name]) else values[name], LATER)


def declaration(benchmark):
    tasks = yaml.safe_load((ROOT / f"roles/{benchmark}/tasks/main.yml").read_text())
    return tasks[0]["vars"]["workload_declaration"]


def node():
    """What `isobench_node_info` says of a fresh node on which everything works."""
    return {
        "missing": {},
        "emulated": False,
        "suite": "trixie",
        "cpus": [1, 2, 3, 0],
        "layout": {
            str(cpu): {"core": str(cpu), "numa": 0, "cache": "0-3", "cache_bytes": 32 << 20} for cpu in range(4)
        },
        "interfaces": {
            "eno1": {"mac": "02:00:00:00:00:01", "address": "192.0.2.1", "control": True},
            "eth0": {"mac": "02:00:00:00:00:0a", "address": "10.10.1.1", "control": False},
        },
        "boot_id": "the node's",
        "tuning": {},
        "disk_device": None,
        "storage": {"filesystem": "ext4", "free": 100 << 30, "roomiest": ["/", 100 << 30]},
        "versions": {},
        "socket_buffer_limit": 212992,
        "disk_free": 100 << 30,
        "provenance": {
            "cpu": {"cores": 4, "threads": 4},
            "memory": {"bytes": 16 << 30},
            "kernel": {"release": "6.12.0-amd64"},
            "system": {"cgroups": "v2"},
            "test_disk": {"filesystem": "ext4"},
        },
        "packages": {},
        "programs": {"packaged": {}, "system": {}},
        "store": [],
        "held": {},
        "tried": {},
        "holder": None,
    }
