"""Moves a file of a campaign's folder out of the way, so that nothing is lost."""

from itertools import count
from pathlib import Path

from isobench.errors import InputError
from isobench_model.layout import EARLIER


def set_aside(path: Path) -> Path:
    if (folder := path.with_name(EARLIER)).is_symlink():
        raise InputError(f"{folder}: is a link, and files are not moved through one")
    folder.mkdir(exist_ok=True)
    names = (folder / (f"{path.stem}-{number}{path.suffix}" if number > 1 else path.name) for number in count(1))
    return path.replace(next(name for name in names if not name.exists()))
