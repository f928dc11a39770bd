"""What the inventory plugin makes of brackets, empty limits and byte-order marks. Ansible runs in this process."""

import json
import re

import pytest
from ansible import constants, context
from ansible.errors import AnsibleError
from ansible.inventory.manager import InventoryManager
from ansible.parsing.dataloader import DataLoader
from ansible.utils.display import Display
from ansible.utils.vars import load_extra_vars

RACKS = "m0[1:4]\n[blade]\nblade[1:4]\n[tray]\ntray-[08:11].lan\n[zero]\nzero[0:3]\n[mixed]\nash\nelm\noak\n"
YAML = "all:\n  hosts:\n    ash:\n"


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "INVENTORY_ENABLED", ["isobench.testbed.isobench", "yaml", "ini"])
    monkeypatch.setattr(constants, "HOST_PATTERN_MISMATCH", "error")
    monkeypatch.setattr(load_extra_vars, "extra_vars", None, raising=False)

    monkeypatch.setattr(Display(), "error", (errors := []).append)

    def chosen(limit=None, text=RACKS, name="hosts.ini", encoding="utf-8", extra=()):
        (tmp_path / name).write_text(text, encoding=encoding)
        monkeypatch.setattr(context, "CLIARGS", {"subset": limit, "extra_vars": extra})
        try:
            inventory = InventoryManager(DataLoader(), str(tmp_path / name))
        except SystemExit:
            raise AnsibleError(errors.pop()) from None
        inventory.subset(limit)
        return sorted(host.name for host in inventory.get_hosts())

    return chosen


@pytest.mark.parametrize("limit", ["", " ", ",", " , ,", ":", ",&gvisor", ":!m01"])
def test_an_empty_limit_is_refused(chosen, limit):
    with pytest.raises(AnsibleError, match=r"empty.*would take every node"):
        chosen(limit)


@pytest.mark.parametrize("text", ["", "\n \n", ",\n"])
@pytest.mark.parametrize("rest", ["", ",&native"])
def test_an_empty_file_of_nodes_is_refused(chosen, tmp_path, text, rest):
    (tmp_path / "nodes").write_text(text)
    with pytest.raises(AnsibleError, match="is an empty file"):
        chosen(f"@{tmp_path}/nodes{rest}")


@pytest.mark.parametrize(
    ("limit", "remedy", "meant"),
    [
        ("m0[1:3]", "m01,m02,m03", 3),
        ("m[01:02]", "m01,m02", 2),
        ("m0[1-2]", "m01,m02", 2),
        ("blade[1:3]", "blade1,blade2,blade3", 3),
        ("blade[2]", "blade2", 1),
        ("blade[3:]", "blade3,blade4", 2),
        ("tray[8:9]", "tray-08.lan,tray-09.lan", 2),
        ("tray-[08:10].lan", "tray-08.lan,tray-09.lan,tray-10.lan", 3),
        ("tray-[09-10].lan", "tray-09.lan,tray-10.lan", 2),
        ("!blade[1:2]", "!blade1,!blade2", 17),
    ],
)
def test_a_range_of_names_is_refused_with_a_limit_that_works(chosen, limit, remedy, meant):
    with pytest.raises(AnsibleError, match=re.escape(f"Name the nodes: '{remedy}'")):
        chosen(limit)
    assert len(chosen(remedy)) == meant


def test_places_beyond_a_group_are_refused(chosen):
    with pytest.raises(AnsibleError, match=re.escape("all of them are mixed[0:2]")):
        chosen("mixed[1:3]")


@pytest.mark.parametrize(
    ("limit", "nodes"),
    [
        ("blade[0:1]", "blade1 blade2"),
        ("zero[1:2]", "zero1 zero2"),
        ("mixed[1:]", "elm oak"),
        ("mixed[-1]", "oak"),
        ("tray-0[8-9].lan", "tray-08.lan tray-09.lan"),
        ("~m0[1-2]", "m01 m02"),
        ("m01,", "m01"),
    ],
)
def test_brackets_with_one_meaning_work(chosen, limit, nodes):
    assert chosen(limit) == nodes.split()


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("hosts.ini", "[rack]\nash\n", "utf-8-sig"),
        ("hosts", "ash\n", "utf-8-sig"),
        ("hosts.ini", "ash\n", "utf-16"),
        ("hosts.yml", YAML, "utf-16"),
    ],
)
def test_an_inventorys_byte_order_mark_is_named(chosen, name, text, encoding):
    with pytest.raises(AnsibleError, match=f"{name} starts with .* byte-order mark"):
        chosen(None, text, name, encoding)


@pytest.mark.parametrize(
    ("name", "text"), [("hosts.yml", YAML), ("hosts", YAML), ("a.json", json.dumps({"all": {"hosts": {"ash": None}}}))]
)
def test_yaml_may_have_the_mark_of_utf_8(chosen, name, text):
    assert chosen(None, text, name, "utf-8-sig") == ["ash"]


def test_the_mark_of_a_file_of_nodes_or_settings_is_named(chosen, tmp_path):
    (tmp_path / "nodes").write_text("ash\n", encoding="utf-8-sig")
    (tmp_path / "settings.yml").write_text("fio_size: 1G\n", encoding="utf-16")
    with pytest.raises(AnsibleError, match="nodes starts with a byte-order mark"):
        chosen(f"@{tmp_path}/nodes")
    with pytest.raises(AnsibleError, match=r"settings\.yml starts with the byte-order mark of UTF-16"):
        chosen(extra=[f"@{tmp_path}/settings.yml"])
