import pytest

from isobench_control.errors import Refusal


@pytest.fixture
def cases(decide):
    return lambda benchmark, **settings: decide("native", [benchmark], **settings).cases


def test_every_combination_is_a_case(cases):
    declared = cases("fio", fio_patterns="read,randrw", fio_depths=[1, 32], fio_direct="yes")
    assert [case.name for case in declared] == [
        "read-4k-qd1-j1-direct-disk",
        "read-4k-qd32-j1-direct-disk",
        "randrw-4k-qd1-j1-direct-disk",
        "randrw-4k-qd32-j1-direct-disk",
    ]
    assert {"--rw=randrw", "--iodepth=32", "--direct=1", "--bs=4096", "--runtime=10000ms"} <= {*declared[3].command}


def test_two_spellings_of_one_size_are_one_case(cases):
    assert [case.name for case in cases("fio", fio_block_sizes="4K,4096,4KiB")] == ["randread-4k-qd1-j1-direct-disk"]


def test_both_targets_get_the_same_file(cases):
    disk, root = cases("fio", fio_targets="disk,root", fio_size="64M")
    assert disk.files == root.files == {"fio.data": 64 << 20}
    assert f"--size={64 << 20}" in root.prepare


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("echo 'a b' '$HOME;' ls *", ["echo", "a b", "$HOME;", "ls", "*"]),
        ("echo {line} {0} {", ["echo", "{line}", "{0}", "{"]),
        (["sleep", 1], ["sleep", "1"]),
    ],
)
def test_a_command_line_stays_data(cases, line, words):
    assert cases("command", command_line=line)[0].command == words


def test_an_open_quote_is_refused(cases):
    with pytest.raises(Refusal, match="no closing quotation"):
        cases("command", command_line="echo 'a")


def test_each_set_of_packages_has_its_own_image(cases):
    lists = [[], "gcc", "gcc,make", "g++", "gxx", [f"package-number-{n}" for n in range(20)]]
    lists.append([*lists[-1], "zstd"])
    images = [cases("command", command_line="true", command_packages=names)[0].image for names in lists]
    assert len(set(images)) == len(lists)
    assert cases("command", command_line="true", command_packages="make gcc")[0].image == images[2]
