"""The manual builds as a site. mkdocs.yml makes any broken link or anchor, and any page outside the menu, an error."""

import subprocess
import sys

from support.playbooks import ROOT


def test_it_builds_in_strict_mode(tmp_path):
    words = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    done = subprocess.run(words, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    # A table that is not recognised as one comes out as a paragraph of bars.
    assert [page for page in tmp_path.rglob("*.html") if "|---" in page.read_text()] == []
