"""`-l`, through the real ansible-playbook. No node is contacted."""

import json
import re

import pytest
from support.playbooks import play

from isobench_control.config.selection import PLATFORMS

INI = "loose\n[epyc]\ne1\ne2\n[xeon]\nx1\n[peers]\np1\n"
YAML = """\
all:
  hosts: {loose: }
  children:
    epyc: {hosts: {e1: , e2: }}
    xeon: {hosts: {x1: }}
    peers: {hosts: {p1: }}
"""
SHOW = """\
- hosts: all:!peers
  tasks:
    - ansible.builtin.debug:
        msg: "{{ [ansible_play_hosts, isobench_selection.platforms, isobench_selection.named] | map('join', ' ') | join('/') }}/"
      changed_when: true
      run_once: true
"""  # noqa: E501
NODES = "loose e1 e2 x1"
EVERY = " ".join(PLATFORMS)


@pytest.fixture
def select(tmp_path):
    (tmp_path / "show.yml").write_text(SHOW)

    def select(limit, inventory=INI, sources=None):
        (tmp_path / "hosts.ini").write_text(inventory)
        options = [word for source in sources or [tmp_path / "hosts.ini"] for word in ("-i", source)]
        done = play(tmp_path / "show.yml", *options, *(["-l", limit] if limit else []))
        if done.returncode:
            return " ".join(done.stdout.split())
        return [set(part.split()) for part in re.search(r"msg: ([^/]*)/([^/]*)/([^/]*)/", done.stdout).groups()]

    return select


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("", (NODES, EVERY, "")),
        ("all", (NODES, EVERY, "")),
        ("firecracker", (NODES, "firecracker", "firecracker")),
        ("native,gvisor", (NODES, "native gvisor", "native gvisor")),
        ("native:gvisor", (NODES, "native gvisor", "native gvisor")),
        ("containers", (NODES, "docker podman lxc", "")),
        ("native,secure_containers", (NODES, "native gvisor kata", "native")),
        ("hypervisors:!qemu", (NODES, "firecracker cloud_hypervisor", "")),
        ("hypervisors:&qemu", (NODES, "qemu", "qemu")),
        ("!hypervisors:!containers", (NODES, "native gvisor kata osv", "")),
        ("qemu,qemu_writeback", (NODES, "qemu qemu_writeback", "qemu qemu_writeback")),
        ("runc,crun", (NODES, "runc crun", "runc crun")),
        ("e1", ("e1", EVERY, "")),
        ("e1,xeon", ("e1 x1", EVERY, "")),
        ("e*", ("e1 e2", EVERY, "")),
        ("~[ex]1", ("e1 x1", EVERY, "")),
        ("epyc[0]:&podman", ("e1", "podman", "podman")),
        ("epyc:&gvisor", ("e1 e2", "gvisor", "gvisor")),
        ("ungrouped:&gvisor", ("loose", "gvisor", "gvisor")),
        ("native,gvisor,&xeon", ("x1", "native gvisor", "native gvisor")),
        ("gvisor:!e2", ("loose e1 x1", "gvisor", "gvisor")),
        ("xeon:&containers:!docker", ("x1", "podman lxc", "")),
        ("firecraker", "firecraker matches no platform, family, node or group. Did you mean firecracker?"),
        ("Firecracker", "Did you mean firecracker?"),
        ("cloud-hypervisor", "Did you mean cloud_hypervisor?"),
        ("all:!qmeu", "Did you mean qemu?"),
        ("epic:&gvisor", "Did you mean epyc?"),
        ("fire*", "pattern over platforms. Name them, or the nodes, in full: firecracker"),
        ("~qe.u", "pattern over platforms"),
        ("e1,gvisor", "Did you mean 'e1:&gvisor'?"),
        ("native:&gvisor", "leaves no platform to run"),
        ("peers", "no node to run on"),
        ("epyc:&xeon:&native", "no node to run on"),
    ],
)
def test_limit(select, limit, expected):
    if isinstance(expected, str):
        assert expected in select(limit)
    else:
        assert select(limit) == [set(words.split()) for words in expected]


@pytest.mark.parametrize("name", ["docker", "hypervisors"])
def test_a_group_named_like_a_platform_is_refused(select, name):
    assert f"group or host named {name}" in select("", f"[{name}]\nnode1\n")


def test_an_inventory_of_peers_alone_is_refused(select):
    assert "no node to run on" in select("", "[peers]\np1\n")


@pytest.mark.parametrize("form", ["yaml", "json", "folder", "two sources", "list"])
def test_any_ordinary_inventory_works(select, tmp_path, form):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/a").write_text("[xeon]\nx1\n")
    (tmp_path / "site/b.yml").write_text("epyc: {hosts: {e1: , e2: }}")
    (tmp_path / "hosts.yml").write_text(YAML)
    (tmp_path / "hosts.json").write_text(json.dumps({"epyc": {"hosts": {"e1": None, "e2": None}}}))
    sources = {
        "yaml": [tmp_path / "hosts.yml"],
        "json": [tmp_path / "hosts.json"],
        "folder": [tmp_path / "site"],
        "two sources": [tmp_path / "site/a", tmp_path / "site/b.yml"],
        "list": ["e1,e2,x1,"],
    }
    assert select("e1,e2,&gvisor", sources=sources[form]) == [{"e1", "e2"}, {"gvisor"}, {"gvisor"}]


def test_a_limit_from_a_file(select, tmp_path):
    (tmp_path / "limit").write_text("xeon\n&native\n")
    assert select(f"@{tmp_path}/limit") == [{"x1"}, {"native"}, {"native"}]


def test_a_missing_inventory_is_refused(select, tmp_path):
    assert "nowhere.ini" in select("native", sources=[tmp_path / "nowhere.ini"])
