"""The inventory for a manifest's machines, and what its user should know about it."""

import re
from collections.abc import Collection
from pathlib import PurePosixPath
from typing import Any

from isobench.cloudlab.manifest import Interface, Machine, Manifest
from isobench.errors import InputError
from isobench.text import abridged

_ARM_TYPES = ("m400",)
_SHOWN = 8


def choose_user(manifest: Manifest, wanted: str | None, local_user: str) -> str | None:
    users = [user for user in manifest.machines[0].logins if user]
    if wanted:
        if users and wanted not in users:
            raise InputError(f"the manifest has no login for {wanted}; it has {abridged(users, _SHOWN)}")
        return wanted
    # An experiment that was given no name is called USER-NUMBER, after whoever started it.
    creator = re.sub(r"-(QV)?\d+$", "", manifest.experiment)
    return next((user for user in (local_user, creator) if user in users), users[0] if len(users) == 1 else None)


def inventory(manifest: Manifest, user: str | None, peers: Collection[str]) -> dict[str, Any]:
    names = [machine.name for machine in manifest.machines]
    if unknown := [name for name in peers if name not in names]:
        raise InputError(f"the manifest has no host {unknown[0]}; it has {abridged(names, _SHOWN)}")
    groups: dict[str, dict[str, Any]] = {"cloudlab": {}, "peers": {}}
    for machine in manifest.machines:
        variables = _variables(machine, manifest, user)
        is_peer = machine.name in peers if peers else bool(re.fullmatch(r"peer\d+", machine.name))
        if is_peer and "testbed_interface" not in variables:
            raise InputError(f"{machine.name} is on no experiment network, and the control network is not for peers")
        groups["peers" if is_peer else "cloudlab"][machine.name] = variables
    if not groups["cloudlab"]:
        raise InputError("every host would be a peer, which leaves none to measure")
    return {"all": {"children": {name: {"hosts": hosts} for name, hosts in groups.items() if hosts}}}


def remarks(manifest: Manifest, user: str | None) -> list[str]:
    notes = [f"Left out {name}: {reason}." for name, reason in manifest.skipped.items()]
    if len(logins := manifest.machines[0].logins) > 1:
        taken = f"{user} was taken" if user else "none is known to be yours, so ssh's own settings decide"
        notes.append(f"Of {len(logins)} logins {taken}. --user names one.")
    if arm := [machine.name for machine in manifest.machines if machine.hardware_type in _ARM_TYPES]:
        notes.append(f"isobench needs x86-64, and these are ARM: {abridged(arm, _SHOWN)}.")
    if cramped := [machine.name for machine in manifest.machines if not machine.scratch]:
        notes.append(f"No scratch space on {abridged(cramped, _SHOWN)}. Set testbed_prefix if the root disk is small.")
    return notes


def _variables(machine: Machine, manifest: Manifest, user: str | None) -> dict[str, Any]:
    login = machine.logins.get(user or "") or next(iter(machine.logins.values()))
    interface = _experiment_interface(machine, manifest)
    variables = {
        "ansible_host": login.host,
        "ansible_port": login.port,
        "ansible_user": user,
        "cloudlab_hardware_type": machine.hardware_type,
        "cloudlab_mac": interface and interface.mac,
        # On a tagged VLAN two devices have the MAC, and only the right one has the address.
        "testbed_interface": interface and (interface.address or interface.mac),
        "testbed_prefix": machine.scratch and str(PurePosixPath(machine.scratch, "isobench")),
    }
    return {name: value for name, value in variables.items() if value}


def _experiment_interface(machine: Machine, manifest: Manifest) -> Interface | None:
    """That on the link which joins the most hosts."""
    hosts = {interface.name for each in manifest.machines for interface in each.interfaces}

    def reach(interface: Interface) -> int:
        return max((len(link & hosts) for link in manifest.links if interface.name in link), default=0)

    best = max(machine.interfaces, key=reach, default=None)
    return best if best and reach(best) != 1 else None
