"""A case measures what its name says, or it is refused; and an earlier one is repeated as it was."""

import json
from dataclasses import replace

import pytest
from support import described
from support.playbooks import ROOT

from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.planning import validating
from isobench_control.planning.plans import make_plan
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_control.planning.resuming import continued
from isobench_control.workloads.drafts import declare
from isobench_model.migrations import read_plan

MIB = 1 << 20
STORED = ROOT / "tests/analysis/formats/1"


@pytest.fixture
def case(decide):
    def case(benchmark, **settings):
        [only] = decide("native", [benchmark], **settings).cases
        return only

    return case


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"fio_direct": False, "fio_depths": 32}, "one request at a time"),
        ({"fio_patterns": "write", "fio_sync_every": 1, "fio_depths": 4}, "Each sync empties the queue"),
        ({"fio_patterns": "read", "fio_size": "1M", "fio_jobs": 64, "fio_depths": 8}, "too few for 8 blocks"),
    ],
)
def test_a_depth_that_would_not_be_real_is_refused(case, settings, cause):
    with pytest.raises(Refusal, match=cause):
        case("fio", **settings)


def test_sequential_jobs_each_get_a_part_of_the_file_and_random_ones_share_it(case):
    sequential = case("fio", fio_patterns="read", fio_jobs=3, fio_depths=2, fio_size="64M")
    part = 64 * MIB // 3 // 4096 * 4096
    assert {f"--size={part}", f"--offset_increment={part}"} <= set(sequential.command)
    assert (sequential.in_flight, sequential.revised) == (6, ["regions"])
    random = case("fio", fio_jobs=3, fio_size="64M")
    assert f"--size={64 * MIB}" in random.command
    assert random.revised == []


def test_buffers_are_refilled_only_where_the_filesystem_may_compress(case, node):
    assert "--refill_buffers" not in case("fio", fio_patterns="write").command
    node["provenance"]["test_disk"]["filesystem"] = "zfs"
    assert "--refill_buffers" in case("fio", fio_patterns="write").command


@pytest.mark.parametrize(
    ("benchmark", "switch"), [("fio", "fio_direct"), ("sysbench_fileio", "sysbench_fileio_direct")]
)
def test_only_a_direct_case_names_files_to_be_made_direct(case, benchmark, switch):
    assert case(benchmark).direct_files
    assert not case(benchmark, **{switch: False}).direct_files


@pytest.mark.parametrize(
    ("benchmark", "settings", "declared"),
    [
        ("fio", {"fio_patterns": "read"}, {"uncached"}),
        ("fio", {"fio_patterns": "randrw"}, {"uncached", "random_reads"}),
        ("fio", {"fio_patterns": "randread", "fio_direct": False}, {"buffered"}),
        ("sysbench_fileio", {"sysbench_fileio_modes": "rndrd"}, {"uncached"}),
        ("sysbench_fileio", {"sysbench_fileio_direct": False}, {"buffered"}),
        ("mysql", {}, set()),
    ],
)
def test_a_case_declares_what_the_migration_derives_for_a_stored_one(decide, variables, benchmark, settings, declared):
    state = decide("native", [benchmark], **settings)
    plan = make_plan(
        {"name": "c", "id": "1", "seed": 1}, "node", Settings.read(variables()), state, state.cases
    ).to_json()
    [case] = plan["cases"]
    assert {"uncached", "buffered", "random_reads"} & set(case) == declared
    new_keys = ("buffered", "random_reads", *(["uncached"] if benchmark == "fio" else []))
    stored = plan | {"cases": [{key: value for key, value in case.items() if key not in new_keys}]}
    assert read_plan(stored).cases[0].to_json() == case


@pytest.mark.parametrize("pattern", ["/etc/passwd", "../x", "a/./b", "**/x"])
def test_direct_files_stay_below_the_working_folder(variables, node, pattern):
    drafts = declare({"name": "own", "command": "true", "direct_files": [pattern]}, variables())
    with pytest.raises(Refusal, match="below the working folder"):
        resolve(Request(variables("native", workload_cases=drafts)), node)


def test_mysql_draws_its_rows_uniformly_unless_told_otherwise(case):
    assert "--rand-type=uniform" in case("mysql").client.command
    assert "--rand-type=special" in case("mysql", mysql_distribution="special").client.command


def test_each_thread_of_sysbench_memory_has_a_buffer_and_the_sandbox_room_for_it(case):
    planned = case("sysbench_memory", sysbench_memory_threads=4, sandbox_memory="{{ campaign_profile }}")
    assert "--memory-scope=local" in planned.command
    assert planned.sandbox.memory > 4 * 512 * MIB


def test_sysbench_fileio_builds_its_noise_only_to_write_it(case):
    writing, reading = (case("sysbench_fileio", sysbench_fileio_modes=mode) for mode in ("rndwr", "rndrd"))
    assert {"LD_PRELOAD=/usr/local/share/isobench/noise.so", "--file-fsync-freq=0"} <= set(writing.command)
    assert (reading.image, "--validate=on" in reading.setup) == ("userland_sysbench", True)


