"""The estimate, against journals whose sums can be done in the head."""

import itertools
import json
import os
import re
from dataclasses import replace

import pytest

from isobench_control.config.repetitions import Repetitions
from isobench_control.planning import forecast
from isobench_control.planning.timing.blocks import expected_blocks
from isobench_control.planning.timing.past import Past, read_past, trials_done
from isobench_control.planning.timing.provisioning import expected_provisioning
from isobench_control.planning.timing.trials import expected_once, expected_trials
from isobench_model.plan import Observing, Warmup
from isobench_model.schedule import Schedule


@pytest.fixture
def plan(released):
    """Ten blocks of one case of 20 s, on two platforms."""
    case, platform = released.plan.cases[0], next(iter(released.plan.platforms.values()))
    case = replace(case, duration=20, files={}, prepare=[], setup=[])
    platforms = {name: replace(platform, driver=name, emulated=False, options={}) for name in ("native", "podman")}
    return replace(released.plan, cases=[case], platforms=platforms, repetitions=10, reset="none")


@pytest.fixture
def store(tmp_path, released, line):
    """Stores a campaign, each one newer than the last. A trial is its platform, its duration and its phases."""
    numbers = itertools.count(1)

    def store(plan, *trials, provenance=released.provenance, node="localhost", status="ok"):
        (folder := tmp_path / f"campaign{(number := next(numbers))}/nodes" / node).mkdir(parents=True)
        (folder / "plan.json").write_text(json.dumps(plan.to_json()))
        (folder / "provenance.json").write_text(json.dumps(provenance))
        same = replace(line, benchmark=plan.cases[0].benchmark, case=plan.cases[0].name, status=status, elapsed=20)
        lines = (
            replace(same, position=position, platform=platform, duration=duration, spent=spent)
            for position, (platform, duration, spent) in enumerate(trials, 1)
        )
        (folder / "journal.jsonl").write_text("".join(json.dumps(each.to_json()) + "\n" for each in lines))
        os.utime(folder / "journal.jsonl", (number, number))
        return folder

    return store


@pytest.fixture
def past(tmp_path, released):
    return lambda plan: read_past(tmp_path, plan, released.provenance)


def by_platform(plan, past):
    return {name: (round(each.seconds), each.basis) for (name, _), each in expected_trials(plan, past).items()}


def with_case(plan, **changes):
    return replace(plan, cases=[replace(plan.cases[0], **changes)])


def test_without_history_the_declared_work_counts_and_the_estimate_says_so(plan):
    warm = with_case(plan, warmup=Warmup(runs=0, seconds=10), target="root", files={"data": 2 * 10**9})
    assert by_platform(warm, Past()) == {"native": (35, "nothing"), "podman": (36, "nothing")}
    assert "this node has timed nothing like it" in forecast.describe(plan, 0, [])
    assert "leaves out the commands of fio" in forecast.describe(with_case(plan, duration=0), 0, [])


def test_a_dataset_counts_in_every_trial_that_makes_its_own(plan):
    plan = with_case(plan, dataset=["make"], space=3 * 10**9, target="disk")
    layered = replace(plan.platforms["podman"], options={"data": "layered"})
    plan = replace(plan, platforms=plan.platforms | {"podman": layered})
    assert by_platform(plan, Past()) == {"native": (20, "nothing"), "podman": (51, "nothing")}


def test_a_case_that_no_claim_reads_is_expected_to_stop_at_once(plan):
    read, unread = (expected_blocks(plan, Past(), Repetitions(6, 24, 48), keys) for keys in ([], [plan.cases[0].key]))
    assert (*read.values(), *unread.values()) == (12, 6)


def test_a_timed_trial_is_taken_at_its_word_and_serves_other_platforms(plan, store, past):
    store(plan, ("native", 90, {"measured": 50}), ("native", 50, {"measured": 50}))
    assert by_platform(plan, past(plan)) == {"native": (50, "trial"), "podman": (50, "case")}
    assert "1 earlier campaign(s) of this node: 50% on the same trials" in forecast.describe(plan, 0, [], past(plan))


def test_a_smoke_campaign_tells_what_a_platform_adds_to_a_longer_case(plan, store, past):
    store(with_case(plan, duration=1), *[("podman", 8, {"measured": 1, "start": 6})] * 2)
    assert by_platform(plan, past(plan)) == {"native": (20, "nothing"), "podman": (27, "platform")}


