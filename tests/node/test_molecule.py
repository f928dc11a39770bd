import json

import pytest
from support import machine, playbooks
from support.releases import cached_pin

pytestmark = pytest.mark.node
SCENARIOS = sorted(path.parent.name for path in playbooks.ROOT.glob("molecule/*/molecule.yml"))
NEED_KVM = {"cloud_hypervisor", "firecracker", "kata"}
ONE_PLATFORM = machine.slow("the default scenario provisions the default platforms too")


@pytest.mark.parametrize(
    "scenario", [name if name == "default" else pytest.param(name, marks=ONE_PLATFORM) for name in SCENARIOS]
)
def test_provisioning_is_idempotent_and_passes_testinfra(node, scenario, monkeypatch):
    if scenario in {*NEED_KVM, "osv"}:
        monkeypatch.setitem(playbooks.ENVIRONMENT, "PIN_OVERRIDES", json.dumps(cached_pin(scenario)))
    if scenario in NEED_KVM and "KVM does not work" in playbooks.play("fio.yml", "-C", "-l", scenario, **node).stdout:
        pytest.skip("KVM does not work here; tests/node/lab runs this platform on the virtual node")
    done = playbooks.run(["molecule", "test", "--scenario-name", scenario])
    assert done.returncode == 0
    assert " passed" in done.stdout
