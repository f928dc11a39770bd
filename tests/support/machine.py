"""What the tests need to know of the machine that they run on."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

PREFIX = Path("/var/lib/isobench-test")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "isobench"


def why_no_node():
    if not shutil.which("apt-get"):
        return "a node must run Debian or Ubuntu"
    if os.geteuid() and (not shutil.which("sudo") or subprocess.run(["sudo", "-n", "true"]).returncode):
        return "provisioning needs root, or sudo without a password"
    return None


def slow(reason):
    return pytest.mark.skipif(not os.environ.get("SLOW_TESTS"), reason=f"{reason}; set SLOW_TESTS=1")


def as_root(script):
    words = ["sh", "-c", script]
    return subprocess.run(["sudo", *words] if os.geteuid() else words, stdout=subprocess.PIPE, text=True).stdout


# A process in another namespace shows its own mounts, so this finds leftover namespaces too.
LEFTOVERS = """
find /sys/fs/cgroup /run -maxdepth 2 -type d -name 'isobench-*'
find {prefix}/scratch -mindepth 1 -maxdepth 1 2> /dev/null
grep -ls '/isobench-[0-9a-f]\\{{8\\}}' /proc/[0-9]*/cgroup /proc/[0-9]*/mounts
grep -ls '{prefix}/[p]odman' /proc/[0-9]*/mounts
grep -ls '{prefix}/[r]unner-' /proc/[0-9]*/cmdline
true
"""


def leftovers():
    return as_root(LEFTOVERS.format(prefix=PREFIX)).split()


def wait_until(condition, patience=600):
    give_up = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.1)
