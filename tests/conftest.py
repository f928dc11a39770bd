"""Every test belongs to a make target by its markers. One that has none is a unit test, and belongs to `make test`."""

import contextlib

import pytest
from support import machine

MARKERS = {
    "smoke": "a node test that `make test` runs, and not `make test-node`",
    "long": "a node test that takes too long for CI, and that only `make test-all` runs",
    "installs": "a node test that mostly installs or builds, beside the others. It plays only in machine.turn()",
}


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write tests/golden/recorded anew, in place of checking it")
    parser.addoption("--keep-node", action="store_true", help="leave what the node tests installed for the next run")


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        markers = {marker.name for marker in item.iter_markers()}
        if "node" not in markers and (stray := markers & {*MARKERS, "lab", "noise_proof"}):
            raise pytest.UsageError(f"{item.nodeid} is marked {min(stray)}, so it must be marked node too.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """The turn covers the fixtures of every scope, since some of them run campaigns."""
    markers = {marker.name for marker in item.iter_markers()}
    with machine.turn() if "node" in markers and not markers & {"lab", "installs"} else contextlib.nullcontext():
        return (yield)
