"""The campaign folder, filled from a real journal's parcels."""

import copy

import pytest

from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.execution.folder import NodeFolder, open_campaign
from isobench_runner.trials.journal import Journal

PLAN = {"campaign": "c", "repetitions": 4, "reset": "caches", "cases": [{"benchmark": "b", "name": "n", "size": 1}]}
LOCK = {"components": {"qemu": {"version": "7.2"}}}
PROVENANCE = {"memory": {"bytes": 1000}, "kernel": {"release": "6.1"}}


@pytest.fixture
def folder(tmp_path):
    folder = NodeFolder(tmp_path / "campaign", "node")
    folder.begin(PLAN, LOCK, PROVENANCE)
    return folder


@pytest.fixture
def parcels(tmp_path):
    journal = Journal(tmp_path)
    journal.recover()
    for position in (1, 2):
        (tmp_path / f"trials/{position}").mkdir(parents=True)
        (tmp_path / f"trials/{position}/stdout").write_text(f"output {position}")
        journal.append({"folder": f"trials/{position}"})
        journal.pack()
    return [(name, tmp_path / "outbox" / name) for name in journal.parcels()]


def test_a_name_is_resumed_with_its_seed(variables):
    first = open_campaign(Settings.read(variables(campaign_name="mine")), "fio")
    assert open_campaign(Settings.read(variables(campaign_name="mine")), "fio") == first
    with pytest.raises(Refusal, match=f"has campaign_seed {first['seed']}"):
        open_campaign(Settings.read(variables(campaign_name="mine", campaign_seed=first["seed"] + 1)), "fio")


def test_campaigns_without_a_name_never_meet(variables):
    assert len({open_campaign(Settings.read(variables()), "fio")["folder"] for _ in range(3)}) == 3


def test_a_folder_of_other_files_is_left_alone(variables, tmp_path):
    (tmp_path / "results/thesis").mkdir(parents=True)
    (tmp_path / "results/thesis/report.html").touch()
    with pytest.raises(Refusal, match="no campaign"):
        open_campaign(Settings.read(variables(campaign_name="thesis")), "fio")


@pytest.mark.parametrize(("asked", "planned"), [(6, 6), (2, 4)])
def test_repetitions_only_grow(folder, asked, planned):
    assert folder.begin(PLAN | {"repetitions": asked}, LOCK, PROVENANCE)["repetitions"] == planned


def test_resuming_with_a_difference_shows_it(folder):
    plan, lock, provenance = copy.deepcopy((PLAN, LOCK, PROVENANCE))
    plan["cases"][0]["size"], lock["components"]["qemu"]["version"], provenance["kernel"]["release"] = 2, "8.0", "6.2"
    with pytest.raises(Refusal) as refusal:
        folder.begin(plan, lock, provenance)
    assert set(str(refusal.value).splitlines()[1:]) == {
        "plan.cases.b n.size: was 1, is 2",
        "lock.components.qemu.version: was 7.2, is 8.0",
        "provenance.kernel.release: was 6.1, is 6.2",
    }


def test_a_parcel_fetched_twice_counts_once(folder, parcels):
    for parcel in (parcels[0], *parcels, parcels[1]):
        folder.unpack(*parcel)
    assert folder.trials() == 2
    assert (folder.path / "trials/2/stdout").read_text() == "output 2"


def test_a_torn_journal_is_mended_by_the_next_fetch(folder, parcels, tmp_path):
    folder.unpack(*parcels[0])
    with (folder.path / "journal.jsonl").open("a") as journal:
        journal.write('{"fol')
    folder.unpack(*parcels[1])
    assert (folder.path / "journal.jsonl").read_bytes() == (tmp_path / "journal.jsonl").read_bytes()


def test_a_gap_is_refused(folder, parcels):
    with pytest.raises(Refusal, match="lacks earlier trials"):
        folder.unpack(*parcels[1])


@pytest.mark.parametrize("kept", [0, 300, 520, 1024, 1540])
def test_a_parcel_that_was_cut_off_adds_nothing(folder, parcels, kept):
    name, path = parcels[0]
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(Refusal, match="arrived incomplete"):
        folder.unpack(name, path)
    assert folder.trials() == 0
