import ast
import sys
from pathlib import Path

import isobench_model

PACKAGE = Path(isobench_model.__file__).parent


def imports(path):
    return [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Import | ast.ImportFrom)]


def test_every_module_is_listed_for_ansible_to_take_along():
    listed = {
        name.name for node in imports(PACKAGE / "__init__.py") if getattr(node, "level", 0) for name in node.names
    }
    assert listed == {path.stem for path in PACKAGE.glob("*.py")} - {"__init__"}


def test_it_needs_only_the_standard_library():
    for path in PACKAGE.glob("*.py"):
        for node in imports(path):
            names = (
                [name.name for name in node.names] if isinstance(node, ast.Import) else [node.module] * (not node.level)
            )
            assert {name.partition(".")[0] for name in names} <= sys.stdlib_module_names, path
