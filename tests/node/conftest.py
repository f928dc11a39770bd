"""These tests provision this machine under a prefix of their own, and start real sandboxes on it."""

import functools

import pytest
from support import machine, playbooks

from isobench_runner.host import nodelock


@pytest.fixture(scope="session")
def node():
    """The settings that keep the tests apart from any other use of isobench here."""
    if reason := machine.why_no_node():
        pytest.skip(reason)
    if owner := nodelock.holder():
        pytest.fail(nodelock.busy_message(owner))
    yield {"testbed_prefix": machine.PREFIX}
    assert (
        playbooks.play("playbooks/teardown.yml", testbed_prefix=machine.PREFIX, teardown_packages=False).returncode == 0
    )


@pytest.fixture
def measure(node, tmp_path):
    """Also checks that the run left nothing behind."""
    yield functools.partial(playbooks.measure, tmp_path / "results", campaign_repetitions=1, **node)
    assert machine.leftovers() == []


@pytest.fixture
def fio(measure):
    return lambda limit, **settings: measure("fio.yml", "-l", limit, **{"fio_size": "64M"} | settings)


@pytest.fixture
def command(measure):
    """Shares fio's userland, to spare a build."""

    def command(limit, line, **settings):
        return measure("playbooks/command.yml", "-l", limit, command_line=line, command_packages=["fio"], **settings)

    return command
