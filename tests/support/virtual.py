"""Virtual nodes from outside: a root shell, an inventory, and the power switch."""

import json
import os
import signal
import subprocess

import yaml

from support import machine, playbooks

# On a node with /run/hold, the second trial waits for as long as /run/held is there.
HELD = ["sh", "-c", "cd /proc/1/root/run; while [ -e held ]; do sleep 1; done; [ -e hold ] && mv hold held; echo whole"]


def shell(lab, script):
    options = [f"UserKnownHostsFile={lab['lab_dir']}/known_hosts", "HostKeyAlias=isobench-lab"]
    words = ["ssh", "-F", "none", "-i", lab["lab_dir"] / "client_key", "-p", str(lab["lab_port"])]
    words += [*(f"-o{option}" for option in options), "lab@127.0.0.1", "sudo sh"]
    return subprocess.run(words, input=script, stdout=subprocess.PIPE, text=True).stdout


class Labs:
    """Virtual nodes by name, each with the settings that started it."""

    def __init__(self, folder, **labs):
        self.folder, self.labs = folder, labs
        shipped = yaml.safe_load((playbooks.ROOT / "inventories/lab/hosts.yml").read_text())["all"]["hosts"]["lab"]
        self._hosts = {name: shipped | lab | {"testbed_interface": "52:54:00:00:00:02"} for name, lab in labs.items()}

    def inventory(self, node_names, peer_names=()):
        groups = {"nodes": node_names, "peers": peer_names}
        listed = {group: {"hosts": {name: self._hosts[name] for name in names}} for group, names in groups.items()}
        (path := self.folder / "hosts.json").write_text(json.dumps(listed, default=str))
        return "-i", path

    def shell(self, name, script):
        return shell(self.labs[name], script)

    def cut_power(self, name):
        os.kill(int((self.labs[name]["lab_dir"] / "qemu.pid").read_text()), signal.SIGKILL)


def wait_for(text, output, play):
    machine.wait_until(lambda: text in output.read_text() or play.poll() is not None, patience=1200)
    assert text in output.read_text()
