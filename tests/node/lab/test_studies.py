"""Studies at the smoke size on the VMMs, with KVM."""

import csv

import pytest
from support import playbooks
from support.releases import cached_pin

pytestmark = [pytest.mark.node, pytest.mark.lab]
VMMS = {"firecracker_cached_unsafe_mmio", "cloud_hypervisor_cached_single_queue", "qemu_pc_qboot"}


def test_agaches_study_runs_on_all_three_vmms(request, tmp_path):
    settings = {"pin_overrides": cached_pin("firecracker") | cached_pin("cloud_hypervisor"), "campaign_repetitions": 1}
    arguments = ("playbooks/agache2020.yml", "-i", "inventories/lab")
    campaign = playbooks.measure(tmp_path, *arguments, **request.getfixturevalue("lab"), **settings)
    assert campaign.status == 0
    for metric in ("time_to_exit", "kernel_time", "vmm_mapped", "read_completion_p99", "sent_throughput"):
        assert {row["platform"] for row in campaign.rows(metric=metric)} >= VMMS, metric
    with (campaign.folder / "claims.csv").open(newline="") as file:
        assert {row["verdict"] for row in csv.DictReader(file)} == {"inconclusive", "not measured"}
