"""Wrong settings stop the play before the node is contacted: this inventory's node cannot be reached."""

import pytest
from support.playbooks import play, run


@pytest.fixture
def inventory(tmp_path):
    (tmp_path / "ssh").write_text("#!/bin/sh\nexit 255\n")
    (tmp_path / "ssh").chmod(0o755)
    (tmp_path / "hosts.ini").write_text(f"node ansible_ssh_executable={tmp_path}/ssh\n")
    return tmp_path / "hosts.ini"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("fio_size=twelve", "fio_size is 'twelve'; it must be a size"),
        ("fio_runtime=0", "fio_runtime is '0'"),
        ("fio_patterns=read,randraed", "did you mean randread?"),
        ("fio_patterns=", "fio_patterns is empty"),
        ("fio_block_sizes=1000", "a multiple of 512 bytes"),
        ("fio_block_size=4k", "no setting fio_block_size. Did you mean fio_block_sizes?"),
        ("campaign_reset=sometimes", "campaign_reset is 'sometimes'; it must be one of caches, none"),
        ("campaign_profile=smok", "campaign_profile is 'smok'"),
        ("campaign_repetitions=2.5", "campaign_repetitions is '2.5'"),
        ("campaign_repetition=3", "Did you mean campaign_repetitions?"),
        ("campaign_deadline=2001-01-01T00:00Z", "a time in the future"),
        ("campaign_name=../elsewhere", "campaign_name is '../elsewhere'"),
        ("sandbox_memory=lots", "sandbox_memory is 'lots'"),
        ("sandbox_vcpus=0", "sandbox_vcpus is '0'"),
        ("pin_set=packagd", "Did you mean packaged?"),
        ('{"pin_overrides": {"firecraker": {}}}', "Did you mean firecracker?"),
        ("testbed_prefix=/usr", "a folder of isobench's own"),
    ],
)
def test_a_wrong_setting_is_named(inventory, tmp_path, arguments, message):
    done = play("fio.yml", "-i", inventory, "-e", arguments, campaign_results_dir=tmp_path / "results")
    assert done.returncode == 2
    assert message in done.stdout
    assert not (tmp_path / "results").exists()


def test_right_settings_get_as_far_as_the_node(inventory):
    assert "UNREACHABLE" in play("fio.yml", "-i", inventory).stdout


def test_an_unknown_variant_is_named(inventory):
    assert "Did you mean qemu_writeback?" in play("fio.yml", "-i", inventory, "-l", "qemu_writebak").stdout


def test_a_command_cut_at_a_space_is_refused(inventory):
    assert "cut at a space" in play("playbooks/command.yml", "-i", inventory, "-e", "command_line=sleep 1").stdout


def test_nodes_that_would_each_open_a_campaign_are_refused(inventory, tmp_path):
    inventory.write_text(inventory.read_text() + inventory.read_text().replace("node ", "other "))
    (own := tmp_path / "own.yml").write_text("- {hosts: all, strategy: free, roles: [fio, campaign]}\n")
    done = play(str(own), "-i", inventory, campaign_results_dir=tmp_path / "results")
    assert done.returncode == 2 and "strategy: linear" in done.stdout
    assert not (tmp_path / "results").exists()


def test_a_missing_command_is_named(inventory):
    assert "command_line is not set" in play("playbooks/command.yml", "-i", inventory).stdout


@pytest.mark.parametrize("playbook", ["fio.yml", "playbooks/fio.yml"])
@pytest.mark.parametrize("place", ["hosts.ini", "group_vars/all.yml"])
def test_the_inventory_beats_the_defaults_however_the_playbook_is_named(inventory, playbook, place):
    (inventory.parent / "group_vars").mkdir()
    with (inventory.parent / place).open("a") as file:
        file.write("[all:vars]\ncampaign_reset=daily\n" if place == "hosts.ini" else "campaign_reset: daily\n")
    assert "campaign_reset is 'daily'" in run(["ansible-playbook", playbook, "-i", inventory]).stdout
