"""A driver or an observer is one file, also in the zip application that a node runs."""

import base64
import json
import math
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from isobench_control.execution.bundle import runner_zipapp
from isobench_model.migrations import read_plan
from isobench_runner.trials.campaign import Campaign

PLAN = Path(__file__).parents[1] / "analysis/formats/1/nodes/localhost/plan.json"
NEW_FILES = {
    "sandbox/drivers/jail.py": "from .native import Native\nclass Jail(Native): pass\nDRIVER = Jail\n",
    "observers/power.py": "from .base import Observer\nOBSERVER = Observer(watch=print, order=25)\n",
}
IMPORTS = """
import json, sys, types
sys.path.insert(0, sys.argv[1])
import isobench_runner.main
from isobench_runner import observers
from isobench_runner.sandbox.drivers import DRIVERS
"""


@pytest.fixture
def in_the_zipapp(tmp_path):
    (zipapp := tmp_path / "runner.pyz").write_bytes(base64.b64decode(runner_zipapp()))
    with zipfile.ZipFile(zipapp, "a") as archive:
        for name, text in NEW_FILES.items():
            archive.writestr(f"isobench_runner/{name}", text)

    def evaluate(expression):
        command = [sys.executable, "-IS", "-c", f"{IMPORTS}print(json.dumps({expression}))", zipapp]
        return json.loads(subprocess.check_output(command))

    return evaluate


def test_a_new_driver_is_found_and_helpers_are_not(in_the_zipapp):
    name, listed = in_the_zipapp("[DRIVERS['jail'].__name__, list(DRIVERS)]")
    assert name == "Jail"
    assert {"jail", "qemu", "osv_on_qemu"} <= set(listed)
    assert not {"base", "guest", "osv", "bundles"} & set(listed)


def test_a_new_observer_takes_its_place_among_the_others(in_the_zipapp):
    case = "types.SimpleNamespace(observers=['cpu', 'hap', 'power'])"
    assert in_the_zipapp(f"list(observers.of({case}))") == ["hap", "power", "cpu"]


def test_a_runner_loads_only_what_it_is_asked_for(in_the_zipapp):
    loaded = in_the_zipapp("DRIVERS['podman'] and [name.rpartition('.')[2] for name in sys.modules]")
    assert "podman" in loaded
    assert not {"kata", "qemu", "hap", "lock", "difflib"} & set(loaded)


def halting_note(plan, folder):
    Campaign(replace(plan, prefix=str(folder)), folder, math.inf).run()
    progress = json.loads((folder / "progress.json").read_text())
    assert (progress["state"], progress["done"]) == ("halted", 0)
    return progress["notes"][0]


@pytest.mark.parametrize("driver", ["quemu", "guest", "../native", ""])
def test_an_unknown_driver_halts_the_campaign_with_the_choices(driver, tmp_path):
    plan = read_plan(json.loads(PLAN.read_text()))
    note = halting_note(replace(plan, platforms={"own": replace(plan.platforms["native"], driver=driver)}), tmp_path)
    assert note.startswith(f"The platform own has the driver {driver}, which does not exist. Choose from bare, ")


def test_an_unknown_observer_halts_the_campaign_with_the_choices(tmp_path):
    plan = read_plan(json.loads(PLAN.read_text()))
    note = halting_note(replace(plan, cases=[replace(plan.cases[0], observers=["seccomp"])]), tmp_path)
    assert note.startswith("There is no observer seccomp. Choose from coverage, cpu, ")
