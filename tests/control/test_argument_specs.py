"""The argument specs of the benchmark roles are current, and Ansible's validator takes what isobench takes."""

import shutil

import argument_specs
import pytest
import yaml
from ansible.module_utils.common.arg_spec import ArgumentSpecValidator
from jinja2.nativetypes import NativeEnvironment
from support.playbooks import ROOT

from isobench_control.config import sandboxes
from isobench_control.config.collection import benchmark_roles
from isobench_control.config.profiles import choose
from isobench_control.workloads.scenarios import RESOURCES, SCENARIOS

PROFILES = ("smoke", "quick", "default", "paper")
WITH_SETTINGS = [role for role in benchmark_roles() if (ROOT / "roles" / role / "defaults").is_dir()]


def options(role):
    spec = yaml.safe_load((ROOT / "roles" / role / "meta/argument_specs.yml").read_text())
    return spec["argument_specs"]["settings"]["options"]


def errors(role, **given):
    return ArgumentSpecValidator(options(role)).validate(given).error_messages


def defaults(role, profile):
    jinja = NativeEnvironment()
    jinja.filters |= {"isobench.testbed.choose": choose, "isobench.testbed.memory_bytes": sandboxes.memory}
    shipped = yaml.safe_load((ROOT / "roles" / role / "defaults/main.yml").read_text())
    context = {"campaign_profile": profile, "sandbox_memory": "1GiB"}
    return {
        name: jinja.from_string(value).render(context) if "{{" in str(value) else value
        for name, value in shipped.items()
        if value is not None
    }


def test_none_is_stale():
    specs = argument_specs.specs()
    assert [path.parents[1].name for path in specs] == benchmark_roles()
    assert [path for path, text in specs.items() if path.read_text() != text] == [], "run tools/argument_specs.py"


@pytest.mark.parametrize("role", [*WITH_SETTINGS, "isolation"])
def test_the_defaults_of_each_profile_pass(role):
    assert [error for profile in PROFILES for error in errors(role, **defaults(role, profile))] == []


@pytest.mark.parametrize("role", WITH_SETTINGS)
def test_a_sweep_of_each_setting_passes_as_a_list_and_as_text(role):
    sweeps = {}
    for profile in PROFILES:
        for name, value in defaults(role, profile).items():
            sweeps.setdefault(name, []).extend(value if isinstance(value, list) else [value])
    assert errors(role, **sweeps) == []
    assert errors(role, **{name: ",".join(map(str, sweep)) for name, sweep in sweeps.items()}) == []


@pytest.mark.parametrize(
    ("role", "given"),
    [
        ("sysbench_cpu", {"sysbench_cpu_threads": "1,auto"}),
        ("fio", {"fio_runtime": "1m30s", "fio_direct": "yes,no", "fio_size": "1GiB,2GiB"}),
        ("iperf3", {"iperf3_socket_buffer": ["auto", "128k"]}),
        ("command", {"command_line": [["sleep", 1], ["true"]], "command_packages": "gcc,make"}),
        ("linpack", {"linpack_binary": "~/xlinpack_xeon64", "linpack_sha256": "00"}),
        ("isolation", {"isolation_resources": list(RESOURCES), "isolation_scenarios": list(SCENARIOS)}),
    ],
)
def test_auto_units_and_files_pass(role, given):
    assert errors(role, **given) == []


@pytest.mark.parametrize("given", [{"fio_depths": "deep"}, {"fio_direct": "maybe"}, {"fio_patterns": "read,raed"}])
def test_a_value_of_the_wrong_type_does_not(given):
    assert errors("fio", **given)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("defaults/main.yml", "ping_size", "ping_length", "ping_length must be both in the declaration and in"),
        ("tasks/main.yml", "description: The number of packets.", "", "ping_count needs a description"),
    ],
)
def test_a_setting_that_is_half_added_is_reported(tmp_path, file, old, new, cause):
    role = shutil.copytree(ROOT / "roles/ping", tmp_path / "ping")
    (role / file).write_text((role / file).read_text().replace(old, new))
    with pytest.raises(SystemExit, match=cause):
        argument_specs.spec(role)
