"""Against what real runs stored. Those in stored/ are named for what they show."""

import copy
import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from isobench_model.codec import RecordError
from isobench_model.journal import JournalLine
from isobench_model.lock import Bundled, Lock, Package, Release, SystemPrograms, UnpackedPackage
from isobench_model.migrations import read_line, read_plan
from isobench_model.plan import Plan

TESTS = Path(__file__).parents[1]
STORED, FORMAT_1 = TESTS / "model/stored", TESTS / "analysis/formats/1/nodes/localhost"
METHOD_1 = TESTS / "control/method_one"
PLANS = sorted([*STORED.glob("*/plan.json"), FORMAT_1 / "plan.json", *METHOD_1.glob("*.json")])
JOURNALS = sorted(STORED.glob("*/journal.jsonl"))
LOCKS = sorted([*STORED.glob("*/lock.yml"), FORMAT_1 / "lock.yml"])
FOR_FLAGS = {"undersized", "working_set", "llc", "uncached", "buffered", "random_reads", "unnamed_direct_files"}
OPEN = {"options", "settings", "observed", "profile_rules"}
MIB = 1 << 20


def named(path):
    return f"{path.parent.name}/{path.stem}"


def stored(path):
    return json.loads(path.read_text())


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def without_flags(plan):
    return plan | {"cases": [{key: case[key] for key in case.keys() - FOR_FLAGS} for case in plan["cases"]]}


@pytest.mark.parametrize("path", PLANS, ids=named)
def test_a_stored_plan_is_written_again_as_it_was_but_for_the_flags(path):
    given = stored(path)
    written = read_plan(given).to_json()
    assert given == stored(path)
    assert json.dumps(without_flags(written), sort_keys=True) == json.dumps(without_flags(given), sort_keys=True)
    assert Plan.from_json(written) == read_plan(written) == read_plan(given)


@pytest.mark.parametrize("path", JOURNALS, ids=named)
def test_a_stored_line_is_written_again_as_it_was(path):
    for line in lines(path):
        assert json.dumps(read_line(line).to_json(), sort_keys=True) == json.dumps(line, sort_keys=True)


@pytest.mark.parametrize("path", LOCKS, ids=named)
def test_a_stored_lock_is_written_again_as_it_was(path):
    lock = yaml.safe_load(path.read_text())
    assert Lock.from_json(lock).to_json() == lock


def test_a_line_of_method_1_needs_its_migration():
    line = lines(FORMAT_1 / "journal.jsonl")[0]
    line["evidence"]["more_instances"] = [line["evidence"]["inside"]]
    with pytest.raises(RecordError, match=r"evidence\.inside\.huge_pages is missing"):
        JournalLine.from_json(line)
    evidence = read_line(line).evidence
    assert [each.huge_pages for each in (evidence.inside, *evidence.more_instances)] == [None, None]
    assert evidence.host.device_read_requests == 21378


def test_a_kept_chroot_is_still_known():
    assert [read_line(line).sandbox_of for line in lines(STORED / "kept_chroot/journal.jsonl")] == [None, 1]


def test_a_test_disk_on_no_device_says_so():
    host = read_line(lines(FORMAT_1 / "journal.jsonl")[0]).evidence.host
    assert replace(host, device=None).to_json()["device"] is None
    assert "device" not in replace(host, device=None, resident_bytes=None).to_json()


def test_attempts_are_by_position():
    plan = read_plan(stored(FORMAT_1 / "plan.json") | {"attempts": {"12": 2}})
    assert (plan.attempts, plan.to_json()["attempts"]) == ({12: 2}, {"12": 2})
    with pytest.raises(RecordError, match=r"attempts\.last is a name that must be a whole number"):
        read_plan(plan.to_json() | {"attempts": {"last": 2}})


@pytest.mark.parametrize(
    ("component", "kind"),
    [
        ({"version": "own", "url": "", "sha256": "00"}, Release),
        ({"version": "1", "url": "file:///release", "sha512": "00", "unstated_by": "study"}, Release),
        ({"package": "runc", "version": "1", "programs": {"runc": "00"}}, Package),
        ({"package": "runsc", "suite": "trixie", "version": "1", "sha256": "00", "built": "2026"}, UnpackedPackage),
        ({"system": True, "programs": {"runc": "00"}}, SystemPrograms),
        ({"within": "docker"}, Bundled),
    ],
)
def test_a_components_keys_tell_its_kind(component, kind):
    lock = Lock.from_json({"components": {"it": component}, "images": {}})
    assert (type(lock.components["it"]), lock.to_json()["components"]["it"]) == (kind, component)
    with pytest.raises(RecordError, match=r"components\.it\.colour is a key that"):
        Lock.from_json({"components": {"it": component | {"colour": "red"}}, "images": {}})


def migrated(settings=(), **keys):
    """fio's direct random reads of method 1, with these changes."""
    plan = stored(FORMAT_1 / "plan.json")
    plan["cases"][0]["settings"].update(settings)
    plan["cases"][0].update(keys)
    return read_plan(plan).cases[0]


