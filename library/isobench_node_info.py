#!/usr/bin/python
from __future__ import annotations

DOCUMENTATION = r"""
module: isobench_node_info
short_description: Find out what a node is, what it can run, and what isobench has put on it
description:
  - Capabilities are decided by trying them. KVM, for one, has to run a small guest.
  - Changes nothing.
author: The isobench maintainers
options:
  prefix:
    description: The folder that holds isobench's files on the node.
    type: path
    required: true
  disk_dir:
    description: A folder on the test disk. It need not exist yet.
    type: path
    required: true
  packages:
    description: Distribution packages whose installed versions are wanted.
    type: list
    elements: str
    default: []
  programs:
    description: Programs whose place and digest are wanted.
    type: list
    elements: str
    default: []
  needs:
    description: Capabilities to try, such as V(kvm).
    type: list
    elements: str
    default: []
"""

EXAMPLES = r"""
- name: Survey the node
  isobench_node_info:
    prefix: /var/lib/isobench
    disk_dir: /var/lib/isobench/scratch
    packages: [podman]
"""

RETURN = r"""
missing: {description: The cause and remedy of each of O(needs) that the node lacks., type: dict, returned: success}
suite: {description: The code name of its distribution., type: str, returned: success}
emulated: {description: Whether the node itself is emulated., type: bool, returned: success}
cpus: {description: The usable CPUs in the order that sandboxes get them., type: list, returned: success}
layout: {description: By CPU; its core and NUMA node and last-level cache., type: dict, returned: success}
interfaces: {description: The names of its network interfaces., type: list, returned: success}
socket_buffer_limit: {description: The most bytes that a program may ask for., type: int, returned: success}
disk_free: {description: Free bytes on the test disk., type: int, returned: success}
provenance: {description: Hardware and system., type: dict, returned: success}
packages: {description: The version of each of O(packages) that is installed., type: dict, returned: success}
programs: {description: Each of O(programs); as C(packaged) and on the C(system)., type: dict, returned: success}
store: {description: The manifests of installed release files and images., type: list, returned: success}
held: {description: What earlier runs resolved; by pin set., type: dict, returned: success}
holder: {description: The campaign that is running; null if none is., type: dict, returned: success}
"""

import os
import platform
import shutil
import socket
from pathlib import Path

from ansible.module_utils.basic import AnsibleModule
from ansible.module_utils.isobench_node import hardware, store
from ansible.module_utils.isobench_node.programs import installed_packages, locate
from ansible.module_utils.isobench_runner import capabilities, kvm, mounts, nodelock
from ansible.module_utils.isobench_runner.cgroups import Hierarchies
from ansible.module_utils.isobench_runner.evidence import block_device
from ansible.module_utils.isobench_runner.files import read_json


def main() -> None:
    module = AnsibleModule(
        argument_spec={
            "prefix": {"type": "path", "required": True},
            "disk_dir": {"type": "path", "required": True},
            "packages": {"type": "list", "elements": "str", "default": []},
            "programs": {"type": "list", "elements": "str", "default": []},
            "needs": {"type": "list", "elements": "str", "default": [], "choices": capabilities.NAMES},
        },
        supports_check_mode=True,
    )
    if platform.machine() != "x86_64" or not shutil.which("apt-get"):
        module.fail_json(msg=f"A node must be x86-64 Debian or Ubuntu; this is {platform.platform()}.")
    if os.geteuid() != 0:
        module.fail_json(msg="isobench needs root on the node. Log in as root or as a user who may sudo.")
    prefix, disk_dir = Path(module.params["prefix"]), Path(module.params["disk_dir"])
    on_disk = next(folder for folder in (disk_dir, *disk_dir.parents) if folder.exists())
    device = block_device(on_disk)
    provenance = hardware.provenance()
    provenance["system"]["cgroups"] = Hierarchies.mounted().mode
    provenance["test_disk"] = {"filesystem": mounts.holding(on_disk).filesystem, "device": device and device.name}
    installed = installed_packages()
    module.exit_json(
        missing=capabilities.missing(module.params["needs"]),
        suite=platform.freedesktop_os_release().get("VERSION_CODENAME"),
        emulated=kvm.hypervisor_signature().startswith("TCG"),
        cpus=hardware.cpus_by_preference(os.sched_getaffinity(0)),
        layout={str(cpu): place for cpu, place in hardware.layout(os.sched_getaffinity(0)).items()},
        interfaces=[name for _, name in socket.if_nameindex()],
        socket_buffer_limit=hardware.socket_buffer_limit(),
        disk_free=shutil.disk_usage(on_disk).free,
        provenance=provenance,
        packages={name: installed[name] for name in module.params["packages"] if name in installed},
        programs=locate(module.params["programs"]),
        store=store.entries(prefix),
        held={path.stem: read_json(path) for path in prefix.glob("locks/*.json")},
        holder=nodelock.holder(),
    )


if __name__ == "__main__":
    main()
