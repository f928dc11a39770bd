"""`-l` and `campaign_platforms`, through the real ansible-playbook. No node is contacted."""

import base64
import json
import re

import pytest
from support.playbooks import play

from isobench_control.config.invocation import Invocation
from isobench_control.config.selection import read_selection
from isobench_control.errors import Refusal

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
        msg: "{{ ansible_play_hosts | join(' ') }}/{{ isobench_limit | to_json | b64encode }}/{{ mine | default('') }}/"
      changed_when: true
      run_once: true
"""
NODES = "loose e1 e2 x1"
EVERY = "native docker podman lxc gvisor kata qemu firecracker cloud_hypervisor osv"
PLATFORM_WORDS = [
    ("all", EVERY, ""),
    ("firecracker", "firecracker", "firecracker"),
    ("native,gvisor", "native gvisor", "native gvisor"),
    ("native:gvisor", "native gvisor", "native gvisor"),
    ("containers", "docker podman lxc", ""),
    ("native,secure_containers", "native gvisor kata", "native"),
    ("hypervisors:!qemu", "firecracker cloud_hypervisor", ""),
    ("hypervisors:&qemu", "qemu", "qemu"),
    ("!hypervisors:!containers", "native gvisor kata osv", ""),
    ("qemu,qemu_writeback", "qemu qemu_writeback", "qemu qemu_writeback"),
    ("runc,crun", "runc crun", "runc crun"),
    ("all,runc", f"{EVERY} runc", "runc"),
]


def chosen(variables):
    selection = read_selection(variables)
    return [set(selection.platforms), set(selection.named)]


def sets(*texts):
    return [set(words.split()) for words in texts]


@pytest.fixture
def shown(tmp_path):
    (tmp_path / "show.yml").write_text(SHOW)

    def shown(limit, inventory=INI, sources=None):
        """The nodes in order, what the play is told of -l, and the first node's `mine`; or else the refusal."""
        (tmp_path / "hosts.ini").write_text(inventory)
        options = [word for source in sources or [tmp_path / "hosts.ini"] for word in ("-i", source)]
        done = play(tmp_path / "show.yml", *options, *(["-l", limit] if limit else []))
        if done.returncode:
            return " ".join(done.stdout.split())
        nodes, words, mine = re.search(r"msg: ([^/]*)/(\S*)/(\S*)/", done.stdout).groups()
        return nodes.split(), json.loads(base64.b64decode(words)), mine

    return shown


@pytest.fixture
def select(shown, variables):
    def select(limit, inventory=INI, sources=None, **settings):
        if isinstance(found := shown(limit, inventory, sources), str):
            return found
        return [set(found[0]), *chosen(variables(isobench_limit=found[1], **settings))]

    return select


@pytest.mark.parametrize(("words", "platforms", "named"), PLATFORM_WORDS)
def test_the_setting_takes_the_words_of_a_limit(select, variables, words, platforms, named):
    assert select(words) == sets(NODES, platforms, named)
    assert chosen(variables(campaign_platforms=words)) == sets(platforms, named)


@pytest.mark.parametrize("given", [["native", "podman"], "native podman", "native; podman", "[native, 'podman']"])
def test_the_setting_is_a_list_like_any_other(variables, given):
    assert read_selection(variables(campaign_platforms=given)).platforms == ["native", "podman"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("", "is empty"),
        ([], "is empty"),
        ("firecraker", "Did you mean firecracker?"),
        ("Podman", "Did you mean podman?"),
        ("epyc:&gvisor", "Select nodes with -l"),
        ("native:&gvisor", "leaves no platform"),
        ("!all", "leaves no platform"),
    ],
)
def test_a_wrong_setting_is_refused(variables, given, message):
    with pytest.raises(Refusal, match=re.escape(message)):
        read_selection(variables(campaign_platforms=given, groups={"epyc": ["e1"], "all": ["e1"]}))


def test_a_limit_replaces_the_inventorys_platforms_and_conflicts_with_those_of_the_command_line(variables):
    given = variables(isobench_limit={"platforms": ["gvisor"]}, campaign_platforms="podman")
    assert read_selection(given).platforms == ["gvisor"]
    given.invocation = Invocation(extra_variables=frozenset({"campaign_platforms"}))
    with pytest.raises(Refusal, match="Both -l and -e campaign_platforms"):
        read_selection(given)


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ("", (NODES, EVERY, "")),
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
def test_a_limit_with_nodes(select, limit, expected):
    if isinstance(expected, str):
        assert expected in select(limit)
    else:
        assert select(limit) == sets(*expected)


def test_a_platform_in_the_limit_changes_neither_the_hosts_order_nor_their_variables(shown):
    inventory = "zeta\nalpha\n[rack]\nr2\nr1\n[low]\nzeta2\n"
    inventory += "[ungrouped:vars]\nmine={{ ours }}\n[all:vars]\nours=kept\nmine=lost\n"
    for limit in ("", "gvisor"):
        nodes, _, mine = shown(limit, inventory)
        assert (nodes, mine) == (["zeta", "alpha", "r2", "r1", "zeta2"], "kept")


def test_a_groups_priority_holds(shown):
    inventory = "[a]\nn\n[b]\nn\n[a:vars]\nmine=first\nansible_group_priority=9\n[b:vars]\nmine=second\n"
    assert shown("native", inventory)[2] == "first"


@pytest.mark.parametrize("name", ["docker", "hypervisors"])
def test_a_group_named_like_a_platform_is_refused_only_where_it_is_ambiguous(select, name):
    inventory = f"other\n[{name}]\nnode1\n"
    assert select("podman", inventory) == sets("other node1", "podman", "podman")
    assert select(name, inventory, campaign_platforms="podman") == sets("node1", "podman", "podman")
    with pytest.raises(Refusal, match=f"-l {name} could mean the platform, or your inventory's group"):
        select(name, inventory)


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
