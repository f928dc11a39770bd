"""Real plans, stored in a real folder, and then the same command again. Each study's are in test_studies.py."""

import json
from dataclasses import replace

import pytest

from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.execution.folder import NodeFolder, open_campaign
from isobench_control.planning.campaign_files import Setup
from isobench_control.planning.plans import make_plan
from isobench_control.planning.state import State
from isobench_control.workloads import observers
from isobench_model.lock import Image, UnpackedPackage
from isobench_model.plan import Peer

RULE = {"category": "crypto", "within": ["aes_*"]}


@pytest.fixture
def folder(tmp_path):
    return NodeFolder(tmp_path / "campaign", "node")


@pytest.fixture
def planned(decide, variables):
    def planned(name="c", benchmarks=("fio",), **settings):
        settings |= {"ansible_check_mode": True, "coverage_reboot": True}  # so that no gcov kernel has to run
        state = decide("native,gvisor,qemu", benchmarks, **settings)
        state = State.from_json(json.loads(json.dumps(state.to_json())))  # as it passes from task to task
        identity = {"name": name, "id": "1", "seed": 1}
        plan = make_plan(identity, "node", Settings.read(variables(**settings)), state, state.cases)
        return Setup(plan, state.lock, state.provenance)

    return planned


def changed(setup, **plan):
    return replace(setup, plan=replace(setup.plan, **plan))


def edit_stored_case(folder, *dropped, **added):
    plan = json.loads((folder.path / "plan.json").read_text())
    plan["cases"] = [{key: case[key] for key in case if key not in dropped} | added for case in plan["cases"]]
    (folder.path / "plan.json").write_text(json.dumps(plan))


@pytest.mark.parametrize("watching", [*observers.ON_REQUEST, "cpu,profile"])
def test_each_observers_campaign_is_repeated_and_lengthened(folder, planned, watching):
    first = folder.begin(planned(campaign_observers=watching))
    assert first.cases[0].observers == watching.split(",")
    assert folder.begin(planned(campaign_observers=watching)) == first
    assert folder.begin(planned(campaign_observers=watching, campaign_repetitions=12)) == replace(first, repetitions=12)
    with pytest.raises(Refusal, match=r"plan\.cases\.fio"):
        folder.begin(planned())


def test_another_rule_for_the_profile_is_shown(folder, planned):
    folder.begin(planned(campaign_observers="profile", observer_profile_rules=[RULE]))
    with pytest.raises(Refusal, match=r"\nplan\.observing\.profile_rules\.1\.category: was crypto, is aes$"):
        folder.begin(planned(campaign_observers="profile", observer_profile_rules=[RULE | {"category": "aes"}]))


def test_a_reason_may_be_reworded_but_not_go(folder, planned):
    def with_reasons(reasons):
        now = planned()
        now.plan.platforms["qemu"].unsupported.update(reasons)
        return now

    folder.begin(with_reasons({"fio a": "It cannot."}))
    assert folder.begin(with_reasons({"fio a": "It has no disk."})).repetitions == 10
    with pytest.raises(Refusal, match=r"qemu\.unsupported\.fio a: was unsupported, is absent"):
        folder.begin(with_reasons({}))


@pytest.mark.parametrize(
    ("benchmark", "settings", "added"),
    [
        ("fio", {}, {}),
        ("fio", {"fio_direct": False}, {}),
        ("sysbench_fileio", {}, {}),
        ("sysbench_memory", {}, {}),
        (
            "sysbench_memory",
            {"sysbench_memory_block_sizes": "512k"},
            {"undersized": "0 MiB is under 4 times the last-level cache's 32 MiB"},
        ),
    ],
)
def test_a_plan_from_before_cases_declared_their_evidence_carries_on(folder, planned, benchmark, settings, added):
    now = planned("c", [benchmark], **settings)
    folder.begin(now)
    edit_stored_case(folder, "working_set", "llc", "buffered", "random_reads", "uncached", **added)
    assert folder.begin(now) == now.plan


def test_a_case_may_not_drop_what_it_declared(folder, planned):
    now = planned("c", ["sysbench_memory"])
    folder.begin(now)
    edit_stored_case(folder, uncached=True)
    with pytest.raises(Refusal, match=r"\.uncached: was True, is absent"):
        folder.begin(now)


def test_a_lock_that_does_not_say_when_a_package_was_unpacked_carries_on(folder, planned):
    """Earlier releases stored null where pin_overrides gave the version."""
    now = planned()
    now.lock.components["gvisor"] = UnpackedPackage(package="runsc", suite="trixie", version="1", sha256="a", built="")
    folder.begin(now)
    (lock := folder.path / "lock.yml").write_text(lock.read_text().replace("built: ''", "built: null"))
    assert "built: null" in lock.read_text()
    assert folder.begin(now) == now.plan


def test_method_one_keeps_its_images_and_clients_and_takes_a_new_name_and_seat(folder, planned):
    peer = Peer(host="peer", interface="eth0", lane=0, lanes=256, seat=2)
    before = changed(planned("c", ["mysql"]), method=1, peer=replace(peer, seat=1))
    now = changed(planned("renamed", ["mysql"]), peer=peer)
    before.plan.cases[0].client.command[:] = ["old"]
    for setup, digest in ((before, "old"), (now, "new")):
        setup.lock.images["userland_with_probes"] = Image(sha256=digest, built="2030", packages={})
    folder.begin(before)
    assert folder.in_force(now) == changed(before, campaign="renamed", peer=peer)
    now.lock.images["guest_kernel"] = Image(sha256="another", built="2030", packages={})
    with pytest.raises(Refusal, match=r"lock\.images\.guest_kernel"):
        folder.in_force(now)


@pytest.mark.parametrize(("benchmark", "carries_on"), [("fio", True), ("command", False)])
def test_a_new_agent_ends_only_a_campaign_whose_results_hold_its_cost(folder, planned, benchmark, carries_on):
    before, now = (planned("c", [benchmark]) for _ in range(2))
    for setup, digest in ((before, "old"), (now, "new")):
        setup.plan.images["agent"] = f"/store/agent-{digest}"
        setup.lock.images["agent"] = Image(sha256=digest, built="2030", packages={})
    folder.begin(before)
    if carries_on:
        assert folder.in_force(now) == now
    else:
        with pytest.raises(Refusal, match="earlier agent"):
            folder.in_force(now)


def test_a_studys_further_campaign_is_found_by_the_name_ahead_of_its_part(variables):
    names = {open_campaign(Settings.read(variables()), "study", "coverage")["name"] for _ in range(2)}
    again = (variables(campaign_name=name.removesuffix("-coverage"), isobench_part="coverage") for name in names)
    assert {open_campaign(Settings.read(each), "study", "coverage")["name"] for each in again} == names
    assert len(names) == 2
