import contextlib
import socket

import pytest
from support import playbooks


@pytest.fixture(scope="package")
def ports():
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


@contextlib.contextmanager
def virtual_node(settings, **hardware):
    try:
        assert playbooks.play("playbooks/lab.yml", **settings, **hardware).returncode == 0
        yield settings
    finally:
        assert playbooks.play("playbooks/lab.yml", lab_state="absent", **settings).returncode == 0
    assert list(settings["lab_dir"].iterdir()) == []
    with socket.socket() as client:
        assert client.connect_ex(("127.0.0.1", settings["lab_port"])) != 0


@pytest.fixture(scope="package")
def lab(node, ports, tmp_path_factory):
    settings = node | {"lab_dir": tmp_path_factory.mktemp("lab"), "lab_port": ports[0]}
    with virtual_node(settings, lab_partner_port=ports[1]):
        yield settings


@pytest.fixture(scope="module")
def second_lab(node, ports, tmp_path_factory):
    settings = node | {"lab_dir": tmp_path_factory.mktemp("lab"), "lab_port": ports[1]}
    with virtual_node(settings, lab_partner_port=ports[0], lab_vcpus=2, lab_memory="2GiB"):
        yield settings
