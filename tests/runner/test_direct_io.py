"""O_DIRECT on a descriptor of another, real process."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from isobench_runner.host import direct_io, pagecache


@pytest.fixture
def holder(tmp_path):
    for name in ("measured", "other"):
        (tmp_path / name).write_bytes(os.urandom(1 << 16))
    script = "exec 3<> measured 4< measured 5<> other; echo; read -r"
    with subprocess.Popen(["bash", "-c", script], cwd=tmp_path, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as shell:
        shell.stdout.readline()
        yield shell.pid


def is_direct(pid, number):
    return bool(int(re.search(r"flags:\s*(\d+)", Path(f"/proc/{pid}/fdinfo/{number}").read_text())[1], 8) & os.O_DIRECT)


def test_every_descriptor_of_the_file_becomes_direct_and_no_other(holder, tmp_path):
    try:
        direct_io.force([tmp_path / "measured"], [holder])
    except direct_io.Impossible as cause:
        if "does not hold" in str(cause):
            raise
        pytest.skip(str(cause))
    assert [is_direct(holder, number) for number in (3, 4, 5)] == [True, True, False]
    assert pagecache.resident_bytes(tmp_path, ["measured"]) == 0 < pagecache.resident_bytes(tmp_path, ["other"])


def test_a_file_that_is_not_held_is_said_to_be_so(holder, tmp_path):
    (tmp_path / "closed").touch()
    with pytest.raises(direct_io.Impossible, match="does not hold closed open"):
        direct_io.force([tmp_path / "closed"], [holder])