def test_qemu_takes_vhost_only_where_it_works(decide, node):
    def vhost():
        return {name: each.options["vhost"] for name, each in decide("qemu,qemu_plain").platforms.items()}

    assert vhost() == {"qemu": True, "qemu_plain": False}
    node["missing"]["vhost_net"] = {"cause": "No vhost.", "remedy": "Load it."}
    assert vhost() == {"qemu": False, "qemu_plain": False}


def test_huge_pages_are_not_promised_where_they_cannot_be_given(decide, node):
    node["provenance"]["memory"] |= {"transparent_huge_pages": "[always] never", "shared_huge_pages": "always [never]"}
    state = decide("containers,secure_containers", sandbox_huge_pages="always")
    assert "shmem_enabled" in state.left_out["gvisor"].cause
    assert "guest kernel has no transparent huge pages" in state.left_out["kata"].cause
    node["provenance"]["memory"]["shared_huge_pages"] = "[always] never"
    assert "gvisor" in decide("gvisor", sandbox_huge_pages="always").platforms


def test_spare_cpus_are_neither_the_sandboxs_nor_the_clients(decide):
    state = decide("qemu", ["mysql"], sandbox_spare_cpus=1)
    sets = state.sandbox.cpus, state.sandbox.spare_cpus, state.cases[0].client.cpus
    assert (sorted(cpu for each in sets for cpu in each), len(sets[1])) == ([0, 1, 2, 3], 1)
    with pytest.raises(Refusal, match="sandbox_spare_cpus is 3, but the sandboxes leave 2"):
        decide("qemu", sandbox_spare_cpus=3)


@pytest.fixture
def baseline(tmp_path):
    """A campaign as method 1 planned it."""
    plan = json.loads((STORED / "nodes/localhost/plan.json").read_text())
    platform = plan["platforms"]["native"] | {"options": {"vhost": False}}
    plan["platforms"] = dict.fromkeys(("gvisor", "qemu", "firecracker"), platform)
    mysql = {"runtime": 2, "test": "read_write", "threads": 2, "tables": 1, "rows": 5000, "buffer_pool": 16 * MIB}
    mysql |= {"flush_log": 0, "target": "disk"}
    plan["cases"].append(plan["cases"][0] | {"benchmark": "mysql", "name": "old", "settings": mysql})
    (folder := tmp_path / "baseline/nodes/localhost").mkdir(parents=True)
    (folder / "plan.json").write_text(json.dumps(plan))
    (folder / "journal.jsonl").touch()
    (tmp_path / "baseline/campaign.json").write_text((STORED / "campaign.json").read_text())
    return tmp_path / "baseline"


def test_a_validation_repeats_the_set_up_of_an_earlier_baseline(variables, node, baseline):
    policy = validating.plan(variables(validate_baseline=baseline), "localhost")
    within = {"isobench_validating": True, "isobench_validation": policy.to_json()}
    drafts = [each for name in ("fio", "mysql") for each in declare(described.declaration(name), variables(**within))]
    state = resolve(Request(variables("gvisor,qemu,firecracker", workload_cases=drafts, **within)), node)
    options = {name: each.options for name, each in state.platforms.items()}
    assert not options["gvisor"]["force_direct"]
    assert not any(options["qemu"][key] for key in ("iothread", "vhost"))
    assert not any(options["firecracker"][key] for key in ("force_direct", "pci"))
    assert state.sandbox.huge_pages == "inherit"
    assert "--rand-type=special" in state.cases[-1].client.command
    assert not any(case.revised for case in state.cases)


def test_an_earlier_campaign_carries_on_with_its_own_plan(decide, variables, released):
    def planned(**settings):
        state = decide("qemu,gvisor", **settings)
        identity = {"name": "c", "id": "1", "seed": 1}
        return make_plan(identity, "node", Settings.read(variables(**settings)), state, state.cases)

    earlier = planned(sandbox_huge_pages="inherit", campaign_repetitions=2).to_json()
    del earlier["method"], earlier["platforms"]["gvisor"]["options"]["force_direct"]
    earlier["platforms"]["qemu"]["options"]["vhost"] = False
    stored = json.loads((STORED / "nodes/localhost/plan.json").read_text())["cases"][0]
    [case] = earlier["cases"]
    earlier["cases"] = [{key: case[key] for key in stored if key in case} | {"command": ["fio", "as it was"]}]
    earlier["cases"][0]["settings"] = {key: case["settings"][key] for key in stored["settings"]}
    before = replace(released, plan=read_plan(earlier))
    assert continued(before, replace(released, plan=planned())) == replace(before.plan, repetitions=10)
    with pytest.raises(Refusal, match=r"settings\.runtime: was 10\.0, is 3\.0"):
        continued(before, replace(released, plan=planned(fio_runtime=3)))
