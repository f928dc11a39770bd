"""What `validate_limits` adds to a validation, and what is refused ahead of it."""

import pytest
from support.playbooks import play

from isobench_control.errors import Refusal
from isobench_control.planning import metric_limits, validating
from isobench_control.workloads.drafts import declare

USUAL = ["sysbench_cpu", "fio", "iperf3"]


@pytest.fixture
def checked(variables, declaration):
    """The benchmarks that would run."""

    def checked(limits, **settings):
        given = variables(validate_limits=limits, **settings)
        policy = validating.plan(given, "node")
        cases = [case for name in policy.benchmarks for case in declare(declaration(name), given)]
        metric_limits.require_measured(policy.limits, ["native", "podman"], cases, [])
        return policy.benchmarks

    return checked


@pytest.mark.parametrize(
    ("limits", "added"),
    [
        ({"read_iops": ">= 20k", "throughput": "> 9Gbit/s", "podman/fio/randread-*/read_latency_p99": "< 2ms"}, []),
        ({"read_iops": ">= 20k", "time_to_marker": "< 300ms"}, ["startup"]),
        ({"podman": {"memory_overhead": "< 64MiB"}, "getppid_time": "< 200ns"}, ["startup", "syscall"]),
        ({"redis/throughput": "> 50k", "*_iops": "> 1k"}, ["redis"]),
        (None, []),
    ],
)
def test_a_benchmark_that_a_limit_needs_is_run(checked, limits, added):
    assert checked(limits) == [*USUAL, *added]


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ("read_iops>=20k", "must be a mapping"),
        ([{"metric": "read_iops"}], "must be a mapping"),
        ({"read_iops": 20000}, "read_iops is '20000'; it must be a floor"),
        ({"read_iops": None}, "must be a floor"),
        ({"podman": {}}, "must be a floor"),
        ({"podman/": "> 1"}, "must be a metric"),
        ({"read_ipos": "> 1"}, "Did you mean read_iops"),
        ({"time_to_market": "< 1s"}, "Did you mean time_to_marker"),
        ({"podman.read_iops": "> 1"}, "slashes: podman/read_iops"),
        ({"podmn/read_iops": "> 1"}, "no platform, benchmark or case podmn. Did you mean podman"),
        ({"kata/read_iops": "> 1"}, "no platform, benchmark or case kata"),
        ({"native/podman/read_iops": "> 1"}, "all of native, podman at once"),
        ({"iperf3/read_iops": "> 1"}, "no metric of iperf3"),
        ({"read_iops": "> 20ms"}, "read_iops is in op/s"),
        ({"time_to_marker": "< 300"}, "like 300ms"),
        ({"getppid_time": "< 1MB"}, "getppid_time is in s"),
        ({"read_bandwidth": "> 500M"}, "like 500MB/s"),
        ({"read_bandwidth": "> 500Mb/s"}, "like 500MB/s"),
        ({"throughput": "> 1000"}, "in bit/s and in op/s"),
        ({"transaction_rate": "> 1ms"}, "is in op/s"),
    ],
)
def test_a_limit_that_could_not_be_judged_is_refused(checked, limits, cause):
    with pytest.raises(Refusal, match=f"validate_limits.*{cause}"):
        checked(limits)


def test_a_list_of_benchmarks_is_never_added_to(checked):
    with pytest.raises(Refusal, match="Add startup to validate_benchmarks"):
        checked({"time_to_marker": "< 300ms"}, validate_benchmarks="fio")


def test_the_play_refuses_before_it_opens_a_folder(tmp_path):
    done = play("playbooks/validate.yml", validate_limits={"read_iops": "< 3ms"}, campaign_results_dir=tmp_path / "r")
    assert (done.returncode != 0, "read_iops is in op/s" in done.stdout, (tmp_path / "r").exists()) == (
        True,
        True,
        False,
    )
