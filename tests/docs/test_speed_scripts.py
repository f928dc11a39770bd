"""CI does not run the scripts behind docs/speed.md, so a renamed module would break them unseen."""

import re
import subprocess
import sys

from support.playbooks import ENVIRONMENT, ROOT


def test_make_bench_can_import_every_script_that_the_page_names():
    named = set(re.findall(r"`benchmarks/(\w+)\.py`", (ROOT / "docs/speed.md").read_text()))
    recipe = re.search(r"bench: export PYTHONPATH := (\S+)\n.*\n.*\(ARGS\),([\w ]+)\)", (ROOT / "Makefile").read_text())
    assert set(recipe[2].split()) == named
    environment = ENVIRONMENT | {"PYTHONPATH": f"benchmarks:{recipe[1]}"}
    subprocess.run([sys.executable, "-c", f"import {', '.join(named)}"], cwd=ROOT, env=environment, check=True)
