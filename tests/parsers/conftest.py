import pytest
from click.testing import CliRunner

from isobench.cli import main


@pytest.fixture
def isobench():
    """Runs the command. A traceback fails the test."""
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
