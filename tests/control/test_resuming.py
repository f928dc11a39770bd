"""Real plans, stored in a real folder, and then the same command again. Each study's are in test_studies.py."""

import copy
import json

import pytest

from isobench_control.config.settings import Settings
from isobench_control.errors import Refusal
from isobench_control.execution.folder import NodeFolder, open_campaign
from isobench_control.planning.plans import make_plan
from isobench_control.workloads import observers

RULE = {"category": "crypto", "within": ["aes_*"]}


@pytest.fixture
def folder(tmp_path):
    return NodeFolder(tmp_path / "campaign", "node")


@pytest.fixture
def planned(decide, variables):
    def planned(name="c", benchmarks=("fio",), **settings):
        settings |= {"ansible_check_mode": True, "coverage_reboot": True}  # so that no gcov kernel has to run
        state = decide("native,gvisor,qemu", benchmarks, **settings)
        identity = {"name": name, "id": "1", "seed": 1}
        plan = make_plan(identity, "node", Settings.read(variables(**settings)), state, state.cases)
        return json.loads(json.dumps({"plan": plan, "lock": state.lock, "provenance": state.provenance}))

    return planned


def of_method_one(now):
    before = copy.deepcopy(now)
    del before["plan"]["method"]
    return before


@pytest.mark.parametrize("watching", [*observers.ON_REQUEST, "cpu,profile"])
def test_each_observers_campaign_is_repeated_and_lengthened(folder, planned, watching):
    first = folder.begin(**planned(campaign_observers=watching))
    assert first["cases"][0]["observers"] == watching.split(",")
    assert folder.begin(**planned(campaign_observers=watching)) == first
    assert folder.begin(**planned(campaign_observers=watching, campaign_repetitions=12)) == first | {"repetitions": 12}
    with pytest.raises(Refusal, match=r"plan\.cases\.fio"):
        folder.begin(**planned())


def test_another_rule_for_the_profile_is_shown(folder, planned):
    folder.begin(**planned(campaign_observers="profile", observer_profile_rules=[RULE]))
    with pytest.raises(Refusal, match=r"\nplan\.observing\.profile_rules\.1\.category: was crypto, is aes$"):
        folder.begin(**planned(campaign_observers="profile", observer_profile_rules=[RULE | {"category": "aes"}]))


def test_a_reason_may_be_reworded_but_not_go(folder, planned):
    def with_reasons(reasons):
        now = planned()
        now["plan"]["platforms"]["qemu"]["unsupported"] = reasons
        return now

    folder.begin(**with_reasons({"fio a": "It cannot."}))
    assert folder.begin(**with_reasons({"fio a": "It has no disk."}))["repetitions"] == 10
    with pytest.raises(Refusal, match=r"qemu\.unsupported\.fio a: was unsupported, is absent"):
        folder.begin(**with_reasons({}))


def test_method_one_keeps_its_images_and_clients_and_takes_a_new_name_and_seat(folder, planned):
    now = planned("renamed", ["mysql"])
    now["plan"]["peer"], now["lock"]["images"]["userland_with_probes"] = {"seat": 2}, {"sha256": "new"}
    before = of_method_one(now)
    before["plan"] |= {"campaign": "c", "peer": {"seat": 1}}
    before["plan"]["cases"][0]["client"]["command"], before["lock"]["images"]["userland_with_probes"] = ["old"], {}
    folder.begin(**before)
    assert folder.in_force(**now) == (before["plan"] | {"campaign": "renamed", "peer": {"seat": 2}}, before["lock"])
    now["lock"]["images"]["guest_kernel"] = {"sha256": "another"}
    with pytest.raises(Refusal, match=r"lock\.images\.guest_kernel"):
        folder.in_force(**now)


def test_a_studys_further_campaign_is_found_by_the_name_ahead_of_its_part(variables):
    names = {open_campaign(Settings.read(variables()), "study", "coverage")["name"] for _ in range(2)}
    again = (variables(campaign_name=name.removesuffix("-coverage"), isobench_part="coverage") for name in names)
    assert {open_campaign(Settings.read(each), "study", "coverage")["name"] for each in again} == names
    assert len(names) == 2
