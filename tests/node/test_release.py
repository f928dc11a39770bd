"""The package as a user installs it, outside any checkout, on the oldest and the newest ansible-core."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import tomllib
from support import machine, playbooks
from support.playbooks import ROOT

pytestmark = [pytest.mark.node, pytest.mark.installs]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
[(OLDEST, BEYOND)] = re.findall(r"ansible-core>=2\.(\d+),<2\.(\d+)", " ".join(PROJECT["dependencies"]))


def run(*words, cwd=None, fails=False):
    done = subprocess.run(
        words,
        cwd=cwd,
        env=playbooks.ENVIRONMENT | {"PYTHONPATH": ""},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    return done.stdout + done.stderr


def newer_python():
    """The newest ansible-core needs it."""
    managed = sorted(Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser().glob("versions/3.1[3-9]*/bin/python"))
    for python in filter(None, [sys.executable, *map(shutil.which, ("python3.14", "python3.13")), *managed]):
        if not subprocess.run(
            [python, "-c", "import sys; sys.exit(sys.version_info < (3, 13))"], capture_output=True
        ).returncode:
            return python
    pytest.skip("the newest ansible-core is tried on Python 3.13 or newer, and there is none here")


@pytest.fixture
def source(tmp_path):
    """A repository of the files as they are now."""
    ignored = shutil.ignore_patterns(".*", "__pycache__", "results", "dist")
    shutil.copytree(ROOT, tmp_path / "source", symlinks=True, ignore=ignored)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for words in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *words, cwd=tmp_path / "source")
    return tmp_path / "source"


class Installation:
    def __init__(self, folder, python, node):
        run(python, "-m", "venv", folder / "venv")
        self.programs, self.work, self._node = folder / "venv/bin", folder / "my work", node

    def install(self, *requirements):
        run(self.programs / "pip", "install", "--quiet", "--no-compile", *requirements)

    def measure(self, playbook, name):
        settings = self._node | {"campaign_profile": "smoke", "campaign_repetitions": 1, "campaign_name": name}
        assert (self.work / "roles").resolve().is_relative_to(self.programs.parent)
        program, *words = playbooks.command(playbook, "-l", "native", fio_size="64M", **settings)
        with machine.turn():
            assert "WARNING" not in run(self.programs / program, *words, cwd=self.work)
        return playbooks.Campaign(self.work / "analysis/results" / name)

    def check_elsewhere(self, playbook, platforms, *, fails=False):
        """By the collection's name, in a folder with no ansible.cfg, and with no interpreter named."""
        settings = self._node | {"campaign_profile": "smoke", "campaign_platforms": platforms}
        program, *words = playbooks.command(f"isobench.testbed.{playbook}", "-i", "node,", "-c", "local", **settings)
        with machine.turn():
            return run(self.programs / program, *words, "--check", cwd=self.programs.parents[1], fails=fails)

    def ansible_core(self):
        return int(re.search(r"core 2\.(\d+)", run(self.programs / "ansible", "--version"))[1])


def test_a_wheel_on_the_oldest_ansible_core_then_an_upgrade_then_galaxys_tarball(source, node, tmp_path, monkeypatch):
    run(sys.executable, "-m", "build", cwd=source)  # by way of the source distribution
    run(sys.executable, "-m", "ansible_builder", "create", "--context", tmp_path / "context", cwd=source)
    assert list(tmp_path.glob("context/_build/wheels/isobench-*.whl")), "the execution environment installs this"
    installed = Installation(tmp_path, sys.executable, node)
    installed.install(*source.glob("dist/*.whl"), f"ansible-core==2.{OLDEST}.1", "ansible==12.0.0")
    run(installed.programs / "isobench", "init", installed.work)
    assert installed.ansible_core() == int(OLDEST)
    assert float(installed.measure("fio.yml", "first").rows(metric="read_iops")[0]["value"]) > 0
    assert json.loads(run(installed.programs / "isobench", "schema", "platform"))["patternProperties"]
    assert "Estimated time" in installed.check_elsewhere("fio", "native")

    (inventory := installed.work / "inventories/local/hosts.yml").write_text(inventory.read_text() + "# Mine\n")
    mine = {path: path.read_bytes() for path in (inventory, *installed.work.glob("analysis/results/**/*.*"))}
    (project := source / "pyproject.toml").write_text(project.read_text().replace(PROJECT["version"], "99.0", 1))
    shutil.copy(source / "playbooks/fio.yml", source / "playbooks/newer.yml")
    installed.install("--upgrade", source)
    assert "version 99.0" in run(installed.programs / "isobench", "--version")
    assert installed.measure("playbooks/newer.yml", "second").rows()
    assert "Kept your inventories/local/hosts.yml" in run(installed.programs / "isobench", "init", installed.work)
    assert {path: path.read_bytes() for path in mine} == mine

    # The collection as ansible-galaxy builds it, which is still of the earlier version, and holds its own package.
    galaxy, collections = installed.programs / "ansible-galaxy", tmp_path / "collections"
    run("git", "checkout", "pyproject.toml", cwd=source)
    run(galaxy, "collection", "build", "--output-path", tmp_path, cwd=source)
    run(galaxy, "collection", "install", "--no-deps", "--force", "-p", collections, *tmp_path.glob("*.tar.gz"))
    monkeypatch.setitem(playbooks.ENVIRONMENT, "ANSIBLE_COLLECTIONS_PATH", str(collections))
    assert "the Python package isobench is 99.0" in installed.check_elsewhere("fio", "native", fails=True)
    installed.install(collections / "ansible_collections/isobench/testbed")
    assert "Estimated time" in installed.check_elsewhere("fio", "native")


def test_a_git_url_on_the_newest_ansible_core(source, node, tmp_path):
    installed = Installation(tmp_path, newer_python(), node)
    installed.install(f"git+{source.as_uri()}")
    shutil.rmtree(source)
    run(installed.programs / "isobench", "init", installed.work)
    assert installed.ansible_core() == int(BEYOND) - 1
    assert float(installed.measure("fio.yml", "first").rows(metric="read_iops")[0]["value"]) > 0
    assert "Estimated time" in installed.check_elsewhere("lee2023", "docker")
