"""A locked program counts only if that very file ran, whatever its name."""

import shutil
import subprocess

import pytest

from isobench_runner.errors import TrialFailed
from isobench_runner.host import programs


@pytest.fixture
def locked(tmp_path):
    return {name: shutil.copy(shutil.which(name), tmp_path) for name in ("cat", "true")}


def test_one_is_seen_running_and_one_that_has_exited_as_loaded(locked):
    with programs.opened(locked) as loaded:
        subprocess.run([locked["true"]], check=True)
        running = subprocess.Popen([locked["cat"]], stdin=subprocess.PIPE)
    with running:
        assert programs.prove(locked, [running.pid], loaded) == {"cat": "running", "true": "loaded"}


@pytest.mark.parametrize("name", ["cat", "true"])
def test_a_namesake_is_no_proof(locked, name):
    with programs.opened(locked) as loaded:
        namesake = subprocess.Popen([shutil.which(name)], stdin=subprocess.PIPE)
    with namesake, pytest.raises(TrialFailed, match=f"a {name} that did not run"):
        programs.prove({name: locked[name]}, [namesake.pid], loaded)
