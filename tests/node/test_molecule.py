import pytest
from support import playbooks

pytestmark = pytest.mark.node


def test_provisioning_is_idempotent_and_passes_testinfra(node):
    done = playbooks.run(["molecule", "test"])
    assert done.returncode == 0
    assert " passed" in done.stdout
