"""What a validation takes from its baselines, and what it never takes from an earlier run."""

import json
from dataclasses import replace

import pytest
from support.playbooks import play

from isobench.errors import InputError
from isobench.validation.checks import read_validation
from isobench_control.errors import Refusal
from isobench_control.planning import validating
from isobench_control.planning.request import Request


@pytest.fixture
def earlier(tmp_path, released, line):
    """A campaign in which these platforms worked, and Kata did not."""

    def earlier(name, *platforms, runtime=10):
        (node := tmp_path / name / "nodes/old").mkdir(parents=True)
        (tmp_path / name / "campaign.json").write_text(json.dumps({"format": 1, "name": name, "id": "1", "seed": 1}))
        platforms = dict.fromkeys((*platforms, "kata"), released.plan.platforms["native"])
        case = replace(released.plan.cases[0], benchmark="sysbench_cpu", name="primes", settings={"runtime": runtime})
        (node / "plan.json").write_text(json.dumps(replace(released.plan, platforms=platforms, cases=[case]).to_json()))
        trials = [
            replace(line, position=position, platform=each, status="failed" if each == "kata" else "ok").to_json()
            for position, each in enumerate(platforms, 1)
        ]
        (node / "journal.jsonl").write_text("".join(json.dumps(each) + "\n" for each in trials))
        return tmp_path / name

    return earlier


@pytest.fixture
def planned(variables, tmp_path):
    def planned(baseline, *limit):
        own = {"validate_baseline": baseline, "campaign_results_dir": str(tmp_path), "limit": ",".join(limit)}
        policy = validating.plan(variables(**own), "new").to_json()
        return policy, Request(variables(**own, isobench_validating=True, isobench_validation=policy))

    return planned


@pytest.mark.parametrize(
    ("limit", "inherited"),
    [
        ([], ["gvisor_ptrace", "native", "podman", "podman_mine"]),
        (["!secure_containers"], ["native", "podman", "podman_mine"]),
        (["!podman"], ["gvisor_ptrace", "native"]),
        (["containers"], ["podman"]),
        (["native"], ["native"]),
    ],
)
def test_the_baselines_platforms_must_work_unless_the_limit_leaves_them_out(earlier, planned, limit, inherited):
    earlier("good", "native", "podman", "gvisor_ptrace", "podman_mine")
    policy, request = planned("good", *limit)
    assert policy["inherited"] == inherited
    assert set(inherited) - set(request.entries) == {"podman_mine"} & set(inherited)


@pytest.mark.parametrize("given", ["a,b", "a, b", "[a, b]", ["a", "b"]])
def test_several_baselines(earlier, planned, given):
    folders = [str(earlier(name, "native")) for name in "ab"]
    assert [each["folder"] for each in planned(given)[0]["baselines"]] == folders


def test_a_baselines_name_may_hold_a_comma(earlier, planned):
    folder = str(earlier("good, really", "native"))
    assert planned("good, really")[0]["baselines"] == [{"folder": folder, "node": "old"}]


@pytest.mark.parametrize(("given", "cause"), [("a,typo", "no .*typo"), ("a,a", "twice"), ("a,long", "other settings")])
def test_baselines_that_would_teach_a_wrong_shift_are_refused(earlier, planned, given, cause):
    earlier("a", "native")
    earlier("long", "native", runtime=60)
    with pytest.raises(Refusal, match=cause):
        planned(given)


@pytest.mark.parametrize(
    ("arguments", "cause", "is_withdrawn"),
    [([], "holds an earlier run", True), (["-l", "nowhere"], "matches no", True), (["--check"], "earlier run", False)],
)
def test_an_earlier_verdict_never_stands_for_a_later_run(earlier, tmp_path, arguments, cause, is_withdrawn):
    folder = earlier("nightly", "native")
    passed = {"node": "old", "platform": "", "name": "finishes", "status": "pass", "detail": ""}
    (folder / "validation.json").write_text(json.dumps({"format": 1, "campaign": "nightly", "checks": [passed]}))
    done = play("playbooks/validate.yml", *arguments, campaign_name="nightly", campaign_results_dir=tmp_path)
    assert (done.returncode != 0, cause in done.stdout) == (True, True)
    assert read_validation(folder / "earlier" if is_withdrawn else folder).outcome == "pass"
    if is_withdrawn:
        with pytest.raises(InputError, match="gave no verdict"):
            read_validation(folder)


BOTH = ["docker", "containerd"]


@pytest.mark.parametrize(
    ("given", "pin_set", "daemons", "required"),
    [
        ("auto", "System", BOTH, False),
        ("auto", "portable", [], False),
        *((given, "portable", BOTH, False) for given in ("installed", True, "on")),
        *((given, "system", [], False) for given in ("none", False, "off", [], None)),
        ("containerd", "portable", ["containerd"], True),
        ("[Docker, containerd]", "system", BOTH, True),
    ],
)
def test_which_of_the_nodes_daemons_are_checked(variables, given, pin_set, daemons, required):
    policy = validating.plan(variables(validate_daemons=given, pin_set=pin_set), "node")
    assert (policy.daemons, policy.daemons_required) == (daemons, required)


@pytest.mark.parametrize("given", ["podman", "docker,none", "", 5])
def test_an_unknown_daemon_is_refused(variables, given):
    with pytest.raises(Refusal, match=r"validate_daemons is .* a list of docker and containerd"):
        validating.plan(variables(validate_daemons=given), "node")
