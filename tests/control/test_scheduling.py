"""How often cases run by the settings, how a campaign is resumed, and how nodes share one."""

import json
from dataclasses import replace

import pytest

from isobench_control.config.repetitions import Repetitions
from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.execution.crew import Crew, blocks_of
from isobench_control.execution.folder import NodeFolder
from isobench_control.planning.likeness import require_alike
from isobench_control.planning.scheduling import like_a_replayed, scheduled
from isobench_model.schedule import Schedule

STUDY, VALIDATION = {"study_claims": "x"}, {"isobench_validating": True}
HOSTS = ["one", "two", "three"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, (10, 10, 10)),
        ({"campaign_max_repetitions": 30}, (10, 10, 10)),
        ({"campaign_precision": "2%"}, (6, 50, 50)),
        ({"campaign_precision": "2%", "campaign_repetitions": 12}, (12, 50, 50)),
        ({"campaign_precision": "2%", "campaign_repetitions": 60}, (60, 60, 60)),
        ({"campaign_precision": "2%", "campaign_profile": "smoke", "campaign_max_repetitions": 4}, (4, 4, 4)),
        (STUDY, (6, 10, 20)),
        (STUDY | {"study_repetitions": 6}, (6, 6, 6)),
        (STUDY | {"study_repetitions": 3}, (3, 3, 3)),
        (STUDY | {"campaign_repetitions": 8}, (8, 8, 8)),
        (STUDY | {"campaign_max_repetitions": 30}, (6, 30, 30)),
        (STUDY | {"campaign_deadline": "3h"}, (6, 10, 50)),
        (STUDY | {"campaign_profile": "paper"}, (10, 10, 10)),
        (STUDY | {"campaign_profile": "smoke", "campaign_deadline": "3h"}, (2, 2, 2)),
        (VALIDATION, (10, 10, 10)),
        (VALIDATION | {"validate_baseline": "good"}, (6, 10, 20)),
    ],
)
def test_the_least_the_usual_and_the_most_repetitions(variables, settings, expected):
    found = Settings.read(variables(**settings)).repetitions
    assert (found.least, found.usual, found.most) == expected


def test_a_validation_is_not_spread(variables):
    with pytest.raises(Refusal, match="judges each node by itself"):
        Settings.read(variables(campaign_spread=True, **VALIDATION))


def test_a_campaign_with_a_fixed_count_keeps_it_unless_the_user_asks(released):
    stored = replace(released.plan, repetitions=10)
    assert scheduled(stored, stored, Repetitions(6, 10, 20), 6) == stored
    longer = scheduled(stored, stored, Repetitions(6, 50, 50, was_asked_for=True), 6)
    assert (longer.repetitions, longer.schedule.least, longer.schedule.ask_after) == (50, 10, 10)


def test_a_resumed_campaign_keeps_what_has_been_decided_until_every_case_is_to_run_to_the_end(released):
    begun = scheduled(released.plan, None, Repetitions(6, 10, 20), 6)
    stored = replace(begun, schedule=replace(begun.schedule, last_blocks={begun.cases[0].key: 7}))
    assert scheduled(released.plan, stored, Repetitions(6, 10, 20), 6) == stored
    assert scheduled(released.plan, stored, Repetitions.fixed(25), 25) == replace(released.plan, repetitions=25)


def test_a_replay_runs_each_case_as_often_as_it_ran(released):
    packed = replace(released.plan, repetitions=20, schedule=Schedule(least=6, last_blocks={"a": 6, "b": 9}))
    assert like_a_replayed(replace(released.plan, repetitions=9), packed).schedule == Schedule(
        last_blocks={"a": 6, "b": 9}
    )
    assert like_a_replayed(replace(released.plan, repetitions=3), packed).schedule is None


def with_facts(setup, **changes):
    facts = setup.provenance
    return replace(setup, provenance=facts | {name: facts.get(name, {}) | each for name, each in changes.items()})


