"""Finds and reads a claims file."""

import json
from pathlib import Path

from isobench.claims import yaml_lines
from isobench.claims.expansion import expand
from isobench.claims.file_format import ClaimsFile
from isobench.claims.study import Study
from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.models import InvalidValue, Location, validated
from isobench_model.spelling import spelling

SHIPPED = Path(__file__).parents[1] / "studies"


def find_study(name: str, *folders: Path) -> Path:
    """A shipped study by its name, or a file, which may lie in one of `folders`."""
    shipped = {path.stem: path for path in sorted(SHIPPED.glob("*.yml"))}
    if name.lower() in shipped:
        return shipped[name.lower()]
    for folder in (*folders, Path()):
        if (path := folder / Path(name).expanduser()).is_file():
            return path
    raise InputError(f"{name} is neither a study nor a claims file. {spelling(name, shipped)}")


def read_study(path: Path) -> Study:
    """Refuses whatever could not be judged, and names its line."""
    document = yaml_lines.load(read_text(path), path)

    def place(location: Location) -> str:
        return f"{path}: line {yaml_lines.line_of(document, location)}"

    written = validated(ClaimsFile, document, place)
    try:
        return expand(written, json.dumps(document), path)
    except InvalidValue as error:
        raise InputError(f"{place(error.location)}: {error}") from None
