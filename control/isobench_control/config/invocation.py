"""How Ansible was started, for what a play's variables do not say."""

import contextlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ansible import constants, context
from ansible.parsing.dataloader import DataLoader
from ansible.utils.vars import load_extra_vars

_ONLY_LOOKING = ("check", "listhosts", "listtags", "listtasks", "syntax")


@dataclass(frozen=True)
class Invocation:
    playbooks: tuple[str, ...] = ()
    """Their plain names: `fio` for playbooks/fio.yml and for isobench.testbed.fio. Other commands have none."""
    inventories: tuple[str, ...] = ()
    """Those given with -i."""
    extra_variables: frozenset[str] = frozenset()
    """The names given with -e."""
    started: str = ""
    playbook_file: str = ""
    """The first playbook as an absolute path. No such file exists if it was named as a collection's."""

    @classmethod
    def current(cls) -> "Invocation":
        sources, playbooks = list(context.CLIARGS.get("inventory") or ()), _playbooks()
        return cls(
            playbook_names(),
            () if sources == constants.DEFAULT_HOST_LIST else tuple(sources),
            frozenset(map(str, load_extra_vars(DataLoader()))),
            _first_asked(),
            str(Path(playbooks[0]).resolve()) if playbooks else "",
        )


def playbook_names() -> tuple[str, ...]:
    return tuple(Path(each).stem if Path(each).exists() else each.rpartition(".")[2] for each in _playbooks())


def _playbooks() -> tuple[str, ...]:
    given = context.CLIARGS.get("args") if "flush_cache" in context.CLIARGS else None
    return given if isinstance(given, tuple) else ()


def only_looks() -> bool:
    return any(map(context.CLIARGS.get, _ONLY_LOOKING))


def _first_asked() -> str:
    """Each task is a process of its own, so a file in the run's temporary folder remembers the time."""
    mark = Path(constants.DEFAULT_LOCAL_TMP, "isobench-started")
    with contextlib.suppress(FileExistsError):
        mark.touch(exist_ok=False)
    return datetime.fromtimestamp(mark.stat().st_mtime, UTC).isoformat(timespec="seconds")
