import difflib

import pytest

from golden.records import RECORDED


@pytest.fixture
def check(request):
    """Compares a text with its record, or with --record replaces that."""

    def check(name, text):
        path = RECORDED / name
        if request.config.getoption("record"):
            path.parent.mkdir(exist_ok=True)
            path.write_text(text)
        if changes := "".join(difflib.unified_diff(*(each.splitlines(True) for each in (path.read_text(), text)))):
            pytest.fail(f"{name} has changed. If that is meant, run `make golden`.\n{changes}", pytrace=False)

    return check
