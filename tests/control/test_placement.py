from collections import Counter

import pytest

from isobench_control.config.sandboxes import SandboxRequest
from isobench_control.errors import Refusal
from isobench_control.node import Node
from isobench_control.planning.placement import caches, client_cpus, place

GIB = 1 << 30


@pytest.fixture
def epyc(server):
    return Node.from_json(server("epyc"))


@pytest.fixture
def sandbox(epyc):
    return lambda **asked: place(SandboxRequest(**{"vcpus": 2, "memory": GIB} | asked), epyc)


def test_local_is_all_of_one_numa_node(sandbox):
    local = sandbox(vcpus=None, numa="local")
    assert (local.cpus, local.memory_nodes) == ([*range(8), *range(16, 24)], [0])
    with pytest.raises(Refusal, match="a NUMA node has 16"):
        sandbox(vcpus=17, numa="local")
    with pytest.raises(Refusal, match="a NUMA node has 32768 MiB"):
        sandbox(memory=40 * GIB, numa="local")


def test_interleave_spreads_over_all_numa_nodes(sandbox):
    spread = sandbox(vcpus=4, numa="interleave")
    assert (spread.cpus, spread.memory_nodes) == ([1, 2, 8, 9], [0, 1])


def test_instances_share_cpus_only_when_none_is_left(sandbox):
    placed = sandbox(vcpus=8, instances=5, memory=None)
    first, *others = [placed.cpus, *placed.more_instances]
    assert sorted(cpu for cpus in [first, *others[:3]] for cpu in cpus) == list(range(32))
    assert others[3] == first
    assert 5 * placed.guest_memory <= 48 * GIB


@pytest.mark.parametrize(
    ("kind", "vcpus", "expected"),
    [
        ("epyc", 2, [[1, 2], [4, 5], [6, 7], [0, 3]]),
        ("epyc", 4, [[4, 5, 6, 7], [0, 1, 2, 3], [8, 9, 10, 11]]),
        ("epyc", 6, [[1, 2, 3, 4, 5, 6], [8, 9, 10, 11, 12, 13]]),
        ("xeon", 4, [[1, 2, 3, 4], [0, 5, 6, 7], [8, 9, 10, 11]]),
        ("xeon", 6, [[1, 2, 3, 4, 5, 6], [8, 9, 10, 11, 12, 13]]),
        ("xeon", 10, [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]),
    ],
)
def test_whole_cores_under_one_cache_or_else_in_one_numa_node(server, kind, vcpus, expected):
    placed = place(SandboxRequest(vcpus=vcpus, memory=GIB, instances=len(expected)), Node.from_json(server(kind)))
    assert [placed.cpus, *placed.more_instances] == expected


@pytest.mark.parametrize("vcpus", [1, 3, 5, 7, 17, 31])
def test_no_cpu_is_shared_while_one_is_idle(sandbox, vcpus):
    placed = sandbox(vcpus=vcpus, instances=40, memory=None)
    turns = Counter()
    for cpus in [placed.cpus, *placed.more_instances]:
        turns.update(cpus)
        assert len(set(cpus)) == vcpus
        assert max(turns.values()) - min(turns[cpu] for cpu in range(32)) <= 1


def test_each_cache_that_the_cpus_reach_counts_once(sandbox, epyc):
    assert caches(sandbox().cpus, epyc) == [16 << 20]
    assert caches(sandbox(vcpus=None).cpus, epyc) == [16 << 20] * 4


@pytest.mark.parametrize(
    ("vcpus", "expected"),
    [
        (2, [0, 3, 4, 5, 6, 7, 16, 19, 20, 21, 22, 23]),
        (8, [*range(8, 16), *range(24, 32)]),
        (16, list(range(16, 32))),
        (32, list(range(32))),
    ],
)
def test_a_client_keeps_as_far_from_the_sandboxs_cores_as_it_can(sandbox, epyc, vcpus, expected):
    assert client_cpus(sandbox(vcpus=vcpus), epyc) == expected


def test_huge_pages_need_a_node_that_gives_them(sandbox, epyc):
    with pytest.raises(Refusal, match="tuning_transparent_huge_pages=always"):
        sandbox(huge_pages="always")
    epyc.provenance["memory"]["transparent_huge_pages"] = "[always] madvise never"
    assert sandbox(huge_pages="always").huge_pages == "always"