def test_nodes_are_alike_whatever_they_call_their_disks_and_wherever_isobench_lies(released):
    one = with_facts(released, kernel={"command_line": "root=UUID=1 ro quiet"})
    other = with_facts(one, kernel={"command_line": "quiet root=UUID=2 ro"}, test_disk={"device": "sdb"})
    other = with_facts(other, memory={"bytes": one.provenance["memory"]["bytes"] - 2**20})
    require_alike(one, replace(other, plan=replace(other.plan, node="other", prefix="/mydata/isobench")))


def test_a_guest_without_a_limit_may_follow_its_nodes_memory_but_a_limit_may_not_differ(released):
    def with_sandbox(**changes):
        return replace(released, plan=replace(released.plan, sandbox=replace(released.plan.sandbox, **changes)))

    require_alike(*(with_sandbox(memory=None, guest_memory=mib << 20) for mib in (192_000, 192_128)))
    with pytest.raises(Refusal, match=r"sandbox\.memory"):
        require_alike(*(with_sandbox(memory=size, guest_memory=size) for size in (1 << 30, 2 << 30)))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"cpu": {"model": "Another"}}, "cpu.model"),
        ({"cpu": {"microcode": "0x1"}}, "cpu.microcode"),
        ({"kernel": {"release": "5.4"}}, "kernel.release"),
        ({"kernel": {"command_line": "mitigations=off"}}, "kernel_arguments"),
        ({"memory": {"bytes": 2**40}}, "1024.0 GiB"),
        ({"test_disk": {"filesystem": "xfs"}}, "test_disk.filesystem"),
    ],
)
def test_a_difference_between_nodes_is_named(released, change, named):
    with pytest.raises(Refusal, match=named):
        require_alike(released, with_facts(released, **change))


@pytest.fixture
def crews(tmp_path, released):
    """Three nodes that have begun a campaign of 10 blocks, each with two trials."""
    platform = next(iter(released.plan.platforms.values()))
    plan = replace(
        released.plan, repetitions=10, platforms={"a": platform, "b": platform}, cases=released.plan.cases[:1]
    )
    crews = {}
    for host in HOSTS:
        crews[host] = Crew(folder := NodeFolder(tmp_path, host), HOSTS)
        folder.begin(replace(released, plan=replace(plan, node=host)), crews[host].joined)
    return crews


def shares(tmp_path):
    return [blocks_of(NodeFolder(tmp_path, host).plan()) for host in HOSTS]


@pytest.mark.parametrize(
    ("standing", "expected"),
    [("gone", [[1, 4, 7, 8, 10], [2], [3, 5, 6, 9]]), ("stopped", [[1, 4, 7, 10], [2, 5, 8], [3, 6, 9]])],
)
def test_only_a_lost_nodes_unfinished_blocks_move(crews, tmp_path, line, standing, expected):
    folder = NodeFolder(tmp_path, "two")
    case = folder.plan().cases[0]
    lines = [replace(line, repetition=block, benchmark=case.benchmark, case=case.name) for block in (2, 2, 5)]
    (folder.path / "journal.jsonl").write_text("".join(json.dumps(each.to_json()) + "\n" for each in lines))
    crews["two"].set_standing(standing)
    crews["two"].deal()
    assert shares(tmp_path) == expected


def test_the_blocks_of_a_node_that_is_not_in_the_play_go_to_those_that_are(crews, tmp_path):
    assert Crew(NodeFolder(tmp_path, "one"), ["one"]).deal() == {"one": [2, 3, 5, 6, 8, 9]}
    assert shares(tmp_path) == [[*range(1, 11)], [], []]


def test_the_last_node_keeps_its_blocks_and_leaves_no_notes_behind(crews, tmp_path):
    for crew in crews.values():
        crew.set_standing("gone")
        crew.deal()
    assert shares(tmp_path) == [[], [], [*range(1, 11)]]
    assert [path.name for path in tmp_path.iterdir()] == ["nodes"]
