"""Dumps of releases that the node tests do not run. tests/node/test_daemons.py has 1.6 and 1.7 themselves."""

import tomllib

from isobench_node.daemons.containerd_config import Configuration, handlers_written

# Lines of `containerd config dump` from containerd 2.3.4, but for the last handler.
DUMP = """
version = 4
disabled_plugins = []
imports = ['/etc/containerd/conf.d/*.toml']

[plugins]
  [plugins.'io.containerd.cri.v1.images']
    snapshotter = 'overlayfs'

  [plugins.'io.containerd.cri.v1.runtime']
    [plugins.'io.containerd.cri.v1.runtime'.containerd]
      default_runtime_name = 'runc'

      [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes]
        [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc]
          runtime_type = 'io.containerd.runc.v2'
          runtime_path = ''
          snapshotter = ''

          [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.runc.options]
            BinaryName = ''
            IoGid = 0
            SystemdCgroup = false

        [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.'own.v1']
          runtime_type = 'io.containerd.own.v1'
          snapshotter = 'native'

          [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.'own.v1'.options]
            Words = ['a\\b', "it's"]

            [plugins.'io.containerd.cri.v1.runtime'.containerd.runtimes.'own.v1'.options.inner]
              Size = 5

  [plugins.'io.containerd.grpc.v1.cri']
    disable_tcp_service = true

  [plugins.'io.containerd.server.v1.grpc']
    address = '/run/containerd/containerd.sock'
"""


def test_a_dump_of_containerd_2():
    config = Configuration(DUMP)
    assert (config.address, config.has_cri, config.default) == ("/run/containerd/containerd.sock", True, "runc")
    assert config.get("imports") == ["/etc/containerd/conf.d/*.toml"]
    assert {name: each.snapshotter for name, each in config.handlers().items()} == {
        "runc": "overlayfs",
        "own.v1": "native",
    }
    assert not Configuration(DUMP.replace("[]", "['io.containerd.grpc.v1.cri']", 1)).has_cri


def test_a_runtime_without_a_file_gets_its_options_as_a_toml_reader_finds_them():
    runtimes = tomllib.loads(DUMP)["plugins"]["io.containerd.cri.v1.runtime"]["containerd"]["runtimes"]
    assert (
        tomllib.loads(Configuration(DUMP).handlers()["own.v1"].options["configbody"]) == runtimes["own.v1"]["options"]
    )
    assert handlers_written(f"{DUMP}# [plugins.cri.containerd.runtimes.old]") == set(runtimes)
