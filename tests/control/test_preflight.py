"""A fleet's wrong settings are told once. Its nodes cannot be reached."""

import pytest
from support.playbooks import play

from isobench_control.config.node_lists import node_list
from isobench_control.errors import Refusal
from isobench_control.planning.cases import check_without_node
from isobench_control.workloads.drafts import declare


@pytest.fixture
def told(tmp_path):
    def told(playbook, inventory, *arguments, **settings):
        (tmp_path / "hosts.ini").write_text(inventory)
        done = play(playbook, "-i", tmp_path / "hosts.ini", *arguments, ansible_ssh_executable="false", **settings)
        return done.returncode, [line for line in done.stdout.splitlines() if line and not line.startswith("PLAY")]

    return told


def test_each_problem_is_told_once_with_its_nodes_and_stops_all(told, tmp_path):
    (tmp_path / "mine.yml").write_text("command: seq {n}\nsettings: {n: {type: integer, default: 3}}")
    inventory = (
        "a[01:40]\nb[1:3] mine_n=0\nc1 count=x\nd1 campaign_retry=maybe\nd2 fio_qd=4\ne1 testbed_interface=a/b\n"
        "e2 testbed_interface=eth0\n[all:vars]\ncount=2\nping_count={{ count }}\n"
    )
    status, lines = told("playbooks/all.yml", inventory, all_benchmarks=f"ping,{tmp_path}/mine.yml")
    assert status == 2
    assert [line.partition(";")[0] for line in lines] == [
        "b1 to b3: FAILED: mine_n is 0",
        "c1: FAILED: ping_count is 'x'",
        "d1: FAILED: campaign_retry is 'maybe'",
        "d2: FAILED: There is no setting fio_qd. Did you mean fio_depths?",
        "e1: FAILED: testbed_interface is 'a/b'",
    ]


def test_a_study_is_checked_to_its_end_and_only_where_it_runs(told):
    inventory = "a[1:9] campaign_reset=often\nb1 mmap_size=big\nc1 file_io_size=big campaign_reset=often\n"
    status, lines = told("playbooks/anjali2020.yml", inventory, "--tags", "ping")
    assert (status, [line.partition(";")[0] for line in lines]) == (
        2,
        ["a1 to a9, c1: FAILED: campaign_reset is 'often'"],
    )


def test_a_name_from_a_file_of_settings_is_refused(told, tmp_path):
    (tmp_path / "settings.yml").write_text("netperf_colour: red\n")
    status, (line,) = told("playbooks/validate.yml", "a[1:2]\n", "-e", f"@{tmp_path}/settings.yml")
    assert status == 2
    assert line.startswith("a1, a2: FAILED: There is no setting netperf_colour.")


def test_a_later_failure_of_many_nodes_is_told_once(told, tmp_path):
    (tmp_path / "fail.yml").write_text("- {hosts: all, tasks: [fail: {msg: No room.}]}")
    _, lines = told(tmp_path / "fail.yml", "a[01:11]\n", "--forks=1")
    assert lines[:2] == ["a01: FAILED: No room.", "a02 to a11: FAILED in the same way as a01."]
    assert [line.partition(":")[0].strip() for line in lines[2:]] == ["a01 to a11"]
    assert "failed=1" in lines[2]


def test_a_requirement_is_checked_early_only_if_the_settings_decide_it(variables):
    workload = {"name": "mine", "command": "true", "settings": {"n": {"type": "integer", "default": 1}}}
    workload |= {"derived": {"twice": "2 * n", "room": "vcpus | default(0)"}}
    workload |= {"requires": {"n <= room": "Too many.", "twice < 6": "{twice} is too much."}}
    fits, too_much = declare(workload, variables(mine_n="2,3"))
    check_without_node(fits)
    with pytest.raises(Refusal, match="mine mine-n=3: 6 is too much"):
        check_without_node(too_much)


def test_nodes_in_a_row_are_folded():
    nodes = ["r10.lan", "spare", "r8.lan", "r9.lan", "r12.lan", "r13.lan", "s11.lan"]
    assert node_list(nodes) == "r8.lan to r10.lan, r12.lan, r13.lan, s11.lan, spare"
