from __future__ import annotations

DOCUMENTATION = r"""
name: isobench
short_description: Lets -l select platforms as well as nodes
description:
  - Reads no inventory itself. It stands first in C(enable_plugins) and leaves each source to the stock plugins.
  - Once they have read them all, it puts the nodes into the platform groups that the limit names.
author: The isobench maintainers
"""

import contextlib
import re
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any

from ansible import constants, context
from ansible.errors import AnsibleError, AnsibleParserError
from ansible.inventory.manager import InventoryManager, split_host_pattern
from ansible.parsing.dataloader import DataLoader
from ansible.plugins.inventory import BaseInventoryPlugin
from ansible.utils.vars import load_extra_vars

from isobench.interface.checks import withdraw_verdict
from isobench.interface.inputs import InputError
from isobench_control.config import host_ranges
from isobench_control.config.byte_order_marks import refuse_marked
from isobench_control.config.selection import FAMILIES, base_platform, select
from isobench_control.config.settings import named_folder
from isobench_control.config.variables import Variables
from isobench_control.errors import Refusal

_PEERS = "peers"
_RESULTS = "analysis/results"
_ONLY_LOOKING = ("check", "listhosts", "listtags", "listtasks", "syntax")


class InventoryModule(BaseInventoryPlugin):
    NAME = "isobench"

    def verify_file(self, path: str) -> bool:
        _withdraw_earlier_verdict()  # the first moment at which isobench runs, even if the source does not exist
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

        if not hasattr(inventory, "isobench_unreadable"):
            inventory.reconcile_inventory = reconcile_with_platforms
        try:
            _check_files(Path(path), loader)
        except (Refusal, AnsibleError) as error:
            # Raised here, it would be one warning among the complaints of every other plugin.
            inventory.isobench_unreadable = True
            inventory.reconcile_inventory = partial(_fail, str(error))
            return
        raise AnsibleParserError("It leaves the reading to the plugins that follow.")


def _withdraw_earlier_verdict() -> None:
    """A validation whose inventory or limit is refused gets to no task, so only -e can say which folder was meant."""
    playbooks, only_looks = context.CLIARGS.get("args"), any(map(context.CLIARGS.get, _ONLY_LOOKING))
    if only_looks or not isinstance(playbooks, tuple) or "validate" not in [Path(each).stem for each in playbooks]:
        return
    with contextlib.suppress(AnsibleError, Refusal, InputError, OSError):  # the play says what is wrong
        given = {"campaign_results_dir": Path(constants.CONFIG_FILE or "").parent / _RESULTS}
        given |= load_extra_vars(DataLoader())
        if folder := named_folder(Variables(given, lambda name: given[name] and str(given[name]))):
            withdraw_verdict(folder)


def _fail(message: str) -> None:
    raise AnsibleError(message)


def _check_files(source: Path, loader: Any) -> None:
    """Each inventory plugin also reads the files of -e, and would blame the inventory for them."""
    for given in context.CLIARGS.get("extra_vars") or ():
        if given.startswith("@") and (path := Path(given[1:]).expanduser()).is_file():
            refuse_marked(path, is_yaml=lambda: True)
    load_extra_vars(loader)
    if "," not in str(source) and source.is_file():
        refuse_marked(source, is_yaml=partial(_holds_yaml, source, loader))


def _holds_yaml(source: Path, loader: Any) -> bool:
    try:
        return isinstance(loader.load_from_file(str(source), cache="none"), dict)
    except AnsibleError:
        return source.suffix in constants.YAML_FILENAME_EXTENSIONS


def _add_platforms(inventory: Any, loader: Any) -> None:
    limit = context.CLIARGS.get("subset")
    inventory.add_child("all", inventory.add_group(_PEERS))
    names = {*inventory.hosts, *inventory.groups}
    patterns = [] if limit is None else _patterns(limit)
    for pattern in (each for each in patterns if "[" in each):
        host_ranges.refuse_misread(pattern, inventory.hosts, partial(_matching_any, inventory, loader))
    selection = select(patterns, names)
    peers = {host.name for host in inventory.groups[_PEERS].get_hosts()}
    nodes = [name for name, host in inventory.hosts.items() if name not in peers and not host.implicit]
    for group, filled in selection.groups.items():
        inventory.add_child("all", inventory.add_group(group))
        if filled:
            for node in nodes:
                inventory.add_child(group, node)
    playbooks = context.CLIARGS.get("args") if "flush_cache" in context.CLIARGS else None
    if isinstance(playbooks, tuple) and playbooks and set(nodes).isdisjoint(_matching(inventory, loader, patterns)):
        where = f"-l {limit} leaves" if limit else "The inventory has"
        raise Refusal(f"{where} no node to run on. Hosts in {_PEERS} only generate load.")
    sources = context.CLIARGS.get("inventory") or ()
    inventory.set_variable(
        "all",
        "isobench_selection",
        {
            "limit": limit or "",
            "platforms": selection.platforms,
            "named": selection.named,
            "excluded": selection.excluded,
            "everything": selection.everything,
            "words": [word for word in selection.groups if word not in FAMILIES],
            "inventory_names": sorted(filter(base_platform, names)),
            "playbook": Path(playbooks[0]).stem if playbooks else "campaign",
            "-i": [] if list(sources) == constants.DEFAULT_HOST_LIST else list(sources),
            "-e": sorted(map(str, load_extra_vars(loader))),
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
        },
    )


def _patterns(limit: str) -> list[str]:
    # Both are what an unset shell variable leaves.
    if not split_host_pattern(limit):
        raise Refusal(f"-l {limit!r} is empty, and Ansible would take every node. Name some, or write -l all.")
    if re.match(r"\s*[,:][\s,:]*[&!]", limit):
        raise Refusal(f"-l {limit!r} starts with an empty name, and Ansible would take every node. Name some, or all.")
    return [each for word in split_host_pattern(limit) for each in (_lines(word) if word[0] == "@" else [word])]


def _lines(word: str) -> list[str]:
    if not (path := Path(word[1:])).is_file():
        raise Refusal(f"-l {word} names no file.")
    refuse_marked(path)
    lines = [line.strip() for line in path.read_text(encoding="utf-8", errors="replace").splitlines()]
    if not split_host_pattern(lines):
        raise Refusal(f"-l {word} is an empty file, and Ansible would take every node. List some, one to a line.")
    return list(filter(None, lines))


def _matching_any(inventory: Any, loader: Any, pattern: str) -> list[str]:
    try:
        return _matching(inventory, loader, [pattern])
    except AnsibleError:
        return []


def _matching(inventory: Any, loader: Any, patterns: list[str]) -> list[str]:
    """The hosts that Ansible will keep, by its own rules."""
    copy = InventoryManager(loader, parse=False)
    for name, group in inventory.groups.items():
        copy.add_group(name)
        for host in group.get_hosts():
            copy.add_host(host.name, name)
    return [host.name for host in copy.get_hosts(patterns or "all")]
