import tomllib

from isobench_runner.sandbox.drivers.kata_config import changed

SHIPPED = """\
[hypervisor.qemu]
path = "/opt/kata/bin/qemu"
default_vcpus = 1
#default_memory = 2048
[runtime]
default_vcpus = 7
sandbox_cgroup_only= false
"""


def test_only_the_named_keys_of_the_named_tables_change():
    ours = {"hypervisor.qemu": {"default_vcpus": 4, "default_memory": 512}, "runtime": {"sandbox_cgroup_only": True}}
    assert tomllib.loads(changed(SHIPPED, ours)) == {
        "hypervisor": {"qemu": {"path": "/opt/kata/bin/qemu", "default_vcpus": 4, "default_memory": 512}},
        "runtime": {"default_vcpus": 7, "sandbox_cgroup_only": True},
    }
