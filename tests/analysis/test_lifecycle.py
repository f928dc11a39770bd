"""The readings of split starts, idle sandboxes and snapshots."""

import pytest

from analysis import records
from isobench import load, plot
from isobench.errors import InputError
from isobench.reading.campaigns.outcome import read_outcome

SPLIT = {"marker": 0.15, "exit": 0.2, "kernel": 0.03, "init": 0.11}
STARTED = {"memory": [{"total": 1}], "starts": [SPLIT]}
DENSITY = {"density": {"count": 100, "memory": 0, "cpus": [[1]]}}


def values(folder, case, **line):
    found = {}
    for reading in read_outcome(records.trial(folder, case, **line)).readings:
        found.setdefault(reading.metric, []).append(reading.value)
    return found


def idle(count):
    numbers = range(1, count + 1)
    held = {"seconds": [each / 100 for each in numbers], "memory": [1000 * each for each in numbers]}
    return held | {"stopped_by": "the node's memory", "available_fell": 0}


def planned(campaign, case, platform=()):
    plan = campaign.plan()
    platforms = {name: each | dict(platform) for name, each in plan["platforms"].items()}
    campaign.plan(method=2, cases=[plan["cases"][0] | case], platforms=platforms)
    return campaign.path


def test_the_parts_of_a_start(tmp_path):
    found = values(tmp_path, {"starts": 1}, **STARTED)
    assert (found["vmm_time"], found["kernel_time"], found["init_time"]) == ([0.03], [0.08], [0.04])


def test_a_trial_has_the_parts_of_all_its_starts_or_of_none(tmp_path):
    found = values(tmp_path, {"starts": 2}, **STARTED | {"starts": [SPLIT, {"marker": 0.5, "exit": 0.6}]})
    assert (found["time_to_marker"], "kernel_time" in found) == ([0.15, 0.5], False)


def test_each_idle_sandbox_is_a_reading_and_a_step_needs_all_of_its_own(tmp_path):
    found = values(tmp_path, DENSITY, idle=idle(12))
    assert (found["sandboxes"], found["added_memory"]) == ([12], list(range(1000, 13000, 1000)))
    steps = {name: each for name, each in found.items() if name.startswith("added_memory_at_")}
    assert steps == {f"added_memory_at_{step}": [held] for step, held in {1: 1000, 2: 2000, 5: 4000, 10: 8000}.items()}
    assert "elapsed" not in found


@pytest.mark.parametrize(("data", "reads_back"), [(0, False), (4096, True)])
def test_only_data_is_read_back(tmp_path, data, reads_back):
    found = values(tmp_path, {"snapshot": data}, snapshot={"save": 1, "size": 2, "restore": 3, "read_back": 4})
    assert found == {"save_time": [1], "snapshot_size": [2], "restore_time": [3]} | (
        {"read_back_time": [4]} if reads_back else {}
    )


@pytest.mark.parametrize("case", [DENSITY, {"snapshot": 0}])
def test_a_line_without_its_record_gives_no_number(tmp_path, case):
    with pytest.raises(InputError, match="is missing"):
        values(tmp_path, case)


def test_each_gets_its_chart(new_campaign):
    started = planned(new_campaign("started").timed("qemu", [1], **STARTED), {"starts": 1})
    filled = planned(new_campaign("filled").timed("qemu", [1], idle=idle(12)), DENSITY)
    bars = plot(load(started))["command-sleep-parts-of-a-start-stack"].axes[0].patches
    assert [bar.get_width() for bar in bars] == pytest.approx([0.03, 0.08, 0.04])
    curve = plot(load(filled))["command-sleep-added-memory-sweep"].axes[0]
    assert (curve.get_xlabel(), list(curve.lines[0].get_xdata())) == ("sandboxes running, log scale", [1, 2, 5, 10])


@pytest.mark.parametrize(("platform", "is_judged"), [({"minimal_kernel": "minimal_kernel"}, False), ({}, True)])
def test_only_a_guests_start_is_kept_from_one_on_the_general_kernel(new_campaign, isobench, runs, platform, is_judged):
    old, new = (new_campaign(name).timed("qemu", runs(1), **STARTED) for name in ("old", "new"))
    before, now = planned(old, {"starts": 1}), planned(new, {"starts": 1, "guest_kernel": "minimal"}, platform)
    compared = isobench("compare", before, now)
    is_named = "only the new side has kernel=minimal" in " ".join(compared.output.split())
    assert (compared.exit_code == 0, is_named) == (is_judged, not is_judged)
