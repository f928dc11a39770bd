import functools
import json

import pytest
from ansible.plugins.loader import init_plugin_loader
from ansible.utils.collection_loader import AnsibleCollectionConfig
from support import described, nodes
from support.playbooks import ROOT

from isobench_control.planning.campaign_files import read_setup
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.workloads.drafts import declare
from isobench_model.migrations import read_line

RELEASED = ROOT / "tests/analysis/formats/1/nodes/localhost"

# Before anything imports the collection, which Ansible can then no longer load in this process.
if not AnsibleCollectionConfig.collection_finder:
    init_plugin_loader()


@pytest.fixture
def variables(tmp_path):
    (tmp_path / "cache").mkdir()
    return functools.partial(described.variables, tmp_path)


@pytest.fixture
def declaration():
    return described.declaration


@pytest.fixture
def released():
    """The plan, the lock and the provenance that the first release stored for a campaign of fio."""
    return read_setup(RELEASED)


@pytest.fixture
def line():
    """Its first trial."""
    return read_line(json.loads((RELEASED / "journal.jsonl").read_text().splitlines()[0]))


@pytest.fixture
def node():
    return described.node()


@pytest.fixture
def server(tmp_path):
    return functools.partial(nodes.server, tmp_path)


@pytest.fixture
def decide(variables, declaration, node):
    def decide(limit="", benchmarks=("fio",), **settings):
        cases = [case.to_json() for name in benchmarks for case in declare(declaration(name), variables(**settings))]
        return resolve(Request(variables(limit, workload_cases=cases, **settings)), node)

    return decide
