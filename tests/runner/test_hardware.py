from isobench_node.hardware import cpus_by_preference


def test_sandboxes_get_whole_cores_of_one_numa_node_first(tmp_path):
    # Two NUMA nodes of two cores; CPUs 4 to 7 are the second threads.
    for cpu in range(8):
        (tmp_path / f"cpu{cpu}/topology").mkdir(parents=True)
        (tmp_path / f"cpu{cpu}/topology/thread_siblings_list").write_text(f"{cpu % 4},{cpu % 4 + 4}\n")
        (tmp_path / f"cpu{cpu}/node{cpu % 2}").mkdir()
    assert cpus_by_preference(set(range(8)), tmp_path) == [2, 0, 1, 3, 6, 4, 5, 7]
    assert cpus_by_preference({0, 3, 5, 7}, tmp_path) == [0, 3, 5, 7]
