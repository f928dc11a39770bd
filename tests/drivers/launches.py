"""The platforms as plans have them, under every pin set. tests/golden keeps that record true."""

import pytest
from golden import records

ENTRIES = {
    f"{name}-{pin_set}": entry for pin_set, entries in records.platforms().items() for name, entry in entries.items()
}


def each(*drivers, pin_set=""):
    """Gives a test the `entry` of each platform with one of these drivers."""
    chosen = {key: entry for key, entry in ENTRIES.items() if entry["driver"] in drivers and key.endswith(pin_set)}
    assert chosen
    return pytest.mark.parametrize("entry", chosen.values(), ids=chosen)


def after(program, launch):
    """The arguments that follow this program in the command that starts the sandbox."""
    return launch.command[next(n for n, word in enumerate(launch.command) if word.endswith(f"/{program}")) + 1 :]


def written(name, launch):
    return [text for path, text in launch.files.items() if path.endswith(f"/{name}")]
