"""Every plugin has an ansible-doc page, and refuses arguments that are not on it."""

import json
import re

import pytest
import tomllib
import yaml
from support.playbooks import ROOT, play, run

from isobench_control.config.profiles import choose
from isobench_control.errors import Refusal
from isobench_control.execution.arguments import checked_arguments

ACTIONS = sorted(path.stem for path in ROOT.glob("plugins/action/*.py"))
MODULES = sorted(path.stem for path in ROOT.glob("library/*.py"))


def pages(kind, names):
    done = run(["ansible-doc", "--json", "--type", kind, *(f"isobench.testbed.{name}" for name in names)])
    assert done.returncode == 0
    return {name.rpartition(".")[2]: page for name, page in json.loads(done.stdout).items()}


def test_each_action_and_module_has_a_page_with_typed_options():
    found = pages("module", MODULES)
    assert set(found) == set(MODULES) >= set(ACTIONS)
    for name, page in found.items():
        assert f"isobench.testbed.{name}:" in page["examples"]
        assert "raw" not in [option["type"] for option in page["doc"].get("options", {}).values()]
        is_a_module = "AnsibleModule" in (ROOT / f"library/{name}.py").read_text()
        assert is_a_module != (name in ACTIONS), "an action would take other arguments than its module documents"


@pytest.mark.parametrize("kind", ["filter", "lookup", "callback", "inventory"])
def test_each_other_plugin_has_a_page(kind):
    listed = json.loads(run(["ansible-doc", "--json", "--type", kind, "--list", "isobench.testbed"]).stdout)
    assert listed and "UNDOCUMENTED" not in listed.values()
    assert len(pages(kind, [name.rpartition(".")[2] for name in listed])) == len(listed)


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_reads_only_the_arguments_on_its_page(action):
    for name in re.findall(r'self\.arguments(?:\[|\.get\()"(\w+)"', (ROOT / f"plugins/action/{action}.py").read_text()):
        with pytest.raises(Refusal, match=rf"has no argument wrong\. It takes .*\b{name}\b"):
            checked_arguments(action, {"wrong": 1})


def test_arguments_are_converted_and_completed():
    assert checked_arguments("isobench_survey", {"announce": "yes"}) == {"announce": True}
    assert checked_arguments("isobench_survey", {}) == {"announce": False}
    with pytest.raises(Refusal, match="missing required arguments: role"):
        checked_arguments("isobench_runtime", {})
    with pytest.raises(Refusal, match=r"'state'.*dict"):
        checked_arguments("isobench_forecast", {"state": [1]})


def test_a_play_is_told_of_a_wrong_argument(tmp_path):
    (tmp_path / "wrong.yml").write_text("- {hosts: all, tasks: [isobench.testbed.isobench_pins: {set: upstream}]}")
    assert "isobench_pins has no argument set. It takes none." in play(tmp_path / "wrong.yml").stdout


@pytest.mark.parametrize("given", [{"smoke": 1}, {"default": 1, "papers": 2}])
def test_a_misspelt_profile_is_not_passed_over(given):
    with pytest.raises(Refusal, match="choose takes a value for default"):
        choose("paper", **given)


def test_the_collection_and_the_package_have_one_version():
    package = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert yaml.safe_load((ROOT / "galaxy.yml").read_text())["version"] == package


def test_python_reads_no_variable_that_is_private_to_a_role():
    private = {name for path in ROOT.glob("roles/*/*/*.yml") for name in re.findall(r"\b__[a-z]\w+", path.read_text())}
    sources = [*ROOT.glob("control/**/*.py"), *ROOT.glob("plugins/*/*.py")]
    assert private
    assert [(path.name, name) for path in sources for name in private if name in path.read_text()] == []
