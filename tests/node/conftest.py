"""These tests provision this machine under a prefix of their own, and start real sandboxes on it."""

import functools

import pytest
from support import machine, playbooks

from isobench_runner.host import nodelock


@pytest.fixture(scope="session")
def node(request):
    """The settings that keep the tests apart from any other use of isobench here."""
    if reason := machine.why_no_node():
        pytest.skip(reason)
    with machine.turn():
        if owner := nodelock.holder():
            pytest.fail(owner.busy_message())
    yield (settings := {"testbed_prefix": machine.PREFIX})
    if not request.config.getoption("keep_node"):
        with machine.turn():
            assert playbooks.play("playbooks/teardown.yml", teardown_packages=False, **settings).returncode == 0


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
    def command(limit, line, **settings):
        return measure("playbooks/command.yml", "-l", limit, command_line=line, **playbooks.CHEAP_COMMAND | settings)

    return command
