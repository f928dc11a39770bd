"""A runtime of the user's own, and a pack of its campaign that is replayed where nothing of the original is left."""

import csv
import hashlib
import json
import re
import shutil
import socket
import tarfile

import pytest
import yaml
from support import images, machine, playbooks
from support.images import Image

pytestmark = [pytest.mark.node, pytest.mark.noise_proof]
ELSEWHERE = f"{machine.PREFIX}-replay"
TEMPLATE = "{{ lookup('pipe', 'touch FILE') }}"


@pytest.fixture(scope="module")
def runsc(node):
    """Debian's, which is static."""
    assert playbooks.play("playbooks/provision.yml", "-l", "gvisor", **node).returncode == 0
    return machine.as_root(f"ls {machine.PREFIX}/store/gvisor-*/tree/usr/bin/runsc").split()[0]


@pytest.fixture
def fork(runsc, tmp_path):
    """As a platform's `binary`, with a digest of its own."""
    (path := tmp_path / "original/fork").parent.mkdir()
    machine.as_root(f"cat {runsc} > {path}; echo >> {path}")
    yield {"url": path.as_uri(), "sha256": (pinned := hashlib.sha256(path.read_bytes()).hexdigest())}
    machine.forget_images()
    machine.as_root(
        f"rm -rf --one-file-system {ELSEWHERE} {machine.PREFIX}/store/fork-* {machine.CACHE}/downloads/{pinned}"
    )


def test_a_pack_replays_in_another_installation_after_the_originals_are_gone(measure, fork, tmp_path):
    original, touched = tmp_path / "original", tmp_path / "touched"
    Image(images.busybox(tmp_path), Entrypoint=["/busybox", "sh", "-c"]).oci_archive(original / "app.tar")
    (original / "number").write_text("took 950us\n")
    template = TEMPLATE.replace("FILE", str(touched))
    workload = {
        "image": "oci-archive:app.tar",
        "files": ["number"],
        "env": {"TEXT": template.replace("{", "{{").replace("}", "}}")},
        "args": ['cat number; echo "$TEXT"; cat /proc/version >&2; ls warm; touch warm; hostname >&2'],
        "warmup": 1,
        "network": True,
        "metrics": {"time": {"pattern": r"took (\S+)", "unit": "s"}},
    }
    (original / "app.yml").write_text(yaml.safe_dump(workload))
    platforms = {"platform_fork": {"driver": "oci", "binary": fork, "flags": ["--platform=ptrace"], "own_kernel": True}}
    host = {"ansible_connection": "local", "ansible_python_interpreter": "/usr/bin/python3"}
    variables = platforms | {"database_password": "hunter2"}
    (inventory := original / "hosts.yml").write_text(
        yaml.safe_dump({"all": {"hosts": {"rack7": host}, "vars": variables}})
    )
    settings = {"all_benchmarks": original / "app.yml", "campaign_reset": "none"}
    first = measure("playbooks/all.yml", "-i", inventory, "-l", "native,fork", **settings)
    assert first.status == 0
    [on_the_fork] = [each for each in first.trials if each["platform"] == "fork"]
    assert "--platform=ptrace" in on_the_fork["launch"]
    assert "its own kernel" in on_the_fork["evidence"]["proof"]

    pack = tmp_path / "pack.tar"
    assert playbooks.run(["isobench", "pack", first.folder, "--out", pack, "--anonymous"]).returncode == 0
    with tarfile.open(pack) as archive:
        texts = {each.name: archive.extractfile(each).read() for each in archive if "/artifacts/" not in each.name}
    for private in ("rack7", "hunter2", *({socket.gethostname()} - {"localhost", "sandbox"})):
        assert [
            name
            for name, text in texts.items()
            if re.search(rb"\b%b\b" % private.encode(), name.encode() + b" " + text)
        ] == []
    assert yaml.safe_load(texts["isobench-pack/platforms.yml"]) == platforms
    assert yaml.safe_load(texts["isobench-pack/campaign/sources/app.yml"]) == workload
    shutil.rmtree(original)
    shutil.rmtree(first.folder)

    # Nothing listens at that mirror, so any build would fail.
    fresh = {
        "testbed_prefix": ELSEWHERE,
        "artifact_cache_dir": tmp_path / "cache",
        "image_mirror": "http://127.0.0.1:9",
    }
    fresh |= {"replay_of": pack, "campaign_name": "again"}
    shown = measure("playbooks/replay.yml", **fresh)
    assert shown.status != 0
    assert "command: /busybox sh -c 'cat number" in shown.output
    assert "flags --platform=ptrace" in shown.output
    assert not any(path.exists() for path in (shown.folder, tmp_path / "cache"))
    assert machine.as_root(f"ls -d {ELSEWHERE} 2> /dev/null") == ""

    again = measure("playbooks/replay.yml", replay_trust=True, **fresh)
    assert again.status == 0
    printed = {each["platform"]: again.raw(each, "stdout") for each in again.trials}
    assert printed == dict.fromkeys(("native", "fork"), f"took 950us\n{template}\nwarm\n")
    assert not touched.exists()
    assert again.lock == yaml.safe_load(texts["isobench-pack/campaign/nodes/host1/lock.yml"])
    with (again.folder / "replay.csv").open() as file:
        sides = [(row["platform"], row["packed_median"], row["replayed_median"]) for row in csv.DictReader(file)]
    assert sides == [("native", "0.00095", "0.00095"), ("fork", "0.00095", "0.00095")]
    assert "Beside the packed results" in (again.folder / "report.html").read_text()
    assert all(
        json.loads(each.read_text())["recipe"].startswith("packed_") for each in tmp_path.glob("cache/images/*.json")
    )


@pytest.mark.long
def test_a_runtime_with_its_own_kernel_must_say_so(command, fork):
    campaign = command("fork", "true", platform_fork={"driver": "oci", "binary": fork, "flags": "--network=none"})
    assert campaign.status != 0
    assert "give the platform own_kernel: true" in " ".join(campaign.output.split())


@pytest.mark.long
def test_a_campaigns_folder_replays_from_the_cache(measure, command):
    first = command("native,podman,qemu", "echo one")
    again = measure(
        "playbooks/replay.yml", "-l", "!qemu", replay_of=first.folder, replay_trust=True, campaign_name="two"
    )
    assert {each["platform"]: again.raw(each, "stdout") for each in again.trials} == {
        "native": "one\n",
        "podman": "one\n",
    }
