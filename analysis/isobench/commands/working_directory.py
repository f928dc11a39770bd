"""A folder in which the playbooks run. What is the user's is copied there; the rest is linked, and so is upgraded."""

import filecmp
import shutil
from dataclasses import dataclass, field
from importlib.resources import files
from pathlib import Path

_COLLECTION = "isobench.testbed"
_LINKED = ("playbooks", "plugins", "roles", "schemas")
_CONFIG, _NOTEBOOKS = "ansible.cfg", "analysis/notebooks/*.ipynb"
_COPIED = (_CONFIG, "fio.yml", "profile.py", "inventories/*/hosts.yml", _NOTEBOOKS)


@dataclass
class Outcome:
    belongs_to_others: bool
    """Whether the folder is an Ansible repository of the user's own, which gets only the notebooks."""
    kept: list[str] = field(default_factory=list)
    """The copied files that were there already, and differ."""
    old_config: Path | None = None


def initialise(directory: Path) -> Outcome:
    source = Path(str(files(f"ansible_collections.{_COLLECTION}") / "roles")).parent
    links = {directory / name: (source / name).resolve() for name in _LINKED}
    ours = [link for link, target in links.items() if _is_ours(link, target)]
    in_the_way = [link for link in links if (link.exists() or link.is_symlink()) and link not in ours]
    config = directory / _CONFIG
    other_config = config.exists() and _COLLECTION.encode() not in config.read_bytes()
    if in_the_way or (other_config and not ours):
        return Outcome(belongs_to_others=True, kept=_copy(source, directory, (_NOTEBOOKS,)))
    old_config = _set_aside(config) if other_config else None  # it names folders that are no longer there
    directory.mkdir(parents=True, exist_ok=True)
    for link, target in links.items():
        link.unlink(missing_ok=True)
        link.symlink_to(target)
    return Outcome(belongs_to_others=False, kept=_copy(source, directory, _COPIED), old_config=old_config)


def _copy(source: Path, directory: Path, patterns: tuple[str, ...]) -> list[str]:
    kept = []
    for original in sorted(path for pattern in patterns for path in source.glob(pattern)):
        if not (copy := directory / original.relative_to(source)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
        elif not filecmp.cmp(original, copy, shallow=False):
            kept.append(original.relative_to(source).as_posix())
    return kept


def _is_ours(link: Path, target: Path) -> bool:
    """One of ours may lead to where an earlier installation was."""
    return link.is_symlink() and (
        link.resolve() == target or link.readlink().parts[-3:] == ("isobench", "testbed", link.name)
    )


def _set_aside(path: Path) -> Path:
    aside = path.with_name(f"{path.name}.old")
    while aside.exists():
        aside = aside.with_name(f"{aside.name}.old")
    return path.rename(aside)
