import itertools

import pytest
from golden import drivers


@pytest.fixture(scope="session")
def root(tmp_path_factory):
    return drivers.make_node(tmp_path_factory.mktemp("node"))


@pytest.fixture
def prepare(root, tmp_path):
    numbers = itertools.count()
    return lambda entry, **scene: drivers.prepare(root, tmp_path / str(next(numbers)), "platform", entry, **scene)


@pytest.fixture
def launches(prepare):
    """Of a platform's entry: with neither a network nor a test disk, and with both."""
    return lambda entry: [prepare(entry), prepare(entry, network=True, disk=True)]