def test_a_journal_without_phases_teaches_too(plan, store, past):
    store(plan, ("podman", 27, {}))
    assert by_platform(with_case(plan, duration=100), past(plan))["podman"] == (107, "platform")


def test_files_that_are_written_once_are_not_counted_in_every_block(plan, store, past):
    plan = with_case(replace(plan, platforms={"native": plan.platforms["native"]}), files={"data": 40 * 10**9})
    store(plan, ("native", 420, {"load": 400, "measured": 20}))
    assert by_platform(plan, past(plan)) == {"native": (20, "trial")}
    store(plan, ("native", 420, {"load": 400, "measured": 20}), ("native", 20, {"measured": 20}))
    assert expected_once(plan, past(plan)) == pytest.approx(400, rel=0.05)


def test_lcov_is_guessed_and_then_learned(plan, store, past):
    plan = with_case(replace(plan, observing=Observing(cpus=[0, 1], directories=[])), observers=["coverage"])
    assert by_platform(plan, Past())["native"][0] > 2 * 20 + 300
    store(with_case(plan, duration=1), ("native", 102, {"measured": 1}))
    assert by_platform(plan, past(plan))["native"][0] == pytest.approx(2 * 20 + 100, abs=1)


def test_a_reboot_is_learned_from_any_case(plan, store, past):
    plan = replace(plan, reset="reboot")
    store(with_case(plan, duration=1), ("native", 601, {"measured": 1}))
    assert by_platform(plan, past(plan))["podman"][0] == pytest.approx(620, abs=1)


def test_other_nodes_other_hardware_failures_and_damage_teach_nothing(plan, store, past, released):
    trial = ("native", 99, {"measured": 99})
    store(plan, trial, node="another")
    store(plan, trial, provenance=released.provenance | {"cpu": {"model": "another"}})
    store(plan, trial, status="failed")
    for name in ("plan.json", "provenance.json", "journal.jsonl"):
        (store(plan, trial) / name).write_text("[1,\n")
    assert past(plan) == Past()


def test_an_old_campaign_is_found_behind_many_others_and_the_newest_count_most(plan, store, past):
    for seconds in (500, 30, 31, 32):
        store(plan, ("podman", seconds, {"measured": seconds}))
    store(plan, ("native", 70, {"measured": 70}))
    assert by_platform(plan, past(plan))["podman"] == (31, "trial")
    for number in range(30):
        store(with_case(plan, command=["sleep", str(number)]), ("native", 1, {"measured": 1}))
    assert by_platform(plan, past(plan)) == {"native": (70, "trial"), "podman": (32, "trial")}
    assert past(plan).campaigns == 12


def test_a_resumed_campaign_takes_only_what_is_left(plan, store, past):
    folder = store(plan, *[("native", 60, {"measured": 60}), ("podman", 60, {"measured": 60})] * 9)
    said = forecast.describe(plan, 0, [], past(plan), done=trials_done(folder.parents[1], "localhost"))
    assert "of which 2 are still to run" in said
    assert re.search(r"Estimated time: 0:02:0\d\n +Of that: trials 0:02:00,", said)


def test_what_is_cached_or_installed_is_not_counted(decide):
    state = decide("native,podman", pin_set="portable")
    cached = {role: [replace(each, cached=True) for each in wanted] for role, wanted in state.wants.items()}
    nothing, from_the_cache, from_scratch = (
        expected_provisioning(each, [])
        for each in (replace(state, wants={}, userlands=[]), replace(state, wants=cached), state)
    )
    assert 0 == nothing < from_the_cache < from_scratch - 30


def test_a_case_that_stops_runs_as_often_as_last_time_and_nodes_share_the_blocks(plan, store, past):
    stopped = replace(plan, repetitions=20, schedule=Schedule(least=6, last_blocks={plan.cases[0].key: 12}))
    store(stopped, *[(name, 30, {"measured": 30}) for name in plan.platforms] * 2)
    alone, shared = (forecast.describe(plan, 0, [], past(plan), 0, {}, Repetitions(6, 10, 20), each) for each in (1, 4))
    assert "12 to 40 trials in 6 to 20 block(s)" in alone
    assert ("trials 0:12:00" in alone, "trials 0:03:00" in shared) == (True, True)
    assert "0:06:00 if all do at once, and 0:10:00 if none does" in alone
