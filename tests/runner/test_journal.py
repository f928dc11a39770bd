import json
import tarfile

import pytest

from isobench_model.journal import JournalLine
from isobench_runner.errors import Refused
from isobench_runner.trials.journal import Journal

LINE = JournalLine(
    position=1,
    repetition=1,
    platform="native",
    benchmark="fio",
    case="read",
    folder="trials/1",
    status="failed",
    started="2026-01-01T00:00:00.000+00:00",
    duration=1,
)


@pytest.fixture
def journal(tmp_path):
    journal = Journal(tmp_path)
    journal.recover()
    (tmp_path / "trials/1").mkdir(parents=True)
    (tmp_path / "trials/1/log").write_text("booting\nisobench-1 ready\n\nno disk\n")
    journal.append(LINE)
    return journal


def test_a_torn_line_and_its_trial_never_happened(journal, tmp_path):
    (tmp_path / "trials/2").mkdir()
    with (tmp_path / "journal.jsonl").open("a") as file:
        file.write('{"folder": "tri')
    journal.recover()
    assert list(journal.lines()) == [LINE]
    assert not (tmp_path / "trials/2").exists()
    with tarfile.open(tmp_path / "outbox" / journal.parcels()[0]) as parcel:
        assert parcel.getnames() == ["trials/1/log", "journal.jsonl"]


def test_packing_twice_makes_one_parcel(journal, tmp_path):
    journal.pack()
    journal.pack()
    assert len(journal.parcels()) == 1
    assert journal.packed_bytes() == (tmp_path / "journal.jsonl").stat().st_size


def test_a_log_is_shown_without_the_agents_lines(journal):
    journal.pack()
    assert journal.log_tail("trials/1") == ["booting", "no disk"]


def test_zeros_from_a_power_cut_end_the_journal(journal, tmp_path):
    with (tmp_path / "journal.jsonl").open("ab") as file:
        file.write(b'{"folder": "tri' + bytes(4096) + b'als/2"}\n{"folder": "trials/3"}\n')
    journal.recover()
    assert list(journal.lines()) == [LINE]


def test_a_line_of_a_newer_release_can_be_fetched_but_not_carried_on_from(journal, tmp_path):
    with (tmp_path / "journal.jsonl").open("a") as file:
        file.write(json.dumps(LINE.to_json() | {"joules": 3}) + "\n")
    journal.recover()
    assert journal.packed_bytes() == (tmp_path / "journal.jsonl").stat().st_size
    with pytest.raises(Refused, match=r"line 2 of .*journal\.jsonl: joules is a key that"):
        list(journal.lines())
