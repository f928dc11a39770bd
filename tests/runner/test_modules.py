"""The Ansible modules that run on the node: their documentation, and what they refuse."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from isobench_runner.host import capabilities

ROOT = Path(__file__).parents[2]
MODULES = sorted(path for path in (ROOT / "library").glob("*.py") if "argument_spec" in path.read_text())
PLAN = ROOT / "tests/analysis/formats/1/nodes/localhost/plan.json"


def declared(source):
    """The module's argument_spec, as it hands it to Ansible."""
    tree = ast.parse(source)
    [spec] = [node.value for node in ast.walk(tree) if isinstance(node, ast.keyword) and node.arg == "argument_spec"]
    constants = {node.targets[0].id: ast.literal_eval(node.value) for node in tree.body if isinstance(node, ast.Assign)}
    names = constants | {"capabilities": capabilities}
    return eval(ast.unparse(spec), names), yaml.safe_load(constants["DOCUMENTATION"])["options"]


def rules(options):
    return {
        name: {
            key: list(value) if key == "choices" else value
            for key, value in option.items()
            if key not in ("options", "suboptions", "no_log")
        }
        | {"description": None, "options": rules(option.get("options") or option.get("suboptions") or {})}
        for name, option in options.items()
    }


@pytest.mark.parametrize("module", MODULES, ids=lambda path: path.stem)
def test_a_module_takes_the_options_that_it_documents(module):
    spec, documented = declared(module.read_text())
    assert rules(documented) == rules(spec)


def test_a_plan_with_an_unknown_key_is_refused_before_anything_starts(tmp_path):
    plan = json.loads(PLAN.read_text()) | {"prefix": str(tmp_path / "prefix")}
    plan["cases"][0]["direct_file"] = ["fio.data"]
    origin = {"user": "test", "folder": "", "fetched": 0}
    arguments = json.dumps({"state": "started", "plan": plan, "zipapp": "", "origin": origin})
    ansible = [Path(sys.executable).with_name("ansible"), "localhost", "-m", "isobench.testbed.isobench_campaign"]
    done = subprocess.run([*ansible, "-a", arguments], cwd=ROOT, input="", capture_output=True, text=True)
    assert "cases[0].direct_file is a key that this isobench does not know (did you mean direct_files?)" in done.stdout
    assert not (tmp_path / "prefix").exists()
