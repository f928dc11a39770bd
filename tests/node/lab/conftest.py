import contextlib
import socket

import pytest
from support import machine, playbooks


@pytest.fixture(scope="package")
def ports():
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


@contextlib.contextmanager
def virtual_node(folder, port, **hardware):
    """It runs no trial on this machine, so other tests may meanwhile."""
    if reason := machine.why_no_node():
        pytest.skip(reason)
    settings = {"testbed_prefix": machine.PREFIX, "lab_dir": folder, "lab_port": port}
    try:
        assert playbooks.play("playbooks/lab.yml", **settings, **hardware).returncode == 0
        yield settings
    finally:
        assert playbooks.play("playbooks/lab.yml", lab_state="absent", **settings).returncode == 0
    assert list(settings["lab_dir"].iterdir()) == []
    with socket.socket() as client:
        assert client.connect_ex(("127.0.0.1", settings["lab_port"])) != 0


@pytest.fixture(scope="package")
def lab(ports, tmp_path_factory):
    with virtual_node(tmp_path_factory.mktemp("lab"), ports[0], lab_partner_port=ports[1]) as settings:
        yield settings


@pytest.fixture(scope="module")
def second_lab(ports, tmp_path_factory):
    hardware = {"lab_partner_port": ports[0], "lab_vcpus": 2, "lab_memory": "2GiB"}
    with virtual_node(tmp_path_factory.mktemp("lab"), ports[1], **hardware) as settings:
        yield settings


@pytest.fixture
def command(labs, tmp_path):
    """The words of a campaign of one command. It shares fio's userland, to spare an installation."""

    def command(nodes, line, **settings):
        settings |= {"campaign_name": "test", "campaign_results_dir": tmp_path, "campaign_profile": "smoke"}
        settings |= {"command_line": line, "command_packages": ["fio"]}
        return playbooks.command("playbooks/command.yml", *labs.inventory(nodes), "-l", "native", **settings)

    return command
