import functools

import pytest
from ansible.plugins.loader import init_plugin_loader
from ansible.utils.collection_loader import AnsibleCollectionConfig
from support import described, sysfs

from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.workloads.drafts import declare
from isobench_node.hardware import cpus_by_preference, layout
from isobench_node.provenance import describe
from isobench_runner.host.tuning.record import Tuner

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
def node():
    return described.node()


@pytest.fixture
def server(node, tmp_path):
    """What differs from `node` on a two-socket server."""

    def server(kind):
        root, usable = sysfs.server(tmp_path / kind, kind), set(range(32))
        facts = describe(root)
        facts["memory"]["bytes"] = 64 << 30
        return {
            "cpus": cpus_by_preference(usable, root / sysfs.CPUS),
            "layout": {str(cpu): at for cpu, at in layout(usable, root / sysfs.CPUS).items()},
            "provenance": node["provenance"] | {name: facts[name] for name in ("cpu", "memory", "numa")},
            "tuning": Tuner(tmp_path, root=root).audit(),
        }

    return server


@pytest.fixture
def decide(variables, declaration, node):
    def decide(limit="", benchmarks=("fio",), **settings):
        cases = [case for name in benchmarks for case in declare(declaration(name), variables(**settings))]
        return resolve(Request(variables(limit, workload_cases=cases, **settings)), node)

    return decide
