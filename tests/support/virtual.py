"""A root shell on a virtual node."""

import subprocess


def shell(lab, script):
    options = [f"UserKnownHostsFile={lab['lab_dir']}/known_hosts", "HostKeyAlias=isobench-lab"]
    words = ["ssh", "-F", "none", "-i", lab["lab_dir"] / "client_key", "-p", str(lab["lab_port"])]
    words += [*(f"-o{option}" for option in options), "lab@127.0.0.1", "sudo sh"]
    return subprocess.run(words, input=script, stdout=subprocess.PIPE, text=True).stdout
