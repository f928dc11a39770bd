"""Each check passes on its known answer and fails off it. tests/node calibrates real sandboxes."""

from pathlib import Path

import numpy as np
import pytest

from analysis import records
from isobench.calibration import cases
from isobench.calibration.judging import judge
from isobench.reading.campaigns.campaign import Campaign
from isobench.reading.campaigns.nodes import Failure, Node
from isobench_model.migrations import read_plan

MIB = 1 << 20
PLANNED = {
    cases.THROTTLED: {"conditions": {"read_iops": 100}},
    cases.SHAPED: {"conditions": {"link_rate": 50_000_000}},
    cases.HALVED: {"conditions": {"cpus": 0.5}},
    **{name: {} for name in cases.UNLIMITED},
    cases.SMALL: {"settings": {"bytes": 64 * MIB, "seconds": 1.0}},
    cases.LARGE: {"settings": {"bytes": 192 * MIB, "seconds": 1.0}},
}
SOUND = {
    ("p", cases.THROTTLED, "read_iops"): 100,
    ("p", cases.THROTTLED, "read_latency_mean"): 0.01,
    ("p", cases.SHAPED, "throughput"): 47.8e6,
    ("p", cases.HALVED, "throughput"): 500,
    **{(platform, name, "throughput"): 1000 for platform in ("p", "p_twin") for name in cases.UNLIMITED},
    **{("p", name, "elapsed"): 1.01 for name in (cases.SMALL, cases.LARGE)},
    ("p", cases.SMALL, "memory_overhead"): 90 * MIB,
    ("p", cases.LARGE, "memory_overhead"): 218 * MIB,
}


def statuses(changed=(), flags="", unsupported=(), noise=lambda metric, case: 1, repetitions=2, **node):
    platforms = {name: {"unsupported": dict(unsupported)} for name in ("p", "p_twin")}
    plan = {
        "platforms": platforms,
        "cases": [{"name": name, "calibrates": True} | each for name, each in PLANNED.items()],
    }
    rows = [
        {
            "platform": platform,
            "planned_case": case,
            "metric": metric,
            "value": value * noise(metric, case),
            "flags": flags,
        }
        for (platform, case, metric), value in (SOUND | dict(changed)).items()
        for _ in range(repetitions)
        if value
    ]
    node = Node("n", {}, node.pop("left_out", {}), 0, read_plan(records.plan(**plan)), rows=rows, **node)
    results = judge(Campaign("c", Path(), {}, [node], {}, None))
    return {(each.platform, each.check.name): each.status for each in results if each.status != "pass"}


def test_the_known_answers_pass():
    assert statuses() == {}


@pytest.mark.parametrize("factor", [0.6, 1.5])
@pytest.mark.parametrize(
    ("check", "keys"),
    [
        ("disk_rate", [("p", cases.THROTTLED, "read_iops")]),
        ("disk_latency", [("p", cases.THROTTLED, "read_latency_mean")]),
        ("link_rate", [("p", cases.SHAPED, "throughput")]),
        ("cpu_quota", [("p", cases.HALVED, "throughput")]),
        ("sleep", [("p", name, "elapsed") for name in (cases.SMALL, cases.LARGE)]),
        ("allocation", [("p", cases.LARGE, "memory_overhead")]),
        ("same_platform", [("p_twin", name, "throughput") for name in cases.UNLIMITED]),
    ],
)
def test_each_fails_on_either_side_and_alone(check, keys, factor):
    assert statuses({key: factor * SOUND[key] for key in keys}) == {("p", check): "fail"}


@pytest.mark.parametrize(("rate", "status"), [(60, "skipped"), (4800, "fail")])
def test_an_emulated_cpu_may_be_too_slow_but_never_too_fast(rate, status):
    assert statuses({("p", cases.THROTTLED, "read_iops"): rate}, "emulated") == {("p", "disk_rate"): status}


def test_a_quota_that_the_runs_leave_in_doubt_is_no_pass():
    factors = iter([1, 0.3])

    def noise(metric, case):
        return next(factors) if case == cases.HALVED else 1

    assert statuses(noise=noise) == {("p", "cpu_quota"): "skipped"}


def test_what_cannot_be_done_is_skipped_and_what_went_wrong_fails():
    assert statuses(unsupported={f"iperf3 {cases.SHAPED}": "No tbf."}) == {("p", "link_rate"): "skipped"}
    assert list(statuses(left_out={"kata": "No KVM."}).values()) == ["skipped"] * 7
    assert statuses(repetitions=1) == {("p", "same_platform"): "skipped"}
    assert statuses({("p", cases.SHAPED, "throughput"): None}) == {("p", "link_rate"): "fail"}
    failure = Failure("n", 1, "p", "iperf3", cases.SHAPED, "it crashed", None, (), 1)
    assert statuses(failures=[failure]) == {("p", "link_rate"): "fail"}


@pytest.mark.parametrize("variation", [0.02, 0.1])
def test_a_sound_node_of_five_platforms_fails_under_once_in_a_hundred(variation):
    """Only the CPU's speed varies from run to run: the other figures are set by a limit or a clock."""
    random, platforms = np.random.default_rng(1), 3000

    def noise(metric, case):
        return random.lognormal(0, variation) if case in (cases.HALVED, *cases.UNLIMITED) else 1

    assert 5 * sum("fail" in statuses(noise=noise).values() for _ in range(platforms)) / platforms < 0.01
