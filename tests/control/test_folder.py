"""The campaign folder, filled from a real journal's parcels."""

import copy
from dataclasses import replace

import pytest

from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.execution.folder import NodeFolder, open_campaign
from isobench_control.planning.campaign_files import Setup
from isobench_model.lock import Release
from isobench_runner.trials.journal import Journal


@pytest.fixture
def setup(released):
    released.lock.components["qemu"] = Release(version="7.2")
    released.provenance["kernel"]["release"] = "6.1"
    return replace(released, plan=replace(released.plan, method=2, repetitions=4))


@pytest.fixture
def folder(tmp_path, setup):
    folder = NodeFolder(tmp_path / "campaign", "node")
    folder.begin(setup)
    return folder


@pytest.fixture
def parcels(tmp_path, line):
    journal = Journal(tmp_path)
    journal.recover()
    for position in (1, 2):
        (tmp_path / f"trials/{position}").mkdir(parents=True)
        (tmp_path / f"trials/{position}/stdout").write_text(f"output {position}")
        journal.append(replace(line, folder=f"trials/{position}"))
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
def test_repetitions_only_grow(folder, setup, asked, planned):
    assert folder.begin(replace(setup, plan=replace(setup.plan, repetitions=asked))).repetitions == planned


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("plan.json", '"vcpus": 1', '"vcpus": "one"', 'plan.json cannot be read: sandbox.vcpus is "one"'),
        ("plan.json", "{", "", "plan.json is damaged"),
        ("lock.yml", "version:", "verison:", "lock.yml cannot be read: components.qemu.verison.*did you mean version"),
        ("lock.yml", "images:", "images: [", "lock.yml is damaged"),
    ],
)
def test_a_damaged_file_is_named(folder, setup, file, old, new, cause):
    (folder.path / file).write_text((folder.path / file).read_text().replace(old, new, 1))
    with pytest.raises(Refusal, match=cause):
        folder.begin(setup)


def test_resuming_with_a_difference_shows_it(folder, setup):
    plan, lock, provenance = copy.deepcopy((setup.plan, setup.lock, setup.provenance))
    plan.cases[0].settings["jobs"], provenance["kernel"]["release"] = 2, "6.2"
    lock.components["qemu"] = Release(version="8.0")
    with pytest.raises(Refusal) as refusal:
        folder.begin(Setup(plan, lock, provenance))
    assert set(str(refusal.value).splitlines()[1:]) == {
        "plan.cases.fio randread-4k-qd1-j1-direct-disk.settings.jobs: was 1, is 2",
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