@pytest.mark.parametrize(
    ("changes", "declared"),
    [
        ({}, "uncached random_reads unnamed_direct_files"),
        ({"direct_files": ["fio.data"]}, "uncached random_reads"),
        ({"settings": {"pattern": "read"}}, "uncached unnamed_direct_files"),
        ({"settings": {"direct": False}}, "buffered"),
        ({"settings": {"pattern": "read"}, "parser": None}, ""),
    ],
)
def test_fios_settings_become_what_the_case_declares(changes, declared):
    case = migrated(**changes)
    assert {key for key in FOR_FLAGS - {"undersized"} if getattr(case, key)} == set(declared.split())
    assert case.direct_files == changes.get("direct_files", [])  # the runner acts on these


def test_mysql_of_method_1_is_direct_without_naming_its_files():
    cases = [case for case in read_plan(stored(METHOD_1 / "felter2014.json")).cases if case.benchmark == "mysql"]
    assert {(case.is_direct, case.uncached, bool(case.direct_files)) for case in cases} == {(True, False, False)}


def test_the_sizes_in_a_stored_sentence_give_that_sentence_again():
    def sentence(working_set, llc):
        assert 0 < working_set < 4 * llc
        return f"{working_set / MIB:.0f} MiB is under 4 times the last-level cache's {llc / MIB:.0f} MiB"

    chance = random.Random(1)
    for _ in range(300):
        llc = chance.choice([chance.randrange(1, 3 * MIB), chance.randrange(1, 800) * MIB // 4])
        said = sentence(chance.choice([1, 4 * llc - 1, chance.randrange(1, 4 * llc)]), llc)
        case = migrated(undersized=said)
        assert sentence(case.working_set, case.llc) == said


def places(value, steps=()):
    """Each value that the model checks, with the keys and indexes that lead to it."""
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, child in children:
        yield (*steps, step), child
        if step not in OPEN:
            yield from places(child, (*steps, step))


def spelt(steps):
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps)[1:]


def edited(record, steps):
    """A copy, and the part of it to which the steps lead."""
    part = whole = copy.deepcopy(record)
    for step in steps:
        part = part[step]
    return whole, part


SAMPLES = [
    *(pytest.param(Plan, read_plan(stored(path)).to_json(), id=named(path)) for path in STORED.glob("*/plan.json")),
    *(pytest.param(JournalLine, lines(path)[-1], id=named(path)) for path in JOURNALS),
    *(pytest.param(Lock, yaml.safe_load(path.read_text()), id=named(path)) for path in LOCKS),
]


@pytest.mark.parametrize(("kind", "record"), SAMPLES)
def test_a_wrong_type_anywhere_is_refused_by_its_place(kind, record):
    chance = random.Random(2)
    for steps, value in places(record):
        wrong = {
            str: [1, True, ["a"], {"a": 1}],
            int: ["1", True, [1], float("nan")],
            float: ["1.5", False, float("inf")],
            bool: [0, "true", None],
            list: ["a", {}, 0],
            dict: ["a", [], 0],
            type(None): [True],
        }[type(value)]
        whole, parent = edited(record, steps[:-1])
        parent[steps[-1]] = chance.choice(wrong)
        with pytest.raises(RecordError) as refusal:
            kind.from_json(whole)
        assert str(refusal.value).startswith(f"{spelt(steps)} is ")


@pytest.mark.parametrize(("kind", "record"), SAMPLES)
def test_an_unknown_key_anywhere_is_refused_by_its_place(kind, record):
    for steps, value in [((), record), *places(record)]:
        if isinstance(value, dict) and not OPEN.intersection(steps):
            whole, part = edited(record, steps)
            part["surplus"] = [[]]  # nor does any mapping by name hold such a value
            with pytest.raises(RecordError) as refusal:
                kind.from_json(whole)
            assert str(refusal.value).startswith(f"{spelt((*steps, 'surplus'))} is ")


@pytest.mark.parametrize(
    ("steps", "key"),
    [((), "seed"), (("sandbox",), "memory"), (("cases", 0), "command"), (("platforms", "native"), "emulated")],
)
def test_a_missing_key_is_refused_by_its_place(steps, key):
    whole, part = edited(stored(FORMAT_1 / "plan.json"), steps)
    del part[key]
    with pytest.raises(RecordError) as refusal:
        read_plan(whole)
    assert str(refusal.value) == f"{spelt((*steps, key))} is missing"


@pytest.mark.parametrize("read", [read_plan, read_line])
@pytest.mark.parametrize(
    "damaged", [None, [], "text", {"cases": [3]}, {"cases": 3}, {"evidence": {"inside": 3, "more_instances": [3]}}]
)
def test_a_migration_leaves_damage_for_the_codec_to_name(read, damaged):
    with pytest.raises(RecordError):
        read(damaged)
