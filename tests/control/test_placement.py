import pytest

from isobench_control.errors import Refusal
from isobench_control.placement import caches, client_cpus, place
from isobench_node.hardware import cpus_by_preference, layout

GIB = 1 << 30


@pytest.fixture
def epyc(tmp_path):
    """Two sockets of eight cores, four to a cache. CPUs 16 to 31 are the second threads."""
    for cpu in range(32):
        core, first = cpu % 16, cpu % 16 // 4 * 4
        files = {
            "topology/thread_siblings_list": f"{core},{core + 16}",
            f"node{core // 8}/cpulist": "",
            **{f"cache/index2/{name}": text for name, text in (("level", 2), ("size", "512K"))},
            "cache/index3/level": 3,
            "cache/index3/size": "16384K",
            "cache/index3/shared_cpu_list": f"{first}-{first + 3},{first + 16}-{first + 19}",
        }
        for name, text in files.items():
            (path := tmp_path / f"cpu{cpu}" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{text}\n")
    usable = set(range(32))
    return {
        "cpus": cpus_by_preference(usable, tmp_path),
        "layout": {str(cpu): at for cpu, at in layout(usable, tmp_path).items()},
        "provenance": {"memory": {"bytes": 64 * GIB, "transparent_huge_pages": "always [madvise] never"}},
    }


@pytest.fixture
def sandbox(epyc):
    usual = {"vcpus": 2, "memory": GIB, "instances": 1, "numa": "inherit", "huge_pages": "inherit"}
    return lambda **wish: place(usual | wish, epyc)


def test_local_is_all_of_one_numa_node(sandbox):
    local = sandbox(vcpus=None, numa="local")
    assert (local["cpus"], local["memory_nodes"]) == ([*range(8), *range(16, 24)], [0])
    with pytest.raises(Refusal, match="a NUMA node has 16"):
        sandbox(vcpus=17, numa="local")
    with pytest.raises(Refusal, match="a NUMA node has 32768 MiB"):
        sandbox(memory=40 * GIB, numa="local")


def test_interleave_spreads_over_all_numa_nodes(sandbox):
    assert sandbox(vcpus=4, numa="interleave").items() >= {"cpus": [1, 2, 8, 9], "memory_nodes": [0, 1]}.items()


def test_instances_share_cpus_only_when_none_is_left(sandbox):
    placed = sandbox(vcpus=8, instances=5, memory=None)
    first, *others = [placed["cpus"], *placed["more_instances"]]
    assert sorted(cpu for cpus in [first, *others[:3]] for cpu in cpus) == list(range(32))
    assert others[3] == first
    assert 5 * placed["guest_memory"] <= 48 * GIB


def test_each_cache_that_the_cpus_reach_counts_once(sandbox, epyc):
    assert caches(sandbox()["cpus"], epyc) == [16 << 20]
    assert caches(sandbox(vcpus=None)["cpus"], epyc) == [16 << 20] * 4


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
    with pytest.raises(Refusal, match="transparent_hugepage/enabled"):
        sandbox(huge_pages="always")
    epyc["provenance"]["memory"]["transparent_huge_pages"] = "[always] madvise never"
    assert sandbox(huge_pages="always")["huge_pages"] == "always"
