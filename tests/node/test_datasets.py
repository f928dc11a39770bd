"""A workload's `dataset` is made once, and every trial starts from a whole copy of it."""

import pytest
from support import playbooks

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
MAKING = "mkdir db; od -N16 -x /dev/urandom > db/id; head -c 4M /dev/zero > db/zeros; ln -s db/id id"
# It fails on a copy that has holes, or that an earlier trial has used.
USING = "cat id; test ! -e used; test $(du -k db/zeros | cut -f1) -ge 4096; touch used; echo spoilt > db/id"
WORKLOAD = {"packages": ["fio"], "target": "disk", "space": "8MiB", "dataset": ["sh", "-ec", MAKING]}
WORKLOAD |= {"command": ["sh", "-ec", USING]}


@pytest.fixture
def run(measure, tmp_path):
    def run(platforms, workloads, **settings):
        files = playbooks.workload_files(tmp_path, workloads)
        return measure("playbooks/all.yml", "-l", platforms, all_benchmarks=files, campaign_reset="none", **settings)

    return run


@pytest.mark.parametrize("platforms", ["native", pytest.param("docker,gvisor,qemu", marks=pytest.mark.long)])
def test_trials_share_one_dataset_on_the_test_disk_and_make_their_own_on_the_root(run, platforms):
    workloads = {"first": WORKLOAD, "second": WORKLOAD, "inside": WORKLOAD | {"target": "root"}}
    campaign = run(platforms, workloads, campaign_repetitions=2)
    assert campaign.failures() == []
    seen = [(trial["benchmark"] == "inside", campaign.raw(trial, "stdout")) for trial in campaign.trials]
    assert len({identity for inside, identity in seen if not inside}) == 1
    assert len(set(seen)) == 1 + len(seen) // 3


@pytest.mark.long
def test_a_dataset_that_is_not_whole_fails_the_trial_and_is_not_kept(run):
    spoilt = {
        "failing": ("touch half; echo no licence >&2; exit 3", "exited with status 3: no licence"),
        "running": ("sleep 60 &", "left sleep running"),
        "large": ("head -c 9M /dev/zero > data", "the workload's `space` is 8,388,608"),
    }
    workloads = {name: WORKLOAD | {"dataset": ["sh", "-c", script]} for name, (script, _) in spoilt.items()}
    campaign = run("native", workloads, campaign_repetitions=2)
    assert len(campaign.failures()) == 6
    for trial in campaign.trials:
        assert trial["reason"].startswith("the dataset was not made: ")
        assert spoilt[trial["benchmark"]][1] in trial["reason"]


@pytest.mark.long
def test_mysql_starts_on_its_tables_in_a_volume_and_in_the_layers(measure):
    campaign = measure("playbooks/mysql.yml", "-l", "docker,docker_layered", mysql_warm_up=5)
    assert campaign.failures() == []
    served = {row["platform"]: row["setup"] for row in campaign.rows(metric="throughput")}
    assert served.keys() == {"docker", "docker_layered"} and all("restore=true" in each for each in served.values())
