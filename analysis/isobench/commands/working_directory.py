"""A folder in which the playbooks run. What is the user's is copied there; the rest is linked, and so is upgraded."""

import filecmp
import shutil
from importlib.util import find_spec
from pathlib import Path

from isobench.errors import InputError

_LINKED = ("group_vars", "library", "playbooks", "plugins", "roles")
_COPIED = ("ansible.cfg", "fio.yml", "profile.py", "inventories/*/hosts.yml", "analysis/notebooks/*.ipynb")
_RUNNER = "isobench_runner"


def initialise(directory: Path) -> list[str]:
    """Returns those of the copied files that were there already, and differ."""
    source, runner = _testbed(), find_spec(_RUNNER)
    assert runner and runner.origin
    links = {directory / name: source / name for name in _LINKED}
    links[directory / "runner" / _RUNNER] = Path(runner.origin).parent
    for link, target in links.items():
        # One of ours may lead to where an earlier installation was.
        if (link.exists() or link.is_symlink()) and not (link.is_symlink() and _is_ours(link, target)):
            raise InputError(f"{link}: is in the way. Move it, or choose another directory")
    for link, target in links.items():
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(target)
    kept = []
    for original in sorted(path for pattern in _COPIED for path in source.glob(pattern)):
        if not (copy := directory / original.relative_to(source)).exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, copy)
        elif not filecmp.cmp(original, copy, shallow=False):
            kept.append(original.relative_to(source).as_posix())
    return kept


def _testbed() -> Path:
    """Within an installed package, or else the checkout that it was installed from as editable."""
    package = Path(__file__).resolve().parents[1]
    return package / "testbed" if (package / "testbed").is_dir() else package.parents[1]


def _is_ours(link: Path, target: Path) -> bool:
    now = link.readlink()
    return now == target or now.name == _RUNNER or now.parts[-3:] == ("isobench", "testbed", link.name)
