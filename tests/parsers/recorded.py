"""The outputs in `fixtures/`, by names such as `fio/v3-terse.txt`."""

from pathlib import Path

from isobench.parsers import parse

FIXTURES = Path(__file__).parent / "fixtures"
GOOD = sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("*/*.*"))
REFUSED = sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("*/refused/*"))


def tool_of(name):
    return name.partition("/")[0]


def text_of(name):
    return (FIXTURES / name).read_bytes().decode()


def readings_of(name):
    return parse(tool_of(name), text_of(name))


def values(readings, case, metric):
    return [each.value for each in readings if (each.case, each.metric) == (case, metric)]
