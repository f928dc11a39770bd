from __future__ import annotations

DOCUMENTATION = r"""
name: isobench
short_description: Lets -l select platforms as well as nodes
description:
  - Reads no inventory itself. It stands first in C(enable_plugins) and leaves each source to the stock plugins.
  - Once they have read them all, it puts the nodes into the platform groups that the limit names.
author: The isobench maintainers
"""

from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ansible import constants, context
from ansible.errors import AnsibleError, AnsibleParserError
from ansible.inventory.manager import InventoryManager, split_host_pattern
from ansible.plugins.inventory import BaseInventoryPlugin

from isobench_control.errors import Refusal
from isobench_control.selection import FAMILIES, base_platform, select

_PEERS = "peers"


class InventoryModule(BaseInventoryPlugin):
    NAME = "isobench"

    def verify_file(self, path: str) -> bool:
        return "," in path or Path(path).exists()

    def parse(self, inventory: Any, loader: Any, path: str, cache: bool = True) -> None:
        # A word can be judged only when every source has been read, and reconciling is the step that follows them.
        def reconcile_with_platforms() -> None:
            del inventory.reconcile_inventory
            inventory.reconcile_inventory()
            try:
                _add_platforms(inventory, loader)
            except Refusal as refusal:
                raise AnsibleError(str(refusal)) from None

        inventory.reconcile_inventory = reconcile_with_platforms
        raise AnsibleParserError("It leaves the reading to the plugins that follow.")


def _add_platforms(inventory: Any, loader: Any) -> None:
    limit = context.CLIARGS.get("subset") or ""
    inventory.add_child("all", inventory.add_group(_PEERS))
    names = {*inventory.hosts, *inventory.groups}
    patterns = _patterns(limit)
    selection = select(patterns, names)
    peers = {host.name for host in inventory.groups[_PEERS].get_hosts()}
    nodes = [name for name, host in inventory.hosts.items() if name not in peers and not host.implicit]
    for group, filled in selection.groups.items():
        inventory.add_child("all", inventory.add_group(group))
        if filled:
            for node in nodes:
                inventory.add_child(group, node)
    playbooks = context.CLIARGS.get("args") if "flush_cache" in context.CLIARGS else None
    if isinstance(playbooks, tuple) and playbooks and not set(nodes) & _matching(inventory, loader, patterns):
        where = f"-l {limit} leaves" if limit else "The inventory has"
        raise Refusal(f"{where} no node to run on. Hosts in {_PEERS} only generate load.")
    sources = context.CLIARGS.get("inventory") or ()
    inventory.set_variable(
        "all",
        "isobench_selection",
        {
            "limit": limit,
            "platforms": selection.platforms,
            "named": selection.named,
            "excluded": selection.excluded,
            "everything": selection.everything,
            "words": [word for word in selection.groups if word not in FAMILIES],
            "inventory_names": sorted(filter(base_platform, names)),
            "playbook": Path(playbooks[0]).stem if playbooks else "campaign",
            "-i": [] if list(sources) == constants.DEFAULT_HOST_LIST else list(sources),
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
        },
    )


def _patterns(limit: str) -> list[str]:
    patterns = []
    for pattern in split_host_pattern(limit) if limit else []:
        if not pattern.startswith("@"):
            patterns.append(pattern)
        elif Path(pattern[1:]).is_file():
            patterns += Path(pattern[1:]).read_text(encoding="utf-8").split()
        else:
            raise Refusal(f"-l {pattern} names no file.")
    return patterns


def _matching(inventory: Any, loader: Any, patterns: list[str]) -> set[str]:
    """The hosts that Ansible will keep, by its own rules."""
    copy = InventoryManager(loader, parse=False)
    for name, group in inventory.groups.items():
        copy.add_group(name)
        for host in group.get_hosts():
            copy.add_host(host.name, name)
    return {host.name for host in copy.get_hosts(patterns or "all")}
