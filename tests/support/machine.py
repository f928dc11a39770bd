"""What the tests need to know of the machine that they run on."""

import contextlib
import fcntl
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

PREFIX = Path("/var/lib/isobench-test")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache").expanduser() / "isobench"
_has_turn = False


def why_no_node():
    if not shutil.which("apt-get"):
        return "a node must run Debian or Ubuntu"
    if os.geteuid() and (not shutil.which("sudo") or subprocess.run(["sudo", "-n", "true"]).returncode):
        return "provisioning needs root, or sudo without a password"
    return None


def has_kvm():
    return Path("/dev/kvm").exists() and bool({"vmx", "svm"} & set(Path("/proc/cpuinfo").read_text().split()))


@contextlib.contextmanager
def turn():
    """Waits until no test of another process uses this machine as a node."""
    global _has_turn
    with Path(tempfile.gettempdir(), f"isobench-tests-{os.getuid()}.lock").open("w") as lock:
        if not (had_turn := _has_turn):
            fcntl.flock(lock, fcntl.LOCK_EX)
        _has_turn = True
        try:
            yield
        finally:
            _has_turn = had_turn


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


def in_use():
    return as_root(LEFTOVERS.format(prefix=PREFIX)).split()


def leftovers():
    """What is in use and stays so. The build of images beside other tests ends with a brief sandbox of its own."""
    give_up = time.monotonic() + 5
    while (found := in_use()) and time.monotonic() < give_up:
        time.sleep(0.1)
    return found


def wait_until(condition, patience=600):
    give_up = time.monotonic() + patience
    while not condition():
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.1)


def forget_images():
    """The container images of a test: in the cache, in the node's store, and in the lock that the node holds."""
    as_root(
        f"cd {PREFIX}/store && for each in image_*; do rm -rf $each {CACHE}/images/${{each%-*}}-*-${{each##*-}}.*; done"
    )
    if held := as_root(f"cat {PREFIX}/locks/portable.json 2> /dev/null"):
        lock = json.loads(held)
        lock["images"] = {name: each for name, each in lock["images"].items() if not name.startswith("image_")}
        with tempfile.NamedTemporaryFile("w") as file:
            print(json.dumps(lock), file=file, flush=True)
            as_root(f"cat {file.name} > {PREFIX}/locks/portable.json")
