"""The runner as one file that any node's Python can start."""

import base64
import io
import zipfile
from importlib.resources import files
from pathlib import Path

_PACKAGES = ("isobench_model", "isobench_runner")


def runner_zipapp() -> str:
    """In base64. The same source gives the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), "from isobench_runner.main import main\nmain()\n")
        for package in (Path(str(files(name))) for name in _PACKAGES):
            for path in sorted([*package.rglob("*.py"), *package.rglob("*.sh")]):
                entry = zipfile.ZipInfo(path.relative_to(package.parent).as_posix())
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return base64.b64encode(packed.getvalue()).decode()
